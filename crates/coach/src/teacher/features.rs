//! Which of the teacher's weights a board uses.

use crate::bitboard::{Bitboard, count_empty, ranks};
use crate::tuples::{self, TUPLES};
use game_2048::Rank;

/// The rows, columns and squares, and three that see the whole board.
pub const FEATURES: usize = TUPLES + 3;
/// After the features' weights come the lines that `line_to` points to.
pub const ENTRIES: usize = (FEATURES + 1) << 16;
/// The way to a goal is cut into this many parts, by the sum of the tiles.
const PARTS: u32 = 16;

fn sum(board: Bitboard) -> u32 {
    ranks(board).iter().map(|&rank| 1 << rank & !1).sum()
}

#[inline(always)]
pub fn read(board: Bitboard) -> [usize; FEATURES] {
    let (cells, empty) = (ranks(board), count_empty(board).min(7) as usize);
    let (mut twins, mut steps) = (0, 0);
    let mut compare = |a: Rank, b: Rank| {
        let are_tiles = a != 0 && b != 0;
        twins += usize::from(are_tiles && a == b);
        steps += usize::from(are_tiles && a.abs_diff(b) == 1);
    };
    for line in 0..4 {
        for along in 0..3 {
            compare(cells[4 * line + along], cells[4 * line + along + 1]);
            compare(cells[4 * along + line], cells[4 * along + line + 4]);
        }
    }
    let kinds = cells.iter().fold(0, |kinds, &rank| kinds | 1 << rank) >> 1 & 0xfff;
    let wholes = [twins << 5 | steps, kinds, (sum(board) as usize / 16).min(0xfff)];
    let parts = tuples::read(board);
    std::array::from_fn(|at| match at.checked_sub(TUPLES) {
        Some(whole) => at << 16 | wholes[whole] << 3 | empty,
        None => parts[at],
    })
}

/// Whether there are two 2048s, or the tile that they make.
#[inline(always)]
pub fn has_twins(board: Bitboard) -> bool {
    ranks(board).iter().filter(|&&rank| rank >= 11).map(|&rank| 1 << rank).sum::<u32>() >= 4096
}

/// As `line_to`, for a second 2048 whether or not it then merges with the first.
pub fn line_to_twins(board: Bitboard) -> usize {
    line_to(board, 12) | 1 << 7
}

/// Where the slope is, and then the offset, that turn the weights' sum into the log-odds of `goal`.
pub fn line_to(board: Bitboard, goal: Rank) -> usize {
    let part = ((sum(board) * PARTS) >> goal).min(PARTS + 1);
    FEATURES << 16 | usize::from(goal) << 8 | (part as usize) << 1
}
