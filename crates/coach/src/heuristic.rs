//! The judge that needs no weights, for any size and any tile: a tidy board is a good board.

use crate::chance::empty_cells;
use crate::search::Judge;
use game_2048::{Board, Direction, Rank};

/// What a perfectly tidy board is worth.
pub const TIDY_VALUE: f32 = 200_000.0;
const TILE_COST: u64 = 60;
const PAIR_RELIEF: u64 = 25;
/// On a roomy board, this many empty cells stand for all of them.
const MOST_SPAWNS: usize = 8;

pub struct Heuristic {
    /// The clutter that halves a board's value.
    tolerance: f32,
}

impl Heuristic {
    /// Judges by the standard of `board`, so that values keep their scale as tiles grow.
    pub fn around(board: &Board) -> Self {
        let weight: u64 = board.ranks().iter().map(|&rank| u64::from(rank).pow(4)).sum();
        Self { tolerance: (20_000 + 8 * weight) as f32 }
    }
}

/// Many tiles, large tiles left unmerged, and lines that rise and fall again.
fn clutter(board: &Board) -> u64 {
    let (size, ranks) = (board.size(), board.ranks());
    let tiles = ranks.iter().filter(|&&rank| rank != 0);
    let mut clutter: u64 = tiles.map(|&rank| TILE_COST + 2 * u64::from(rank).pow(3)).sum();
    for line in 0..size {
        for (first, step) in [(line * size, 1), (line, size)] {
            let (disorder, pairs) = survey((0..size).map(|at| ranks[first + at * step]));
            clutter = clutter + disorder - PAIR_RELIEF * pairs;
        }
    }
    clutter
}

/// How far a line is from sorted, and how many of its tiles follow an equal one.
fn survey(line: impl Iterator<Item = Rank>) -> (u64, u64) {
    let (mut rise, mut fall, mut pairs) = (0, 0, 0);
    let (mut previous_height, mut previous_tile) = (None, 0);
    for rank in line {
        let height = u64::from(rank).pow(4);
        let before = previous_height.replace(height).unwrap_or(height);
        rise += height.saturating_sub(before);
        fall += before.saturating_sub(height);
        if rank != 0 {
            pairs += u64::from(rank == previous_tile);
            previous_tile = rank;
        }
    }
    (rise.min(fall), pairs)
}

impl Judge for Heuristic {
    type Board = Board;
    const COST: u32 = 6;
    const LOST: f32 = 0.0;
    const MARGIN: f32 = 0.02;

    fn slides(&self, board: &Board) -> [Option<Board>; 4] {
        Direction::ALL.map(|direction| board.slid(direction).map(|(after, _)| after))
    }

    fn estimate(&self, after: &Board) -> f32 {
        TIDY_VALUE * self.tolerance / (self.tolerance + clutter(after) as f32)
    }

    fn spawns(&self, after: &Board, mut visit: impl FnMut(Board, Board)) -> u32 {
        let empty = || empty_cells(after);
        let mut visited = 0;
        for index in empty().step_by(empty().count().div_ceil(MOST_SPAWNS).max(1)) {
            let (mut two, mut four) = (*after, *after);
            two.set(index, 1);
            four.set(index, 2);
            visit(two, four);
            visited += 1;
        }
        visited
    }

    fn key(after: &Board) -> u64 {
        after.ranks().iter().fold(1, |key: u64, &rank| {
            (key.rotate_left(23) ^ u64::from(rank)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}
