//! What a review says about a game. A move's number is `state.moves` just after it. A cursor
//! counts the moves that a replay has played, which leaves out any from before its first board.

use crate::advice::Measure;
use crate::choices::Grade;
use crate::exercise::Exercise;
use crate::habit::Habit;
use crate::reason::Comparison;
use crate::way::Way;
use serde::Serialize;

/// Not `Report`, which to TypeScript is the DOM's.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameReport {
    /// From 0, no better than random moves, to 100. None if it is rough or had too few choices.
    pub accuracy: Option<u8>,
    /// Some boards were judged without a network.
    pub rough: bool,
    pub moves: Vec<Verdict>,
    /// The chart: from 0 to 1, for the board before each of `moves` and then for the last board.
    pub outlook: Vec<f32>,
    /// What the outlook is of, each until the next.
    pub stretches: Vec<Stretch>,
    /// For each new top tile, the index of its first board.
    pub milestones: Vec<(usize, u64)>,
    pub turning_points: Vec<TurningPoint>,
    /// Only of a game that is over, and had a slip.
    pub diagnosis: Option<Diagnosis>,
    /// The cursor of each mistake and blunder.
    pub slips: Vec<usize>,
    /// Those that were worth getting right, the worst first, each with its move's number.
    pub exercises: Vec<(u64, Exercise)>,
    /// On a beginner's chart, each run of boards whose top tile was in no corner.
    pub cornerless: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// There is none if the move was a slip of no such kind.
    pub habit: Option<Habit>,
    pub point: TurningPoint,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stretch {
    /// An index of `outlook`.
    pub from: usize,
    pub measure: Measure,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub number: u64,
    pub played: Way,
    pub best: Way,
    pub grade: Grade,
    /// What the move gave away, from 0 to 1.
    pub loss: f32,
    pub why: Option<Comparison>,
    /// Such a move is never faulted.
    pub by_autoplay: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TurningPoint {
    pub number: u64,
    /// Of the board before the move.
    pub cursor: usize,
    /// The board before the move. Its `slip` is the move that was played.
    pub board: Exercise,
    /// There is none in a beginner's game, to whom no judge's figure applies.
    pub measure: Option<Measure>,
    /// Set if the new tile did the harm, not the move.
    pub luck: Option<BadLuck>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BadLuck {
    /// The board with the new tile, which is `cells[index]`.
    pub cells: Vec<u64>,
    pub index: usize,
    /// How many new tiles in a hundred are as bad.
    pub percent: u8,
    pub ends_game: bool,
    /// Another move is sure to survive its new tile, and does not lose.
    pub can_retry: bool,
}
