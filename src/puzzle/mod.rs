//! Puzzles: solving one, and making one. `Rules::puzzle` says what a puzzle is.

mod maker;
mod solver;

pub use maker::{HARDEST_LEVEL, puzzle_of_level};

/// The most moves that a puzzle allows. Each one more would triple the search.
pub const MOST_PUZZLE_MOVES: usize = 10;
