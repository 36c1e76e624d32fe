//! The five habits of Learn. Each is a rule that looks two moves ahead at most. The lessons teach
//! them, a diagnosis names one, and simulated players adopt them, all from these definitions.

use crate::outcome::Outcome;
use crate::reason::Reason;
use game_2048::{Board, Direction, Rank};
use serde::Serialize;

/// 8. The smallest tiles merge by themselves.
pub(crate) const LEAST_MERGE: Rank = 3;
/// How many cells of the snake a person keeps in mind.
const SNAKE_LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Habit {
    /// Have the top tile in its corner, and do not move away from its edge.
    Corner,
    /// Make the largest merge that you can, or line it up for the next move.
    Merges,
    /// Put the larger tile nearer to the snake's head.
    Snake,
    /// Wherever the new tile lands, have a next move that keeps the corner.
    WayOut,
    /// Wherever it lands, have a next move at all.
    Room,
}

impl Habit {
    /// In the order of the lessons.
    pub const ALL: [Self; 5] = [Self::Corner, Self::Merges, Self::Snake, Self::WayOut, Self::Room];
    /// Where two disagree, the earlier one here decides.
    const BY_WEIGHT: [Self; 5] =
        [Self::Room, Self::Corner, Self::WayOut, Self::Merges, Self::Snake];

    /// The higher, the better the move keeps the habit.
    fn score(self, outcome: &Outcome) -> u64 {
        match self {
            Self::Corner => {
                let is_home = outcome.edge().next() == Some(outcome.after.top_rank());
                2 * u64::from(is_home) + u64::from(!outcome.lifts())
            }
            Self::Merges => outcome.promise().max(LEAST_MERGE - 1).into(),
            // The head itself is the first habit's.
            Self::Snake => (outcome.snake().take(SNAKE_LENGTH).skip(1))
                .fold(0, |score, rank| score << 8 | u64::from(rank)),
            Self::WayOut if outcome.unseats() => 0,
            Self::WayOut => (100 - outcome.forced_out()).into(),
            Self::Room => (100 - outcome.danger_at_once()).into(),
        }
    }

    /// Those of `moves` that keep it best.
    pub(crate) fn sift<'a>(self, moves: &[&'a Outcome]) -> Vec<&'a Outcome> {
        let scores: Vec<_> = moves.iter().map(|outcome| self.score(outcome)).collect();
        let best = scores.iter().max();
        moves
            .iter()
            .zip(&scores)
            .filter(|(_, score)| Some(*score) == best)
            .map(|(m, _)| *m)
            .collect()
    }

    /// The moves that are left to a player with these habits.
    pub fn allowed(habits: &[Self], board: &Board) -> Vec<Direction> {
        let all = Outcome::all(board);
        let held = Self::BY_WEIGHT.into_iter().filter(|habit| habits.contains(habit));
        let moves = held.fold(all.iter().collect::<Vec<_>>(), |moves, habit| habit.sift(&moves));
        moves.iter().map(|outcome| outcome.direction).collect()
    }

    /// The one that such a fault is against.
    pub fn of(fault: &Reason) -> Option<Self> {
        use Reason::*;
        match fault {
            KeepsCorner { .. } | TakesCorner { .. } | Gap { .. } => Some(Self::Corner),
            Merge { .. } | Pair { .. } => Some(Self::Merges),
            OnEdge { .. } | Nearer { .. } | Link { .. } => Some(Self::Snake),
            Wedge { .. } | Buried { .. } => Some(Self::Snake),
            Block { .. } => Some(Self::WayOut),
            Danger { .. } => Some(Self::Room),
            Feeds { .. } | FirmEdge { .. } | Room { .. } | Ready { .. } => None,
            Endgame { .. } | ShiftsBlock { .. } | Judged | Doomed | AsGood => None,
        }
    }
}
