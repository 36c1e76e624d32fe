//! What comes out. `www/element/shim.js` has each update painted, and each request answered.

use crate::activity::Motion;
use crate::analysis::Tally;
use crate::attributes::Skin;
use crate::clock::{Reading, Split};
use crate::games::WayBack;
use crate::saves::{Attempts, Imported, Notice, Origin, Question, Streak};
use crate::statistics::{Best, Statistics};
use game_2048::{Direction, Error as Refusal, State};

#[apply(to_js)]
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// One for each command that was carried out. One that has to wait has none yet.
    pub updates: Vec<Update>,
    pub requests: Vec<Request>,
    /// The game is as it was.
    pub refusal: Option<Refusal>,
}

/// A question for the database, whose answer goes to `Controller::answer`.
#[apply(to_js)]
#[derive(Clone, Debug)]
pub struct Request {
    pub id: usize,
    pub question: Question,
    /// The command is done without it.
    pub is_background: bool,
}

#[apply(to_js)]
#[derive(Clone, Debug)]
pub struct Update {
    pub view: View,
    /// The board has changed, or a game has come on screen.
    pub is_new_board: bool,
    /// The cells in which this move merged two tiles.
    pub merged: Vec<usize>,
    /// The points that it scored.
    pub gain: u64,
    pub effects: Vec<Effect>,
    pub events: Vec<Event>,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub state: State,
    /// The database has been heard. Until then the game is only shown.
    pub is_ready: bool,
    /// The best score for this size, among games that are assisted or not as this one is.
    pub best: u64,
    /// The assisted best shows only once it is the higher, so that an undo never seems to lose a record.
    pub shown_best: Best,
    pub replay: Option<ReplayPlace>,
    /// The game may set a best score.
    pub ranked: bool,
    /// Only when the game being played is over.
    pub result: Option<GameResult>,
    /// The buttons of a result or a win.
    pub actions: Vec<Action>,
    /// The top tile is new, and the player's first of its size. The goal has `win` instead.
    pub milestone: bool,
    pub way_back: Option<WayBack>,
    /// The storage is full or blocked, and play is being lost.
    pub unsaved: bool,
    pub motion: Motion,
    /// What the coach is asked now carries this.
    pub ticket: usize,
    /// For a few moves after the goal is made, or until the player chooses to keep going.
    pub win: Option<Win>,
    pub challenge: Option<Challenge>,
    pub daily: Option<Daily>,
    pub streak: Streak,
    /// Something may be waiting to go into the database.
    pub needs_sync: bool,
    /// The author has fixed the game.
    pub authored: bool,
    pub has_coach: bool,
    /// Its lessons are there whatever is on the board.
    pub has_lessons: bool,
    /// Undo and the coach have buttons, and so keys.
    pub has_tools: bool,
    /// Strict play refuses undo and the coach for now.
    pub is_locked: bool,
    /// If not, strict play counts only from the next game.
    pub can_be_strict: bool,
    /// Only if it is wanted.
    pub clock: Option<Reading>,
    /// The hint stays on from move to move.
    pub keeps_hint: bool,
    /// Only while a position is being tried.
    pub tally: Option<Tally>,
    /// Unless the board has the usual name and numbers.
    pub skin: Option<Skin>,
    pub diagram: Option<Diagram>,
    pub puzzle: Option<Puzzle>,
    /// Only in the author's replay, and in one that was opened from a review.
    pub captions: Option<Captions>,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayPlace {
    pub cursor: usize,
    pub length: usize,
    /// It is the author's, and the reader's game is behind it. Any other has `View::way_back`.
    pub can_close: bool,
    /// Not at the end of another program's finished game, which would only be copied.
    pub can_play_on: bool,
    /// It was opened from a review, which has a comment on each move.
    pub is_reviewed: bool,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub arrow: Option<Direction>,
    pub marks: Vec<usize>,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// As many as the task allows.
    pub moves: u64,
    pub left: u64,
    pub attempts: Attempts,
    /// Only in the endless series.
    pub level: Option<u64>,
    /// Only while it is shown.
    pub solution: Option<Vec<Direction>>,
}

#[apply(to_js)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Captions {
    /// Where there is one.
    pub moves: Vec<usize>,
    /// They are a review's mistakes, and not the author's notes.
    pub are_slips: bool,
    /// Which `data-move` of the attributes.
    pub shown: Option<usize>,
    /// The nearest moves before and after this one that have a caption.
    pub previous: Option<usize>,
    pub next: Option<usize>,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// Among the player's games of its size and help: from 1, if it ranks and has been counted.
    pub rank: Option<usize>,
    /// It has only just ended, above all the others, and had no help.
    pub is_new_best: bool,
    /// All of it was played under strict play.
    pub is_strict: bool,
}

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    /// The player had never made so large a tile.
    pub is_first: bool,
    /// No move has followed yet, but those that were already under way, and one still can.
    pub is_fresh: bool,
}

/// A game as the player left it, wherever its replay stands.
#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct SharedResult {
    pub state: State,
    pub is_strict: bool,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub score: u64,
    pub beaten: bool,
    pub assisted: bool,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub date: String,
    pub is_today: bool,
    pub is_past: bool,
    /// It is the player's try at that day, and no branch or replay of someone else's.
    pub is_own: bool,
}

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    KeepGoing,
    Today,
    PlayAgain,
    Retry,
    ShowSolution,
    NextPuzzle,
    Review,
    Share,
    /// By `View::way_back`.
    GoBack,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Today {
    pub date: String,
    pub puzzle: State,
    pub puzzle_moves: u64,
    pub attempts: Attempts,
    /// The player's try, or else the start.
    pub game: State,
    /// Of the next puzzle in the series.
    pub level: u64,
    pub streak: Streak,
    /// The first and last date of each run of days played.
    pub runs: Vec<(String, String)>,
}

/// Each is dispatched as `game-…`, with the state.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move,
    Change,
    Won,
    Over,
}

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachTask {
    Hint,
    /// The hint that stays on.
    Analysis,
    /// Which position to try.
    Position,
    Review,
    Practice,
    Learn,
    /// The next move of autoplay.
    Move,
}

/// Something that only the browser can do.
#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum Effect {
    /// Speak what changed.
    Announce {
        won: bool,
        undone: bool,
    },
    /// `View::milestone` has just come.
    Milestone,
    AnnounceRank,
    /// The win prompt was closed.
    KeptGoing,
    Blocked {
        direction: Direction,
    },
    /// There is nothing to undo or redo.
    NoFurther,
    /// Strict play has refused help.
    Locked,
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

    /// About the board in this update, and under its ticket.
    AskCoach {
        task: CoachTask,
    },
    ShowKeys,
    ShowShare {
        /// Nobody can be dealt the tiles of another program's game.
        start: Option<String>,
        position: String,
        replay: String,
        /// If not, the page has no address that others could open, and those are bare records.
        are_links: bool,
        /// `start` carries the player's score.
        is_challenge: bool,
        /// Only of the player's own moves.
        result: Option<Box<SharedResult>>,
    },
    ShowSplits {
        splits: Vec<Split>,
    },
    ShowToday {
        today: Box<Today>,
    },
    /// The games are newest first.
    ShowPastGames {
        games: Vec<PastGame>,
        /// The database could not be read.
        is_partial: bool,
    },
    ShowStatistics {
        /// One for each size that has a game, the smallest first.
        sizes: Vec<Statistics>,
        /// Which of them to begin with.
        shown: usize,
    },
    Importing {
        /// `None` at the start.
        percent: Option<u64>,
    },
    /// It follows `ShowPastGames`.
    Imported {
        report: Imported,
    },
    ShowExport,

    /// Scroll to the board.
    Reveal,
    FocusBoard,
    Blur,
    /// Take the share link out of the address, so that a reload resumes the game.
    ForgetLink,
    /// `storage` events do not reach the page that wrote, so its other boards must be told.
    WakeOthers,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    /// It stands for this game, however far that is played on.
    pub key: String,
    /// If not, it was set aside, and the rest means nothing.
    pub readable: bool,
    pub origin: Origin,
    /// It is this board's own game, or the visit in front of that.
    pub current: bool,
    /// It is this board's own game.
    pub is_own: bool,
    /// It is on screen, perhaps as a replay.
    pub is_shown: bool,
    pub time: u64,
    pub size: usize,
    pub score: u64,
    pub top: u64,
    pub over: bool,
    pub assisted: bool,
    pub strict: bool,
    /// In milliseconds, if every move was timed.
    pub duration: Option<u64>,
    /// It is over, or the player has made no move of it.
    pub opens_as_replay: bool,
    /// Its date, if it is a daily game.
    pub daily: Option<String>,
    pub challenge: bool,
}
