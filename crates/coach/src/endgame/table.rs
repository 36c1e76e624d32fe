//! Expectimax over every board on which one block stands, each worked out when it is first needed.

use super::block::{Block, TARGETS, TILES};
use crate::bitboard::{Bitboard, count_empty, spawn_spots};
use crate::expert::Network;
use crate::search::Judge;
use game_2048::Rank;

/// An entry is 0 until it is known, and then 1 more than the chance in these units.
const CERTAIN: u32 = 1 << 31;
/// The index of a board that has shifted the block, or has the twin in a cell where it does not count.
const ASTRAY: u32 = boards_below(*TARGETS.end());
const TWIN: u32 = 16 * ASTRAY;

/// Every way to fill the free cells has an entry, which bounds both memory and work.
const fn boards_below(target: Rank) -> u32 {
    (target as u32).pow(16 - TILES as u32)
}

/// What a table's chances are of. They differ only in what the boards at its edge are worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The twin, made without shifting the block.
    Twin,
    /// Getting through. The expert values the board that shifts the block or has the twin, so play
    /// prepares for what follows.
    Survival,
}

impl Purpose {
    /// The rank of the largest twin that such a table is made for.
    pub fn largest_target(self) -> Rank {
        match self {
            Self::Twin => *TARGETS.end(),
            // The expert has never met the last endgame before 65536, and sees ways out that are none.
            Self::Survival => TARGETS.end() - 1,
        }
    }
}

pub struct Table {
    pub block: Block,
    purpose: Purpose,
    /// What each byte of a board adds to its index, whose digits are the free cells' ranks.
    places: Box<[[u32; 256]; 8]>,
    /// For boards before their spawn.
    entries: Vec<u32>,
}

impl Table {
    pub fn new(block: Block, purpose: Purpose) -> Self {
        let (mut places, mut boards) = (Box::new([[0; 256]; 8]), 1);
        for cell in block.free_cells() {
            let is_for_twin = block.twin_cells().any(|twin| twin == cell);
            for (byte, place) in (0..=u8::MAX).zip(&mut places[cell / 2]) {
                *place += match byte >> (cell % 2 * 4) & 15 {
                    rank if rank < block.target => u32::from(rank) * boards,
                    _ if is_for_twin => TWIN,
                    _ => ASTRAY,
                };
            }
            boards *= u32::from(block.target);
        }
        // Wasm never gives memory back, so every table of a purpose asks for the same: 67 or 23 MB.
        let mut entries = Vec::with_capacity(boards_below(purpose.largest_target()) as usize);
        entries.resize(boards as usize, 0);
        Self { block, purpose, places, entries }
    }

    /// For each legal slide that does not go astray.
    pub fn chances(&mut self, board: Bitboard, expert: &Network) -> [Option<f32>; 4] {
        expert.slides(&board).map(|after| {
            let after = after.filter(|&after| !(ASTRAY..TWIN).contains(&self.index(after)))?;
            Some(self.chance(after, expert) as f32 / CERTAIN as f32)
        })
    }

    #[inline(always)]
    fn index(&self, board: Bitboard) -> u32 {
        if !self.block.stands_on(board) {
            return ASTRAY;
        }
        let bytes = board.to_le_bytes().into_iter().zip(self.places.iter());
        bytes.map(|(byte, places)| places[usize::from(byte)]).sum()
    }

    #[inline(always)]
    fn chance(&mut self, after: Bitboard, expert: &Network) -> u32 {
        let index = self.index(after);
        match (self.entries.get(index as usize), self.purpose) {
            (None, Purpose::Twin) => u32::from(index >= TWIN) * CERTAIN,
            (None, Purpose::Survival) => ((1.0 + expert.estimate(&after)) * CERTAIN as f32) as u32,
            (Some(0), _) => {
                let chance = self.average_over_spawns(after, expert);
                self.entries[index as usize] = chance + 1;
                chance
            }
            (Some(known), _) => known - 1,
        }
    }

    /// Each spawn adds to the free cells' sum, which cannot pass 1,024, so the recursion is shallow.
    fn average_over_spawns(&mut self, after: Bitboard, expert: &Network) -> u32 {
        let mut tenths = 0;
        for two in spawn_spots(after) {
            for (board, weight) in [(after | two, 9), (after | two << 1, 1)] {
                let mut best = 0;
                for next in expert.slides.all(board) {
                    if next.board != board {
                        best = best.max(self.chance(next.board, expert));
                    }
                }
                tenths += weight * u64::from(best);
            }
        }
        let shares = 10 * u64::from(count_empty(after));
        ((tenths + shares / 2) / shares) as u32
    }
}
