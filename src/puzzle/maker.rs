//! Makes a puzzle from a seed. This is a file format: a date's puzzle depends on every constant
//! here, and `tests/golden` pins it.
//!
//! A careless player builds toward a goal, with real new tiles. The puzzle is the first moment of
//! such a game that has just the right solution.

use super::solver::ways;
use crate::board::{Board, Direction, Rank, face_value};
use crate::game::Game;
use crate::options::Options;
use crate::rules::Rules;
use crate::spawn::Spawner;

/// An even level adds a move, and the next one leaves a single solution.
pub const HARDEST_LEVEL: u64 = 11;
const LONGEST_GAME: usize = 60;
/// Fewer would look staged.
const FEWEST_TILES: usize = 8;
/// The cells in the order in which the player lines up the big tiles, from the bottom left.
const SNAKE: [usize; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];

/// `level` goes from 1 to `HARDEST_LEVEL`.
#[must_use]
pub fn puzzle_of_level(level: u64, seed: &str) -> Game {
    // Not the seed itself, whose draws are the daily game's tiles.
    let mut dice = Dice { spawner: Spawner::new(&format!("puzzle {seed}")), thrown: 0 };
    let task = Task {
        goal: 8 + dice.below(4) as Rank,
        moves: 2 + level as Rank / 2,
        // The last two tiles merge in either of two directions, so solutions come in pairs.
        solutions: if level % 2 == 1 { 2 } else { 4 },
    };
    let board = loop {
        if let Some(board) = careless_game(task.goal, &mut dice).find(|board| task.suits(board)) {
            break board;
        }
    };
    let options = Options { seed: seed.into(), goal: Some(face_value(task.goal)) };
    Game::from_board(mirrored(board, dice.below(4)), &options)
        .expect("the board has tiles, and the goal is a tile")
        .with_rules(Rules::puzzle(task.moves.into()))
}

struct Dice {
    spawner: Spawner,
    thrown: u64,
}

impl Dice {
    fn below(&mut self, limit: u64) -> u64 {
        self.thrown += 1;
        self.spawner.draw(self.thrown) % limit
    }

    fn spawn(&mut self, board: &mut Board) {
        self.thrown += 1;
        self.spawner.spawn(board, self.thrown);
    }
}

/// Its boards, from a row of tiles that lacks 16 for the goal. The largest stays in its corner,
/// so the goal is never made.
fn careless_game(goal: Rank, dice: &mut Dice) -> impl Iterator<Item = Board> {
    let mut start = Board::empty(4).expect("4 is a size");
    for (&cell, rank) in SNAKE.iter().zip((4..goal).rev()) {
        start.set(cell, rank);
    }
    dice.spawn(&mut start);
    let holds_corner = move |board: &Board| board.ranks()[SNAKE[0]] == goal - 1;
    let play = move |board: &Board| {
        let is_slip = dice.below(2) == 0;
        let slid = Direction::ALL.iter().filter_map(|&direction| Some(board.slid(direction)?.0));
        let mut next = slid
            .filter(holds_corner)
            .max_by_key(|next| if is_slip { dice.below(100) } else { tidiness(next) })?;
        dice.spawn(&mut next);
        Some(next)
    };
    std::iter::successors(Some(start), play).take(LONGEST_GAME)
}

fn tidiness(board: &Board) -> u64 {
    SNAKE.iter().fold(0, |sum, &cell| 2 * sum + face_value(board.ranks()[cell]))
}

/// Into one of the four corners.
fn mirrored(board: Board, corner: u64) -> Board {
    let flipped_bits = [0b0000, 0b0011, 0b1100, 0b1111][corner as usize];
    let mut image = board;
    for (cell, &rank) in board.ranks().iter().enumerate() {
        image.set(cell ^ flipped_bits, rank);
    }
    image
}

struct Task {
    goal: Rank,
    moves: Rank,
    solutions: usize,
}

impl Task {
    fn suits(&self, board: &Board) -> bool {
        if board.ranks().iter().filter(|&&rank| rank > 0).count() < FEWEST_TILES {
            return false;
        }
        let solutions = ways(*board, self.goal, self.moves, self.solutions + 1);
        solutions.len() == self.solutions
            && solutions
                .iter()
                .all(|way| way.len() == usize::from(self.moves) && has_trap(*board, way))
    }
}

/// Whether one of these moves passes up a bigger merge, both in points and in its largest tile.
fn has_trap(mut board: Board, way: &[Direction]) -> bool {
    way.iter().any(|&direction| {
        let offers = Direction::ALL.map(|other| merges(board, other));
        let (next, (points, largest)) = offers[direction as usize];
        board = next;
        offers.iter().any(|(_, other)| other.0 > points && other.1 > largest)
    })
}

/// The board after a slide, with its points and the rank of the largest tiles that merged.
fn merges(before: Board, direction: Direction) -> (Board, (u64, Rank)) {
    let (mut after, mut largest, mut last_cell) = (before, 0, None);
    let points = after.slide(direction, |path| {
        if last_cell.replace(path.to) == Some(path.to) {
            largest = largest.max(before.ranks()[path.from]);
        }
    });
    (after, (points.unwrap_or(0), largest))
}
