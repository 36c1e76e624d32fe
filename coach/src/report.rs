//! What a review says about a game. A move's number is `state.moves` just after it. A cursor
//! counts the moves that a replay has played, which leaves out any from before its first board.

use crate::habit::Habit;
use crate::lesson::{Choice, Grade};
use crate::reason::Reason;
use crate::way::{EachWay, Way};
use serde::Serialize;

/// Not `Report`, which to TypeScript is the DOM's.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameReport {
    /// From 0, no better than random moves, to 100.
    pub accuracy: u8,
    /// Some boards were judged without a network, so the accuracy means nothing.
    pub rough: bool,
    /// Of the board before `moves[0]`: above 0 if the game is too long to review whole.
    pub first_cursor: usize,
    pub moves: Vec<Verdict>,
    /// From 0 to 1, for the board before each of `moves` and then for the last board.
    pub outlook: Vec<f32>,
    pub turning_points: Vec<TurningPoint>,
    pub habit: Option<Habit>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    pub number: u64,
    pub played: Way,
    pub best: Way,
    pub grade: Grade,
    /// The share of the board's worth that the move gave away.
    pub loss: f32,
    pub reason: Reason,
    /// The move that the reason compares it with.
    pub versus: Option<Way>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TurningPoint {
    /// The move at which the episode began.
    pub number: u64,
    /// Of the board before that move.
    pub cursor: usize,
    /// The episode's last slip.
    pub last_number: u64,
    /// The board before the move.
    pub cells: Vec<u64>,
    pub played: Way,
    pub best: Way,
    pub choices: EachWay<Choice>,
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
    pub ends_game: bool,
    /// Another move is sure to survive its new tile, and does not lose.
    pub can_retry: bool,
}
