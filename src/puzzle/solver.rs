//! Finds a puzzle's solutions.

use crate::board::{Board, Direction, Rank, face_value};
use crate::error::{Cause, Result};
use crate::game::Game;
use crate::options::Options;
use crate::rules::{MOST_PUZZLE_MOVES, Rules};

/// Of equally short solutions, the one shown suits the usual corner, the bottom left.
const PREFERRED: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Right, Direction::Up];

/// The puzzle of making `goal` from this board within `moves` moves. One with no solution is refused.
pub fn pose(board: Board, goal: u64, moves: usize) -> Result<Game> {
    if !(1..=MOST_PUZZLE_MOVES).contains(&moves) {
        return Err(Cause::BadNumber.error().with(moves).with(1).with(MOST_PUZZLE_MOVES));
    }
    let options = Options { goal: Some(goal), ..Options::default() };
    let puzzle = Game::from_board(board, &options)?.with_rules(Rules::puzzle(moves as u64));
    if puzzle.is_won() {
        return Err(Cause::AlreadySolved.error());
    }
    if solution(&puzzle).is_none() {
        return Err(Cause::NoSolution.error().with(goal).with(moves));
    }
    Ok(puzzle)
}

/// The puzzle at its start, with a shortest solution to step through.
#[must_use]
pub fn solution_replay(puzzle: &Game) -> Option<Game> {
    let mut replay = puzzle.restarted();
    for direction in solution(&replay)? {
        replay.play(direction);
    }
    replay.seek(0);
    Some(replay)
}

fn solution(puzzle: &Game) -> Option<Vec<Direction>> {
    let goal = puzzle.goal().trailing_zeros() as Rank;
    (0..=puzzle.moves_left()? as Rank).find_map(|moves| ways(*puzzle.board(), goal, moves, 1).pop())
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
