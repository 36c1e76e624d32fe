//! A 3×3 board in the top left of a `Bitboard`.

use crate::bitboard::{Afterstate, Bitboard, Slides, spawn_spots, transpose};
use game_2048::{Board, Rank};

/// 1024. Play can make no larger tile on nine cells.
pub const TOP_RANK: Rank = 10;
const CELLS: Bitboard = 0x0fff_0fff_0fff;

/// `None` at another size, or with tiles that add up to more than play can reach.
pub fn view(board: &Board) -> Option<Bitboard> {
    let ranks: &[Rank; 9] = board.ranks().try_into().ok()?;
    let place = |(at, &rank): (usize, &Rank)| Bitboard::from(rank) << (4 * (at + at / 3));
    (board.values().sum::<u64>() < 2 << TOP_RANK).then(|| ranks.iter().enumerate().map(place).sum())
}

/// Up, right, down and left. `None` for a slide that moves nothing.
#[inline(always)]
pub fn slides(table: &Slides, board: Bitboard) -> [Option<Afterstate>; 4] {
    let [up, mut right, mut down, left] = table.all(board);
    // Those two have gone one cell too far.
    right.board >>= 4;
    down.board >>= 16;
    [up, right, down, left].map(|after| (after.board != board).then_some(after))
}

/// For each empty cell, the board that holds only a 2 there.
#[inline(always)]
pub fn spots(board: Bitboard) -> impl Iterator<Item = Bitboard> {
    spawn_spots(board | !CELLS)
}

/// The board in each of its eight orientations.
#[inline(always)]
pub fn turns(board: Bitboard) -> [Bitboard; 8] {
    const ROW: Bitboard = 0xfff;
    const COLUMN: Bitboard = 0xf_000f_000f;
    let swap = |board: Bitboard, line: Bitboard, step: u32| {
        (board & line) << (2 * step) | board & line << step | board >> (2 * step) & line
    };
    let (mirrored, flipped) = (swap(board, COLUMN, 4), swap(board, ROW, 16));
    let upright = [board, mirrored, flipped, swap(mirrored, ROW, 16)];
    std::array::from_fn(|at| if at < 4 { upright[at] } else { transpose(upright[at - 4]) })
}

#[inline(always)]
fn tiles(board: Bitboard) -> impl Iterator<Item = u32> {
    [0, 4, 8, 16, 20, 24, 32, 36, 40].into_iter().map(move |shift| (board >> shift & 15) as u32)
}

#[inline(always)]
pub fn tile_sum(board: Bitboard) -> usize {
    tiles(board).map(|rank| (1 << rank) & !1).sum()
}

/// What making its tiles from 2s would score.
#[inline(always)]
pub fn points_made(board: Bitboard) -> u32 {
    tiles(board).map(|rank| rank.saturating_sub(1) << rank).sum()
}
