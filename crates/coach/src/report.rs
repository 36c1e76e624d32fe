//! What a review says about a game. A move's number is `state.moves` just after it. A cursor
//! counts the moves that a replay has played, which leaves out any from before its first board.

use crate::advice::Measure;
use crate::habit::Habit;
use crate::lesson::{Choice, Grade};
use crate::reason::Comparison;
use crate::way::{EachWay, Way};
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
    /// From 0 to 1, for the board before each of `moves` and then for the last board.
    pub outlook: Vec<f32>,
    /// What the outlook is of, each until the next.
    pub stretches: Vec<Stretch>,
    /// For each new top tile, the index of its first board.
    pub milestones: Vec<(usize, u64)>,
    pub turning_points: Vec<TurningPoint>,
    pub habit: Option<Habit>,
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
    /// The board before the move.
    pub cells: Vec<u64>,
    pub played: Way,
    pub best: Way,
    pub measure: Measure,
    pub choices: EachWay<Choice>,
    /// Among the other moves there are both a good one and a bad one.
    pub is_exercise: bool,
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
