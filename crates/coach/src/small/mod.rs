//! The judge of 3×3: a network of the expert's kind, fitted to the exact solution of that game. It
//! knows the points that perfect play has still to score.
//!
//! It learns how far a board falls short of the best with the same sum. Most boards fall very little
//! short, and as log-odds those small differences keep their digits.

pub mod grid;

use crate::bitboard::{Bitboard, Slides, transpose};
use crate::expert::weights::{ROWS_PER_PART, decode_part, total};
use crate::expert::{UNITS, danger};
use crate::search::Judge;

/// The network's figures are shares of this.
pub const MOST_POINTS: u32 = 8192;
/// Halved, since every sum is even.
pub const SUMS: usize = 1 << grid::TOP_RANK;
/// The rows, the columns and the diagonals.
const LINES: usize = 8;
/// Those, and the sum of the tiles.
pub const FEATURES: usize = LINES + 1;
/// Of weights. In the file, the numbers after them are each sum's ceiling: the most points that a
/// board of it has made and has to come.
pub const ROWS: usize = (LINES << 12) + SUMS;

/// The row of weights for each feature.
#[inline(always)]
pub fn features(board: Bitboard) -> [usize; FEATURES] {
    let rows = grid::turns(board).into_iter().fold(0, Bitboard::max);
    let columns = transpose(rows);
    let centre = rows >> 16 & 0xf0;
    let diagonals =
        [rows & 0xf | centre | rows >> 32 & 0xf00, rows & 0xf00 | centre | rows >> 32 & 0xf];
    std::array::from_fn(|at| {
        let cells = match at {
            0..3 => rows >> (16 * at),
            3..6 => columns >> (16 * (at - 3)),
            6..LINES => diagonals[at - 6],
            _ => (grid::tile_sum(board) / 2).min(SUMS - 1) as Bitboard,
        };
        at << 12 | cells as usize & 0xfff
    })
}

pub struct SmallNetwork {
    slides: Slides,
    rows: Vec<[i16; UNITS]>,
}

impl SmallNetwork {
    /// Takes the front of `file`, which is one part in the format of `expert::weights`. `None` if it
    /// is broken.
    pub fn read(file: &mut &[u8]) -> Option<Self> {
        let mut rows = vec![[0; UNITS]; ROWS_PER_PART];
        for (at, row) in decode_part(file)? {
            rows[at] = row.numbers.map(|number| number.wrapping_shl(row.shift.into()));
        }
        Some(Self { slides: Slides::default(), rows })
    }

    pub(crate) fn counting_from(&self, board: Bitboard) -> PointsFrom<'_> {
        PointsFrom { network: self, made: grid::points_made(board) }
    }
}

/// Values a board by the points since the search's first, and those still to come.
pub(crate) struct PointsFrom<'a> {
    network: &'a SmallNetwork,
    made: u32,
}

impl Judge for PointsFrom<'_> {
    type Board = Bitboard;
    const COST: u32 = 1;
    const LOST: f32 = 0.0;
    const MARGIN: f32 = 0.05;

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<Bitboard>; 4] {
        grid::slides(&self.network.slides, *board).map(|slide| slide.map(|after| after.board))
    }

    fn estimate(&self, after: &Bitboard) -> f32 {
        let (features, rows) = (features(*after), &self.network.rows);
        let ceiling = rows[ROWS..].as_flattened()[features[LINES] % SUMS];
        let shortfall = danger(total(features.iter().map(|&row| &rows[row])));
        ((f32::from(ceiling) - self.made as f32) / MOST_POINTS as f32 - shortfall).max(0.0)
    }

    #[inline(always)]
    fn spawns(&self, after: &Bitboard, mut visit: impl FnMut(Bitboard, Bitboard)) -> u32 {
        grid::spots(*after).map(|two| visit(after | two, after | two << 1)).count() as u32
    }

    fn key(after: &Bitboard) -> u64 {
        *after
    }
}
