//! The game that the author's attributes ask for.

use super::attributes::{Attributes, complain, whole_number};
use super::update::Effect;
use crate::error::{Cause, Result};
use crate::game::{Game, Options};
use crate::puzzle::MOST_PUZZLE_MOVES;
use crate::saves::daily;
use crate::text::{decimal, parse_decimal, split, trim};

impl Attributes {
    /// The size, goal and seed. A wrong one is reported and left out.
    pub(super) fn options(&self, now: u64, effects: &mut Vec<Effect>) -> GameOptions {
        let mut options = GameOptions::default();
        for name in split("size goal seed", b' ') {
            let Some(value) = self.get(name).filter(|_| self.has(name)) else { continue };
            match options.with(name, value) {
                Ok(wider) => options = wider,
                Err(error) => complain(effects, name, error),
            }
        }
        if self.has("daily") {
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
        for &(name, origin) in &[("replay", Origin::Replay), ("position", Origin::Position)] {
            // Not trimmed: leading tabs are a spreadsheet's empty cells.
            let Some(text) = self.get(name).filter(|text| !text.is_empty()) else { continue };
            // Every reader of a position gets the same tiles, as with `seed`.
            match options.load(text, "position").and_then(|game| options.check_size(game)) {
                Ok(mut game) => {
                    self.refine(&mut game, origin, options, effects);
                    return Ok((game, origin));
                }
                Err(error) => complain(effects, name, error),
            }
        }
        Ok((options.start(fresh_seed)?, Origin::Fresh))
    }

    /// Winds a replay to `at`, or makes a puzzle of a position.
    fn refine(
        &self,
        game: &mut Game,
        origin: Origin,
        options: &GameOptions,
        effects: &mut Vec<Effect>,
    ) {
        if origin == Origin::Replay && self.has("at") {
            match whole_number(self.text("at"), 0, game.history().len()) {
                Ok(cursor) => game.seek(cursor),
                Err(error) => complain(effects, "at", error),
            }
        } else if let (Origin::Position, Some(goal), true) =
            (origin, options.goal, self.has("moves"))
            && let Err(error) = self.pose(game, goal)
        {
            complain(effects, "moves", error);
        }
    }

    fn pose(&self, game: &mut Game, goal: u64) -> Result<()> {
        let moves = whole_number(self.text("moves"), 1, MOST_PUZZLE_MOVES)?;
        let puzzle = game.puzzle(goal, moves as u64);
        if puzzle.is_won() {
            return Err(Cause::AlreadySolved.error());
        }
        if puzzle.solution().is_none() {
            return Err(Cause::NoSolution.error().with(&decimal(goal)).with_number(moves));
        }
        *game = puzzle;
        Ok(())
    }
}

/// Only a fresh game may set a best score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Position,
    Replay,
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
    fn with(&self, name: &str, value: &str) -> Result<Self> {
        let number = |cause: Cause, most: u64| {
            let number = parse_decimal(trim(value).as_bytes()).filter(|&number| number <= most);
            number.ok_or_else(|| cause.error().with(trim(value)))
        };
        let mut options = self.clone();
        match name {
            "size" => options.size = Some(number(Cause::BadSize, 8)? as usize),
            "goal" => options.goal = Some(number(Cause::BadGoal, 1 << 53)?),
            _ => options.seed = Some(value.into()),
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
