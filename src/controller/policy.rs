//! How each command bears on what goes on by itself, and on what is spoken. There is no default:
//! a new command does not compile until it is listed here.

use super::command::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// The player steps in: playback and autoplay stop, and the coach's answers lapse.
    Interrupts,
    /// Likewise, but the answers lapse only if the board changes.
    Halts,
    /// Those go on, unless the command itself finds a reason to stop them.
    LetsPlay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speech {
    Spoken,
    /// A change is spoken only if it wins or ends the game.
    Quiet,
    /// Likewise, except for the last move of a playback.
    QuietWhilePlaying,
}

impl Command {
    pub(super) fn policy(&self) -> (Manner, Speech) {
        use Command::*;
        use {Manner::*, Speech::*};
        match self {
            Open { .. } | Navigate { .. } => (LetsPlay, Spoken),
            KeepGoing | ReadRow { .. } | ReadBoard | Export => (LetsPlay, Spoken),
            Consult | Assist | Rank | ImportMore => (LetsPlay, Spoken),
            Follow | Rest | Recover | Play | Autoplay { .. } => (LetsPlay, Quiet),
            Tick => (LetsPlay, QuietWhilePlaying),

            // The scrubber speaks its own value.
            Seek { .. } => (Interrupts, Quiet),
            Park | Pause | Leave | ListKeys | Share { .. } => (Interrupts, Spoken),
            Slide { .. } | Push { .. } | Undo | Redo | GoTo { .. } => (Halts, Spoken),
            NewGame { .. } | Resize { .. } | Daily | GoBack | Retry => (Interrupts, Spoken),
            Today | DailyPuzzle | NextPuzzle => (Interrupts, Spoken),
            Load { .. } | Import { .. } | PlayOn | CloseReplay => (Interrupts, Spoken),
            ShowSolution | Hint | Review | Revisit { .. } => (Interrupts, Spoken),
            PastGames | Resume { .. } | Watch { .. } => (Interrupts, Spoken),
            Delete { .. } | Restore { .. } | ImportFile { .. } | Splits => (Interrupts, Spoken),
            Analyse | SetPosition | StopAnalysis => (Interrupts, Spoken),
            TryPosition { .. } | TryAgain => (Interrupts, Spoken),
        }
    }

    /// Whether an analysis outlasts the jump that it makes. It never follows the player into
    /// another game, which it would mark as assisted.
    pub(super) fn keeps_analysis(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Push { .. } | Undo | Seek { .. } | GoTo { .. } | Play | TryPosition { .. } | TryAgain
        )
    }
}
