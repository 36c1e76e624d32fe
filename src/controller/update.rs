//! What comes out. `www/element/shim.js` paints the view, performs the effects, and then
//! dispatches the events.

use crate::board::{Direction, Path as TilePath};
use crate::error::Error as Refusal;
use crate::saves::{Imported, Notice};

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug)]
pub struct Update {
    pub view: View,
    /// The cells in which this move merged two tiles.
    pub merged: Vec<usize>,
    /// The points that it scored.
    pub gain: u64,
    pub effects: Vec<Effect>,
    pub events: Vec<Event>,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub state: State,
    pub replay: Option<Progress>,
    /// The game may set a best score.
    pub ranked: bool,
    /// Only when the player's own game is over.
    pub result: Option<Outcome>,
    pub way_back: Option<WayBack>,
    /// The storage is full or blocked, and play is being lost.
    pub unsaved: bool,
    /// A replay is playing, or else the coach is.
    pub playing: bool,
    /// Counts the times that the player has stepped in, which calls off what the coach was asked.
    pub interruptions: u64,
    pub win_prompt: bool,
    pub challenge: Option<Challenge>,
    pub daily: Option<Daily>,
    pub streak: u64,
    /// When the next daily game comes.
    pub tomorrow: u64,
    /// The author has fixed the game.
    pub authored: bool,
    pub has_coach: bool,
    pub diagram: Option<Diagram>,
    pub puzzle: Option<Puzzle>,
    /// Only in the author's replay.
    pub captions: Option<Captions>,
}

/// The element's public `state`. `docs/reference.md` describes it.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub size: usize,
    pub seed: String,
    pub goal: u64,
    pub cells: Vec<u64>,
    pub score: u64,
    pub moves: u64,
    pub won: bool,
    pub over: bool,
    pub assisted: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub moved: bool,
    pub paths: Vec<TilePath>,
    pub spawn: Option<NewTile>,
    pub best: u64,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct NewTile {
    pub index: usize,
    pub value: u64,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub cursor: usize,
    pub length: usize,
    /// There is something to go back to.
    pub can_close: bool,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub arrow: Option<Direction>,
    pub marks: Vec<usize>,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// As many as the task allows.
    pub moves: u64,
    pub left: u64,
    /// By the player, in this try or an earlier one.
    pub was_solved: bool,
    /// Only while it is shown.
    pub solution: Option<Vec<Direction>>,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Captions {
    /// Where there is one.
    pub moves: Vec<usize>,
    /// Which `data-move` of the attributes.
    pub shown: Option<usize>,
    /// The nearest moves before and after this one that have a caption.
    pub previous: Option<usize>,
    pub next: Option<usize>,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Among the player's games of its size and help: from 1, or 0 if it does not count.
    pub rank: usize,
    /// It has only just ended, above all the others.
    pub is_new_best: bool,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    LastGame,
    AuthorsReplay,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub score: u64,
    pub beaten: bool,
    pub assisted: bool,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub date: String,
    pub is_today: bool,
}

/// Each is dispatched as `game-…`, with the state.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move,
    Change,
    Won,
    Over,
}

/// Something that only the browser can do.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Speak what changed.
    Announce {
        won: bool,
        undone: bool,
    },
    /// The win prompt was closed.
    KeptGoing,
    Blocked {
        direction: Direction,
    },
    /// There is nothing to undo or redo.
    NoFurther,
    /// Counted from 1.
    ReadRow {
        row: usize,
    },
    ReadBoard,

    ClearMessage,
    Tell {
        notice: Notice,
    },
    BadAttribute {
        attribute: &'static str,
        error: Refusal,
    },
    BadLink {
        error: Refusal,
    },

    ShowHint,
    ShowReview,
    ShowKeys,
    ShowShare {
        start: String,
        position: String,
        replay: String,
    },
    /// The games are in no order. `best` is without help, at the size on screen.
    ShowPastGames {
        games: Vec<PastGame>,
        best: u64,
        imported: Option<Imported>,
    },
    ShowExport {
        text: String,
    },

    /// Scroll to the board.
    Reveal,
    FocusBoard,
    Blur,
    /// Take the share link out of the address, so that a reload resumes the game.
    ForgetLink,
    /// `storage` events do not reach the page that wrote, so its other boards must be told.
    WakeOthers,
}

/// A save that was set aside has size 0.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub key: String,
    /// It is this board's own game.
    pub current: bool,
    pub time: u64,
    pub size: usize,
    pub score: u64,
    pub top: u64,
    pub won: bool,
    pub over: bool,
    pub assisted: bool,
    pub ranked: bool,
    /// Its date, if it is a daily game.
    pub daily: Option<String>,
    pub challenge: bool,
    /// It is one of the player's own, played from the start, and so belongs in their statistics.
    pub counts: bool,
}
