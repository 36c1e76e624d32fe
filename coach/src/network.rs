//! The expert: how many more points strong play would score from a 4×4 board.

use crate::bitboard::{Bitboard, Slides, TOP_RANK, from_ranks};
use crate::estimator::Estimator;
use crate::table::zeroed;
use crate::tuples::{STEMS, TIPS, read};
use crate::weights::{self, PARTS, STEP};
use game_2048::{Board, MAX_RANK, Rank};

/// Tiles above this are halved where a gap allows it: training has seen most of what lies below.
const FAMILIAR_RANK: Rank = 13;
/// Closing a gap below this would promise merges that are about to fail.
const LOWEST_GAP: Rank = 10;

#[derive(Clone, Copy, Default)]
struct StemEntry {
    weight: i16,
    /// Where its corrections are. Page 0 is all zeros.
    page: u16,
}

pub struct Network {
    slides: Slides,
    stems: Box<[StemEntry; STEMS]>,
    /// As many pages as a `u16` names, so that a look-up needs no bounds check.
    corrections: Box<[i16; TIPS << 16]>,
    stems_loaded: usize,
    pages_used: u16,
}

impl Default for Network {
    fn default() -> Self {
        let (slides, stems, corrections) = (Slides::default(), zeroed(), zeroed());
        Self { slides, stems, corrections, stems_loaded: 0, pages_used: 0 }
    }
}

impl Network {
    /// `None` if `file` is not a weights file.
    pub fn from_weights(mut file: &[u8]) -> Option<Self> {
        let mut network = Self::default();
        (0..PARTS).try_for_each(|_| network.load_part(&mut file))?;
        Some(network)
    }

    pub(crate) fn load_part(&mut self, file: &mut &[u8]) -> Option<()> {
        weights::decode_part(file, |stem| {
            let entry = self.stems.get_mut(self.stems_loaded)?;
            self.stems_loaded += 1;
            entry.weight = stem.weight;
            if !stem.corrections.is_empty() {
                self.pages_used = self.pages_used.checked_add(1)?;
                entry.page = self.pages_used;
            }
            for &(tip, correction) in &stem.corrections {
                self.corrections[usize::from(entry.page) * TIPS + usize::from(tip)] = correction;
            }
            Some(())
        })
    }

    /// The board as the network should see it, or `None` if it is beyond the network.
    ///
    /// Halving every tile above a missing value keeps equal tiles equal and unequal ones unequal,
    /// so the same moves are legal.
    pub fn view(board: &Board) -> Option<Bitboard> {
        let mut ranks: [Rank; 16] = board.ranks().try_into().ok()?;
        // The largest tiles do not merge, which halving them would hide.
        let mut top = Some(board.top_rank()).filter(|&top| top < MAX_RANK)?;
        while top > FAMILIAR_RANK
            && let Some(gap) = (LOWEST_GAP..top).rfind(|rank| !ranks.contains(rank))
        {
            ranks = ranks.map(|rank| rank - Rank::from(rank > gap));
            top -= 1;
        }
        // Two tiles of the top rank would not merge in a bitboard.
        let fits = top <= TOP_RANK && ranks.iter().filter(|&&rank| rank == TOP_RANK).count() < 2;
        fits.then(|| from_ranks(ranks))
    }
}

impl Estimator for Network {
    #[inline(always)]
    fn table(&self) -> &Slides {
        &self.slides
    }

    #[inline(always)]
    fn points_to_come(&self, after: Bitboard) -> f32 {
        let mut sum = 0;
        for reading in read(after) {
            let stem = self.stems[reading as usize / TIPS % STEMS];
            let correction =
                self.corrections[usize::from(stem.page) * TIPS + reading as usize % TIPS];
            sum += i32::from(stem.weight) + i32::from(correction);
        }
        sum.max(0) as f32 * STEP
    }
}
