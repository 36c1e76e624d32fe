//! A board on which to find a good move: a lesson's, or one on which the player slipped.

use crate::choices::{Choice, Choices};
use crate::way::{EachWay, Way};
use game_2048::{Board, Direction};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exercise {
    pub cells: Vec<u64>,
    pub best: Way,
    /// The moves that solve it.
    pub right: Vec<Way>,
    /// The good moves are explained against this one.
    pub slip: Way,
    pub choices: EachWay<Choice>,
}

impl Exercise {
    /// `choices` must be about `board`, on which `slip` is legal.
    pub fn new(board: &Board, choices: &Choices, slip: Direction) -> Self {
        let good = choices.ranked().iter().filter(|outcome| choices.is_good(outcome.direction));
        Self {
            cells: board.values().collect(),
            best: Way(choices.ranked()[0].direction),
            right: good.map(|outcome| Way(outcome.direction)).collect(),
            slip: Way(slip),
            choices: choices.each(Some(slip)),
        }
    }
}
