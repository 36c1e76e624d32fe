//! What the expert reads of a board: an outline, which many stages of a game have in common.
//!
//! From 128 up, a tile is known only by its place in the order of size: the largest reads as 15, the
//! next as 14, and so on. The board is turned to bring those two toward the top left. So what is
//! learned on the way to 2048 serves on the way to 32768.

use crate::bitboard::{Bitboard, TOP_RANK, first_cell_of, from_ranks, ranks};
use crate::home::Home;
use crate::tuples::{self, TUPLES};
use game_2048::Rank;

const LARGE: Rank = 7;
/// The tuples of the outline, and the set of large tiles, which says how far a merge will run on.
pub const FEATURES: usize = TUPLES + 1;
pub const ROWS: usize = FEATURES << 16;
/// Each cell, and none.
const PLACES: usize = 17;

pub struct Outliner {
    /// The set of large ranks in each pair of cells.
    sets: [u16; 256],
    /// For each set, what every rank reads as.
    labels: Vec<[u8; 16]>,
    /// For the places of the two largest tiles, the cell that each cell of the outline comes from.
    turns: Vec<[u8; 16]>,
}

impl Default for Outliner {
    fn default() -> Self {
        let label = |set: u16, rank: Rank| match rank.checked_sub(LARGE) {
            Some(bit) => TOP_RANK - (set >> bit >> 1).count_ones() as u8,
            None => rank,
        };
        let turn = |places: usize| {
            let cells = |home: Home| std::array::from_fn(|at| home.cell(4, at / 4, at % 4) as u8);
            let turned = |turn: &[u8; 16], place| turn.iter().position(|&cell| cell == place as u8);
            let turns = (0..8).map(Home::numbered).map(cells);
            turns.min_by_key(|turn| [places / PLACES, places % PLACES].map(|at| turned(turn, at)))
        };
        Self {
            sets: std::array::from_fn(|pair| (1 << (pair / 16) | 1 << (pair % 16)) >> LARGE),
            labels: (0..=u16::MAX >> LARGE)
                .map(|set| std::array::from_fn(|rank| label(set, rank as Rank)))
                .collect(),
            turns: (0..PLACES * PLACES).filter_map(turn).collect(),
        }
    }
}

impl Outliner {
    /// The outline, and the set of large ranks.
    #[inline(always)]
    pub fn outline(&self, board: Bitboard) -> (Bitboard, usize) {
        let pairs = board.to_le_bytes().map(|pair| self.sets[usize::from(pair)]);
        let set = usize::from(pairs.into_iter().fold(0, |set, pair| set | pair));
        let labelled = pick(self.labels[set], ranks(board));
        let [first, second] =
            [TOP_RANK, TOP_RANK - 1].map(|label| first_cell_of(from_ranks(labelled), label));
        (from_ranks(pick(labelled, self.turns[first * PLACES + second])), set)
    }

    /// The row of weights for each feature.
    #[inline(always)]
    pub fn features(&self, board: Bitboard) -> [usize; FEATURES] {
        let (outline, set) = self.outline(board);
        let mut rows = [tuples::ENTRIES + familiar(set); FEATURES];
        rows[..TUPLES].copy_from_slice(&tuples::read(outline));
        rows
    }
}

/// Training ends where 32768, 16384 and 8192 meet, since going on made the expert weaker. A later set
/// plays like the one that lacks the 8192 in place of its own largest missing tile.
#[inline(always)]
fn familiar(set: usize) -> usize {
    const ALL: usize = 0b111_111_111;
    const TOP_THREE: usize = 0b111_000_000;
    const THE_8192: usize = 0b001_000_000;
    if set < TOP_THREE {
        return set;
    }
    let largest_missing = 1 << ((ALL ^ set) | 1).ilog2();
    (set | largest_missing) ^ THE_8192
}

/// The byte of `bytes` that each of `indexes` names. They must be below 16.
#[inline(always)]
fn pick(bytes: [u8; 16], indexes: [u8; 16]) -> [u8; 16] {
    #[allow(unused_imports)]
    use bytemuck::cast;
    #[cfg(target_feature = "simd128")]
    return cast(std::arch::wasm32::i8x16_swizzle(cast(bytes), cast(indexes)));
    // SAFETY: the build targets processors that have SSSE3.
    #[cfg(all(target_arch = "x86_64", target_feature = "ssse3"))]
    return cast(unsafe { std::arch::x86_64::_mm_shuffle_epi8(cast(bytes), cast(indexes)) });
    #[allow(unreachable_code)]
    indexes.map(|index| bytes[usize::from(index)])
}
