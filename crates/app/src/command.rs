//! What goes in.

use crate::address::Address;
use crate::analysis::Aim;
use crate::attributes::Markup;
use game_2048::Direction;
use game_2048::GameOptions;

#[apply(from_js)]
#[derive(Clone, Debug)]
pub enum Command {
    /// The element is in the document, and these are its attributes now.
    Open {
        setup: Setup,
        link: Link,
    },
    /// The element has left the document.
    Disconnect,
    /// The page's fragment has changed.
    Navigate {
        link: Link,
    },
    /// Another tab or board may have saved, or the day has changed.
    ReadSlot,
    /// The page is being hidden, perhaps for good.
    Hide,
    /// The database may know more of the game than its slot does.
    Recover,

    /// A script's move. In a replay it changes nothing.
    Slide {
        direction: Direction,
    },
    /// The player's move. In a replay it steps.
    Push {
        direction: Direction,
    },
    Undo,
    Redo,
    /// Closes the win prompt.
    KeepGoing,
    /// Counted from 1.
    ReadRow {
        row: usize,
    },
    ReadBoard,
    ListKeys,
    /// Gives the keys back to the page.
    Leave,

    NewGame {
        options: GameOptions,
    },
    /// A new game, unless the board has that size already.
    Resize {
        size: usize,
    },
    /// Shows what the day has to offer.
    Today,
    /// Today's game.
    Daily,
    DailyPuzzle,
    /// Of the endless series.
    NextPuzzle,
    /// To the game or the replay that `View::way_back` offers.
    GoBack,
    /// A script's text, which becomes the game being played.
    Load {
        text: String,
    },
    /// The player's text: an export, or a game.
    Import {
        text: String,
    },

    Seek {
        cursor: usize,
    },
    /// A script's `seek()`, with its argument as text.
    GoTo {
        text: String,
    },
    /// From the move on screen in a replay.
    PlayOn,
    CloseReplay,
    /// Starts or stops a replay's playback, or else autoplay.
    Play,
    /// Stops those. What the coach was asked is still answered.
    Pause,
    /// Playback's clock.
    Tick,

    /// Starts the puzzle or the challenge again.
    Retry,
    ShowSolution,

    Hint,
    /// Keeps the hint on from move to move.
    Analyse,
    /// Asks for a position to try.
    SetPosition,
    /// Plays from these cells with fresh tiles, and keeps a tally.
    TryPosition {
        cells: Vec<u64>,
        aim: Aim,
    },
    TryAgain,
    /// Ends the hints if they are on, and else the tally.
    StopAnalysis,
    /// A hint was shown.
    Assist,
    /// The coach's move during autoplay.
    Autoplay {
        ticket: usize,
        direction: Direction,
    },
    Review,
    /// A review that goes straight to its exercises.
    Practise,
    Learn,
    /// The player has solved one of a lesson's boards, which count from 0.
    SolveLesson {
        lesson: String,
        board: u64,
    },
    /// Opens the game that was last reviewed as a replay. `slips` has the cursor of each mistake.
    Revisit {
        cursor: usize,
        slips: Vec<usize>,
    },

    Share {
        address: Address,
    },
    Splits,
    PastGames,
    Resume {
        key: String,
    },
    Watch {
        key: String,
    },
    Delete {
        key: String,
    },
    /// Undoes `Delete`.
    Restore {
        key: String,
    },
    Statistics,
    Export,
}

/// Where an element is, and what its author wrote.
#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub markup: Markup,
    pub address: Address,
}

#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Link {
    /// The page's, with its `#`. It may be no share link.
    pub fragment: String,
    pub is_first_board: bool,
}
