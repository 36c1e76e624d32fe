//! Finds a puzzle's solution. `Game` has its rules: no new tiles, and a last move.

use crate::board::{Board, Direction, Rank, face_value};
use crate::game::Game;

/// The most moves that a puzzle allows. Each one more would triple the search.
pub const MOST_PUZZLE_MOVES: usize = 10;

/// Of equally short solutions, the one shown suits the usual corner, the bottom left.
const PREFERRED: &[Direction] =
    &[Direction::Left, Direction::Down, Direction::Right, Direction::Up];

impl Game {
    /// The fewest moves that solve this puzzle from where it stands.
    pub(crate) fn solution(&self) -> Option<Vec<Direction>> {
        let (goal, mut way) = (self.goal().trailing_zeros() as Rank, Vec::new());
        let too_many = self.moves_left()? as Rank + 1;
        (0..too_many).any(|moves| finds_way(*self.board(), goal, moves, &mut way)).then_some(way)
    }
}

/// Whether `moves` moves can make `goal`. If so, they are added to `way`.
fn finds_way(board: Board, goal: Rank, moves: Rank, way: &mut Vec<Direction>) -> bool {
    // A move doubles a tile at best, so smaller ones cannot become part of the goal in time.
    let mut usable = 0;
    for &rank in board.ranks() {
        if rank >= goal {
            return true;
        }
        usable += face_value(rank) * u64::from(rank + moves >= goal);
    }
    if usable < face_value(goal) {
        return false;
    }
    for &direction in PREFERRED {
        let mut next = board;
        way.push(direction);
        if next.slide(direction, None).is_some() && finds_way(next, goal, moves - 1, way) {
            return true;
        }
        way.pop();
    }
    false
}
