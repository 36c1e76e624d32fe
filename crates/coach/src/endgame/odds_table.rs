//! The chances of one block's boards, each worked out when it is first needed.

use super::block::{Block, TARGETS, WALLS};
use crate::bitboard::{Bitboard, Slides, count_empty, spawn_spots};

/// Every way to fill the free cells has an entry, which bounds both memory and work: 23 MB.
const MOST_BOARDS: usize = (TARGETS[1] as usize).pow(16 - WALLS as u32);
/// An entry is 0 until it is known, and then 1 more than the chance in these units.
const CERTAIN: u32 = 1 << 31;

pub struct OddsTable {
    block: Block,
    /// What each byte of a board adds to its index, whose digits are the free cells' ranks. A twin
    /// adds `TWIN`, or `STRAY_TWIN` if it is in the wrong cell.
    places: Box<[[u32; 256]; 8]>,
    /// For boards before their spawn.
    entries: Vec<u32>,
}

const STRAY_TWIN: u32 = MOST_BOARDS as u32;
const TWIN: u32 = 16 * STRAY_TWIN;

impl OddsTable {
    pub fn new(block: Block) -> Self {
        let (mut places, mut boards) = (Box::new([[0; 256]; 8]), 1);
        for cell in block.free_cells() {
            let is_for_twin = block.twin_cells().any(|twin| twin == cell);
            for (byte, place) in (0..=u8::MAX).zip(&mut places[cell / 2]) {
                *place += match byte >> (cell % 2 * 4) & 15 {
                    rank if rank < block.target => u32::from(rank) * boards,
                    _ if is_for_twin => TWIN,
                    _ => STRAY_TWIN,
                };
            }
            boards *= u32::from(block.target);
        }
        Self { block, places, entries: vec![0; boards as usize] }
    }

    pub fn block(&self) -> Block {
        self.block
    }

    /// For each slide that holds the block, the chance of the twin. A slide that makes it in the wrong
    /// cell has none: the table counts that as a failure, but the game may well go on.
    pub fn chances(&mut self, board: Bitboard, slides: &Slides) -> [Option<f32>; 4] {
        slides.all(board).map(|after| {
            let is_stray = (STRAY_TWIN..TWIN).contains(&self.index(after.board));
            let is_known = self.holds(board, after.board) && !is_stray;
            is_known.then(|| self.chance(after.board, slides) as f32 / CERTAIN as f32)
        })
    }

    #[inline(always)]
    fn index(&self, board: Bitboard) -> u32 {
        let bytes = board.to_le_bytes().into_iter().zip(self.places.iter());
        bytes.map(|(byte, places)| places[usize::from(byte)]).sum()
    }

    #[inline(always)]
    fn holds(&self, before: Bitboard, after: Bitboard) -> bool {
        after != before && after & self.block.walls == self.block.walls
    }

    #[inline(always)]
    fn chance(&mut self, after: Bitboard, slides: &Slides) -> u32 {
        let index = self.index(after);
        match self.entries.get(index as usize) {
            None if index >= TWIN => CERTAIN,
            None => 0,
            Some(0) => {
                let chance = self.average_over_spawns(after, slides);
                self.entries[index as usize] = chance + 1;
                chance
            }
            Some(known) => known - 1,
        }
    }

    /// Each spawn adds to the free cells' sum, which cannot pass 512, so the recursion is shallow.
    fn average_over_spawns(&mut self, after: Bitboard, slides: &Slides) -> u32 {
        let mut tenths = 0;
        for two in spawn_spots(after) {
            for (board, weight) in [(after | two, 9), (after | two << 1, 1)] {
                let mut best = 0;
                for next in slides.all(board) {
                    if self.holds(board, next.board) {
                        best = best.max(self.chance(next.board, slides));
                    }
                }
                tenths += weight * u64::from(best);
            }
        }
        let shares = 10 * u64::from(count_empty(after));
        ((tenths + shares / 2) / shares) as u32
    }
}
