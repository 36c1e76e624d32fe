//! Puzzles: a goal to make in a few moves, with no new tiles. Each is a [`Game`](crate::Game).

mod maker;
mod solver;

pub use crate::rules::MOST_PUZZLE_MOVES;
pub use maker::{HARDEST_LEVEL, puzzle_of_level};
pub use solver::{pose, solution_replay};
