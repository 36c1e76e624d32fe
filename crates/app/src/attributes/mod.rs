//! The element's attributes, parsed once into one typed value.

mod fault;
mod markup;
mod name;
mod skin;
mod values;

pub use fault::{Fault, Faults};
pub use markup::{Attribute, Daily, Markup, Picture};
pub use name::{AttributeName, Role};
pub use skin::{Face, Skin};
pub use values::{Number, Save};

use AttributeName as Name;
use game_2048::GameOptions;
use game_2048::format::digits::parse_digits;
use game_2048::{Cause, Result};
use game_2048::{Direction, SIZES};
use game_2048::{Game, MAX_SEED_BYTES, is_goal};
use values::{Controls, Keyboard, Keyword, Marks, Theme};

/// A wrong attribute is left out, and is among the faults.
#[derive(Clone, Debug)]
pub struct Attributes {
    pub id: Option<String>,
    pub game: GameAttributes,
    pub save: Save,
    pub is_diagram: bool,
    pub is_minimal: bool,
    pub arrow: Option<Direction>,
    pub marks: Marks,
    /// The move of each caption.
    pub captions: Vec<Number>,
    pub wants_coach: bool,
    pub has_clock: bool,
    /// The author or the player does.
    pub wants_clock: bool,
    pub is_strict: bool,
    /// By the player's setting, which leaves puzzles alone.
    pub is_strict_by_choice: bool,
    pub share_url: Option<String>,
    pub skin: Skin,
    look: Vec<Attribute>,
    pictures: Vec<Picture>,
    look_faults: Faults,
}

/// Those that choose the game.
#[derive(Clone, Debug)]
pub struct GameAttributes {
    pub options: GameOptions,
    pub daily: Option<Daily>,
    pub position: Option<String>,
    pub replay: Option<String>,
    pub moves: Option<Number>,
    pub at: Option<Number>,
    /// The author has fixed the game, so New game restarts it.
    pub is_fixed: bool,
    /// Tells one author's game from another, so that a save resumes only under its own attributes.
    pub signature: String,
    pub faults: Faults,
}

impl Attributes {
    pub fn parse(markup: &Markup) -> Self {
        let mut faults = Faults::default();
        keyword::<Keyboard>(markup, Name::Keyboard, &mut faults);
        let controls = keyword(markup, Name::Controls, &mut faults);
        keyword::<Theme>(markup, Name::Theme, &mut faults);
        let arrow = keyword(markup, Name::Arrow, &mut faults);
        faults.check_combinations(markup);
        if markup.has_bare_controls() {
            // The other faults would only follow from this one.
            faults.0 = vec![Fault {
                attribute: Name::Controls.text(),
                error: Cause::BareControls.error(),
            }];
        }
        Self {
            id: Some(markup.id.clone()).filter(|id| !id.is_empty()),
            game: GameAttributes::parse(markup),
            save: match markup.text(Name::Save) {
                None => Save::ByPage,
                Some(_) if markup.is(Name::Save, "off") => Save::Off,
                Some(name) => Save::Named(name.into()),
            },
            is_diagram: controls == Some(Controls::None),
            is_minimal: controls == Some(Controls::Minimal),
            arrow,
            marks: Marks::parse(markup.text(Name::Mark).unwrap_or_default()),
            captions: markup.captions.iter().map(|at| Number::parse(at)).collect(),
            wants_coach: !markup.is(Name::Coach, "off"),
            has_clock: markup.has(Name::PlayTime),
            wants_clock: markup.has(Name::PlayTime) || markup.chosen.contains(&Name::PlayTime),
            is_strict: markup.has(Name::Strict),
            is_strict_by_choice: markup.chosen.contains(&Name::Strict),
            share_url: markup.get(Name::ShareUrl).map(String::from),
            skin: Skin::parse(markup, &mut faults),
            look: markup.look(),
            pictures: markup.pictures.clone(),
            look_faults: faults,
        }
    }

    /// Whether both ask for the same game, saved in the same place.
    pub fn has_game_of(&self, other: &Self) -> bool {
        self.game.signature == other.game.signature
            // The signature leaves out the spaces around it.
            && self.game.options.seed == other.game.options.seed
            && self.save == other.save
    }

    pub fn has_look_of(&self, other: &Self) -> bool {
        self.look == other.look
            && self.captions == other.captions
            && self.pictures == other.pictures
    }

    /// What is wrong among those that do not choose the game.
    pub fn proofread(&self, size: usize, authors_replay: Option<&Game>) -> Faults {
        let mut faults = self.look_faults.clone();
        faults.check(Name::Mark, self.marks.cells(size));
        if let Some(replay) = authors_replay {
            // One is enough to say what is wrong, where a wrong record may have put out a hundred.
            let error =
                self.captions.iter().find_map(|at| at.within(0..=replay.history().len()).err());
            faults.0.extend(error.map(|error| Fault { attribute: fault::CAPTION, error }));
        }
        faults
    }
}

impl GameAttributes {
    /// Refuses a game that contradicts `size`.
    pub fn check_size(&self, game: Game) -> Result<Game> {
        match (self.options.size, game.board().size()) {
            (Some(set), size) if set != size => {
                Err(Cause::SizeConflict.error().with(set).with(size))
            }
            _ => Ok(game),
        }
    }

    fn parse(markup: &Markup) -> Self {
        let mut faults = Faults::default();
        let size = markup.text(Name::Size).and_then(|text| faults.check(Name::Size, size(text)));
        let goal = markup.text(Name::Goal).and_then(|text| faults.check(Name::Goal, goal(text)));
        let seed = markup.get(Name::Seed).filter(|_| markup.has(Name::Seed));
        let seed = seed.and_then(|text| faults.check(Name::Seed, self::seed(text)));
        // Not trimmed: leading tabs are a spreadsheet's empty cells.
        let game = |name| markup.get(name).filter(|text| !text.is_empty()).map(String::from);
        Self {
            options: GameOptions { size, seed, goal },
            daily: markup.daily(),
            position: game(Name::Position),
            replay: game(Name::Replay),
            moves: markup.text(Name::Moves).map(Number::parse),
            at: markup.text(Name::At).map(Number::parse),
            is_fixed: markup.fixes_game(),
            signature: markup.signature(),
            faults,
        }
    }
}

fn keyword<T: Keyword>(markup: &Markup, name: Name, faults: &mut Faults) -> Option<T> {
    faults.check(name, T::parse(markup.text(name)?))
}

fn size(text: &str) -> Result<usize> {
    let size = parse_digits(text).and_then(|size| usize::try_from(size).ok());
    size.filter(|size| SIZES.contains(size)).ok_or_else(|| Cause::BadSize.error().with(text))
}

fn goal(text: &str) -> Result<u64> {
    let goal = parse_digits(text).filter(|&goal| is_goal(goal));
    goal.ok_or_else(|| Cause::BadGoal.error().with(text))
}

fn seed(text: &str) -> Result<String> {
    if text.len() > MAX_SEED_BYTES { Err(Cause::BadSeed.error()) } else { Ok(text.into()) }
}
