//! Finds the block of large tiles that an endgame is played around.

use crate::bitboard::{Bitboard, from_ranks, ranks};
use crate::home::Home;
use game_2048::Rank;
use std::ops::RangeInclusive;

/// The tiles of a block. Holding fewer still would throw away too many moves.
pub const TILES: usize = 8;
/// 64 to 256. Making a smaller tile hardly ever fails, and a larger one hardly ever succeeds.
pub const TARGETS: RangeInclusive<Rank> = 6..=8;

/// The largest tiles, all different, packed into a corner. The aim is a twin of the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    tiles: Bitboard,
    /// Every bit of their cells.
    mask: Bitboard,
    /// The rank of the smallest.
    pub target: Rank,
}

impl Block {
    pub fn find(board: Bitboard) -> Option<Self> {
        let (cells, mut sorted) = (ranks(board), ranks(board));
        sorted.sort_unstable_by(|a, b| b.cmp(a));
        let target = sorted[TILES - 1];
        let mask = from_ranks(cells.map(|rank| if rank >= target { 15 } else { 0 }));
        let block = Self { tiles: board & mask, mask, target };
        let is_block = TARGETS.contains(&target)
            && sorted[..=TILES].is_sorted_by(|a, b| a > b)
            && (0..4).map(Home::numbered).any(|home| block.is_packed_into(home));
        is_block.then_some(block)
    }

    #[inline(always)]
    pub fn stands_on(self, board: Bitboard) -> bool {
        board & self.mask == self.tiles
    }

    pub fn free_cells(self) -> impl Iterator<Item = usize> {
        (0..16).filter(move |&cell| !self.has(cell))
    }

    /// Where a twin counts: beside the smallest tile, in the cells that the block shelters most.
    pub fn twin_cells(self) -> impl Iterator<Item = usize> {
        let around =
            move |cell| (0..16).filter(move |&other| touch(cell, other) && self.has(other));
        let is_target = move |cell: usize| ranks(self.tiles)[cell] == self.target;
        let beside = move || self.free_cells().filter(move |&cell| around(cell).any(is_target));
        let most = beside().map(|cell| around(cell).count()).max();
        beside().filter(move |&cell| Some(around(cell).count()) == most)
    }

    fn has(self, cell: usize) -> bool {
        self.mask >> (4 * cell) & 1 != 0
    }

    fn is_packed_into(self, home: Home) -> bool {
        let has = |at: usize| self.has(home.cell(4, at / 4, at % 4));
        let is_backed =
            |at: usize| (at < 4 || has(at - 4)) && (at.is_multiple_of(4) || has(at - 1));
        (0..16).filter(|&at| has(at)).all(is_backed)
    }
}

fn touch(a: usize, b: usize) -> bool {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1
}
