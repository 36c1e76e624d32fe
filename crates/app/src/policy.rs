//! How each command bears on what goes on by itself, and on what is spoken. There is no default:
//! a new command does not compile until it is listed here.

use crate::command::Command;
use crate::lookup::Lookup;

#[derive(Clone, Copy)]
pub struct Policy {
    pub interruption: Interruption,
    pub speech: Speech,
    /// Whether an analysis outlasts the jump that it makes. It never follows the player into
    /// another game, which it would mark as assisted.
    pub keeps_analysis: bool,
    /// Whether the other boards in the same slot are told.
    pub wakes_others: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interruption {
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

impl Policy {
    pub fn of_command(command: &Command) -> Self {
        use {Command::*, Interruption::*, Speech::*};
        let (interruption, speech) = match command {
            Open { .. } | Navigate { .. } => (LetsPlay, Spoken),
            KeepGoing | ReadRow { .. } | ReadBoard | Export => (LetsPlay, Spoken),
            Assist | SolveLesson { .. } => (LetsPlay, Spoken),
            ReadSlot | Hide | Recover | Play | Autoplay { .. } => (LetsPlay, Quiet),
            Tick => (LetsPlay, QuietWhilePlaying),

            Slide { .. } | Push { .. } | Undo | Redo | GoTo { .. } | Pause => (Halts, Spoken),

            // The scrubber speaks its own value.
            Seek { .. } => (Interrupts, Quiet),
            Disconnect | Leave | ListKeys | Share { .. } => (Interrupts, Spoken),
            NewGame { .. } | Resize { .. } | Daily | GoBack | Retry => (Interrupts, Spoken),
            Today | DailyPuzzle | NextPuzzle => (Interrupts, Spoken),
            Load { .. } | Import { .. } | PlayOn | CloseReplay => (Interrupts, Spoken),
            ShowSolution | Hint | Review | Revisit { .. } => (Interrupts, Spoken),
            PastGames | Resume { .. } | Watch { .. } => (Interrupts, Spoken),
            Delete { .. } | Restore { .. } | Splits | Statistics => (Interrupts, Spoken),
            Analyse | SetPosition | StopAnalysis | Learn | Practise => (Interrupts, Spoken),
            TryPosition { .. } | TryAgain => (Interrupts, Spoken),
        };
        let keeps_analysis = matches!(
            command,
            Push { .. } | Undo | Seek { .. } | GoTo { .. } | Play | TryPosition { .. } | TryAgain
        );
        // One that read the slot was itself told of a write.
        Self { interruption, speech, keeps_analysis, wakes_others: !matches!(command, ReadSlot) }
    }

    /// For the rest of a command, once the database has answered.
    pub fn of_lookup(lookup: &Lookup) -> Self {
        let (interruption, speech) = match lookup {
            Lookup::Start { .. } | Lookup::Recover { .. } => {
                (Interruption::LetsPlay, Speech::Quiet)
            }
            _ if lookup.takes_board() => (Interruption::Interrupts, Speech::Spoken),
            _ => (Interruption::LetsPlay, Speech::Spoken),
        };
        Self { interruption, speech, keeps_analysis: false, wakes_others: true }
    }
}
