//! What the author's attributes ask for.

use super::update::Effect;
use crate::error::{Cause, Error, Result};
use crate::game::{Game, Options};
use crate::saves::daily;
use crate::text::{join, parse_decimal, split, trim};

/// Each is as written, or absent.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::from_js))]
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    pub id: Option<String>,
    pub size: Option<String>,
    pub goal: Option<String>,
    pub seed: Option<String>,
    pub daily: Option<String>,
    pub position: Option<String>,
    pub replay: Option<String>,
    pub save: Option<String>,
    pub keyboard: Option<String>,
    pub controls: Option<String>,
    pub theme: Option<String>,
    pub coach: Option<String>,
    /// Resolved, and without its fragment.
    pub share_url: Option<String>,
}

/// An attribute without stray spaces; empty if it is absent.
pub fn text(attribute: &Option<String>) -> &str {
    attribute.as_deref().map_or("", trim)
}

pub fn is(attribute: &Option<String>, keyword: &str) -> bool {
    text(attribute).eq_ignore_ascii_case(keyword)
}

impl Attributes {
    /// Tells one author's game from another, so that a save resumes only under its own attributes.
    /// Slots and links are named with it, so its form is kept for ever.
    pub(super) fn signature(&self) -> String {
        let mut signature = String::new();
        for (name, value) in [
            ("size", &self.size),
            ("goal", &self.goal),
            ("seed", &self.seed),
            ("daily", &self.daily),
            ("position", &self.position),
            ("replay", &self.replay),
        ] {
            if value.is_some() {
                let separator = if signature.is_empty() { "" } else { "&" };
                let value = if name == "daily" { "" } else { text(value) };
                signature = join(&[&signature, separator, name, "=", value]);
            }
        }
        signature
    }

    /// Whether the author has fixed the game, so that New game restarts it.
    pub(super) fn fixes_game(&self) -> bool {
        let texts = [&self.seed, &self.position, &self.replay];
        self.daily.is_some() || texts.iter().any(|attribute| !text(attribute).is_empty())
    }

    pub(super) fn check_keywords(&self, effects: &mut Vec<Effect>) {
        for (name, value, keywords) in [
            ("keyboard", &self.keyboard, "focus, page"),
            ("controls", &self.controls, "full, minimal"),
            ("theme", &self.theme, "auto, light, dark"),
        ] {
            if !is(value, "") && !split(keywords, b',').any(|keyword| is(value, trim(keyword))) {
                let error = Cause::BadKeyword.error().with(text(value)).with(keywords);
                effects.push(complaint(name, error));
            }
        }
    }

    /// The size, goal and seed. A wrong one is reported and left out.
    pub(super) fn options(&self, now: u64, effects: &mut Vec<Effect>) -> GameOptions {
        let mut options = GameOptions::default();
        for (name, value) in [("size", &self.size), ("goal", &self.goal), ("seed", &self.seed)] {
            if text(value).is_empty() {
                continue;
            }
            match options.with(name, value) {
                Ok(wider) => options = wider,
                Err(error) => effects.push(complaint(name, error)),
            }
        }
        if self.daily.is_some() {
            options.seed = Some(daily::seed(now));
        }
        options
    }

    /// The game of `replay`, else of `position`, else a fresh one. A wrong one is reported and
    /// left out.
    pub(super) fn game(
        &self,
        options: &GameOptions,
        fresh_seed: &str,
        effects: &mut Vec<Effect>,
    ) -> Result<(Game, Origin)> {
        for (name, value, origin) in [
            ("replay", &self.replay, Origin::Replay),
            ("position", &self.position, Origin::Position),
        ] {
            // Not trimmed: leading tabs are a spreadsheet's empty cells.
            let Some(text) = value.as_ref().filter(|text| !text.is_empty()) else { continue };
            // Every reader of a position gets the same tiles, as with `seed`.
            match options.load(text, "position").and_then(|game| options.check_size(game)) {
                Ok(game) => return Ok((game, origin)),
                Err(error) => effects.push(complaint(name, error)),
            }
        }
        Ok((options.start(fresh_seed)?, Origin::Fresh))
    }
}

/// Only a fresh game may set a best score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Position,
    Replay,
}

fn complaint(attribute: &'static str, error: Error) -> Effect {
    Effect::BadAttribute { attribute, error }
}

/// What an author or a script asks of a game. The rest is left to chance or custom.
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    #[cfg_attr(feature = "element", tsify(optional))]
    pub size: Option<usize>,
    #[cfg_attr(feature = "element", tsify(optional))]
    pub seed: Option<String>,
    #[cfg_attr(feature = "element", tsify(optional))]
    pub goal: Option<u64>,
}

impl GameOptions {
    fn with(&self, name: &str, value: &Option<String>) -> Result<Self> {
        let number = |cause: Cause, most: u64| {
            let number = parse_decimal(text(value).as_bytes()).filter(|&number| number <= most);
            number.ok_or_else(|| cause.error().with(text(value)))
        };
        let mut options = self.clone();
        match name {
            "size" => options.size = Some(number(Cause::BadSize, 8)? as usize),
            "goal" => options.goal = Some(number(Cause::BadGoal, 1 << 53)?),
            _ => options.seed = value.clone(),
        }
        options.start("")?;
        Ok(options)
    }

    fn or_seed(&self, seed: &str) -> Options {
        Options { seed: self.seed.as_deref().unwrap_or(seed).into(), goal: self.goal }
    }

    pub fn start(&self, default_seed: &str) -> Result<Game> {
        Game::new(self.size.unwrap_or(4), &self.or_seed(default_seed))
    }

    pub fn load(&self, text: &str, default_seed: &str) -> Result<Game> {
        Game::load(text, &self.or_seed(default_seed))
    }

    pub(super) fn check_size(&self, game: Game) -> Result<Game> {
        match (self.size, game.board().size()) {
            (Some(set), size) if set != size => {
                Err(Cause::SizeConflict.error().with_number(set).with_number(size))
            }
            _ => Ok(game),
        }
    }
}
