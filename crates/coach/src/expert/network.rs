//! The expert as the search uses it: unpacked, and in whole numbers.

use super::outline::{FEATURES, Outliner, ROWS};
use super::units::{UNITS, danger};
use super::weights::{self, ROWS_PER_PART};
use crate::bitboard::{self, Bitboard, Slides, TOP_RANK, from_ranks};
use crate::search::Judge;
use game_2048::{Board, MAX_RANK, Rank};

/// Closing a gap below this would promise merges that are about to fail.
const LOWEST_GAP: Rank = 10;

/// Aligned so that a row straddles no more cache lines than it fills.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights([i16; UNITS]);

pub struct Network {
    pub(crate) slides: Slides,
    outliner: Outliner,
    /// Where each row is in `kept`, whose first is all zeros.
    places: Box<[u32; ROWS]>,
    kept: Vec<Weights>,
    parts_loaded: usize,
}

impl Default for Network {
    fn default() -> Self {
        let (slides, outliner) = Default::default();
        let (places, kept) = (crate::table::zeroed(), vec![Weights([0; UNITS])]);
        Self { slides, outliner, places, kept, parts_loaded: 0 }
    }
}

impl Network {
    /// `None` if `file` is not a weights file.
    pub fn from_weights(mut file: &[u8]) -> Option<Self> {
        let mut network = Self::default();
        (0..FEATURES).try_for_each(|_| network.load_part(&mut file))?;
        Some(network)
    }

    pub(crate) fn load_part(&mut self, file: &mut &[u8]) -> Option<()> {
        for (at, row) in weights::decode_part(file)? {
            *self.places.get_mut(self.parts_loaded * ROWS_PER_PART + at)? = self.kept.len() as u32;
            self.kept.push(Weights(row.numbers.map(|n| n.wrapping_shl(row.shift.into()))));
        }
        self.parts_loaded += 1;
        Some(())
    }

    /// The board as a bitboard, or `None` if it cannot be one.
    ///
    /// Tiles that are too large are halved, with every other tile above a missing value. That keeps
    /// equal tiles equal and unequal ones unequal, so the same moves are legal.
    pub fn view(board: &Board) -> Option<Bitboard> {
        let mut ranks: [Rank; 16] = board.ranks().try_into().ok()?;
        // The largest tiles do not merge, which halving them would hide.
        let mut top = Some(board.top_rank()).filter(|&top| top < MAX_RANK)?;
        // Two tiles of a bitboard's top rank would not merge either.
        while top > TOP_RANK || ranks.iter().filter(|&&rank| rank == TOP_RANK).count() > 1 {
            let gap = (LOWEST_GAP..top).rfind(|rank| !ranks.contains(rank))?;
            ranks = ranks.map(|rank| rank - Rank::from(rank > gap));
            top -= 1;
        }
        Some(from_ranks(ranks))
    }
}

/// A value is minus the chance of losing soon, which keeps the digits of a small chance.
impl Judge for Network {
    type Board = Bitboard;
    const COST: u32 = 1;
    const LOST: f32 = -1.0;
    const MARGIN: f32 = 0.5;

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<Bitboard>; 4] {
        self.slides.legal(*board).map(|slide| slide.map(|after| after.board))
    }

    #[inline(always)]
    fn estimate(&self, after: &Bitboard) -> f32 {
        let rows = self.outliner.features(*after).into_iter();
        -danger(weights::total(rows.map(|row| &self.kept[self.places[row] as usize].0)))
    }

    #[inline(always)]
    fn spawns(&self, after: &Bitboard, visit: impl FnMut(Bitboard, Bitboard)) -> u32 {
        bitboard::each_spawn(*after, visit)
    }

    #[inline(always)]
    fn key(after: &Bitboard) -> u64 {
        *after
    }
}
