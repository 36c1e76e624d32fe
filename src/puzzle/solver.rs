//! Finds a puzzle's solutions.

use crate::board::{Board, Direction, Rank, face_value};
use crate::game::Game;

/// Of equally short solutions, the one shown suits the usual corner, the bottom left.
const PREFERRED: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Right, Direction::Up];

impl Game {
    /// The fewest moves that solve this puzzle from where it stands.
    pub(crate) fn solution(&self) -> Option<Vec<Direction>> {
        let goal = self.goal().trailing_zeros() as Rank;
        (0..=self.moves_left()? as Rank).find_map(|moves| ways(*self.board(), goal, moves, 1).pop())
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

/// The first `most` ways to make `goal` within `moves` moves.
pub(super) fn ways(board: Board, goal: Rank, moves: Rank, most: usize) -> Vec<Vec<Direction>> {
    let mut search = Search { goal, most, way: Vec::new(), found: Vec::new() };
    search.explore(board, moves);
    search.found
}

struct Search {
    goal: Rank,
    most: usize,
    /// The moves that led to the board in hand.
    way: Vec<Direction>,
    found: Vec<Vec<Direction>>,
}

impl Search {
    fn explore(&mut self, board: Board, moves: Rank) {
        if board.top_rank() >= self.goal {
            return self.found.push(self.way.clone());
        }
        // A move doubles a tile at best, so smaller ones cannot become part of the goal in time.
        let usable = board.ranks().iter().filter(|&&rank| rank + moves >= self.goal);
        if usable.map(|&rank| face_value(rank)).sum::<u64>() < face_value(self.goal) {
            return;
        }
        for direction in PREFERRED {
            if self.found.len() < self.most
                && let Some((next, _)) = board.slid(direction)
            {
                self.way.push(direction);
                self.explore(next, moves - 1);
                self.way.pop();
            }
        }
    }
}
