//! Finds a puzzle's solution. `Rules::puzzle` says what a puzzle is.

use crate::board::{Board, Direction, Rank, face_value};
use crate::game::Game;

/// The most moves that a puzzle allows. Each one more would triple the search.
pub const MOST_PUZZLE_MOVES: usize = 10;

/// Of equally short solutions, the one shown suits the usual corner, the bottom left.
const PREFERRED: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Right, Direction::Up];

impl Game {
    /// The fewest moves that solve this puzzle from where it stands.
    pub(crate) fn solution(&self) -> Option<Vec<Direction>> {
        let (goal, mut way) = (self.goal().trailing_zeros() as Rank, Vec::new());
        let most = self.moves_left()? as Rank;
        (0..=most).any(|moves| finds_way(*self.board(), goal, moves, &mut way)).then_some(way)
    }

    /// This puzzle at its start, with a solution to step through.
    pub(crate) fn solution_replay(&self) -> Option<Self> {
        let mut replay = self.restarted();
        for direction in replay.solution()? {
            replay.play(direction);
        }
        replay.seek(0);
        Some(replay)
    }
}

/// Whether `moves` moves can make `goal`. If so, they are added to `way`.
fn finds_way(board: Board, goal: Rank, moves: Rank, way: &mut Vec<Direction>) -> bool {
    if board.top_rank() >= goal {
        return true;
    }
    // A move doubles a tile at best, so smaller ones cannot become part of the goal in time.
    let usable = board.ranks().iter().filter(|&&rank| rank + moves >= goal);
    if usable.map(|&rank| face_value(rank)).sum::<u64>() < face_value(goal) {
        return false;
    }
    for direction in PREFERRED {
        let Some((next, _)) = board.slid(direction) else { continue };
        way.push(direction);
        if finds_way(next, goal, moves - 1, way) {
            return true;
        }
        way.pop();
    }
    false
}
