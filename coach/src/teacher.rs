//! The teacher: how many more points a person would score from a 4×4 board, with some help.
//!
//! It reads the rows, the columns and the nine 2×2 squares, with no symmetry: it is always shown the
//! board from its `Home`. Its file is two streams of `packing`, the weights' low and high bytes.

use crate::bitboard::{Bitboard, Slides, from_ranks, transpose};
use crate::estimator::Estimator;
use crate::home::Home;
use crate::packing::{read_stream, unzigzag, write_stream, zigzag};
use game_2048::{Board, Rank};

pub const READINGS: usize = 17;
pub const WEIGHT_COUNT: usize = READINGS << 16;
/// Points per unit of a stored weight.
const STEP: f32 = 32.0;
/// Training has seen too little beyond 4096.
const LAST_RANK: Rank = 12;

/// Where each of a board's weights is.
#[inline(always)]
pub fn read(board: Bitboard) -> [usize; READINGS] {
    let columns = transpose(board);
    std::array::from_fn(|reading| {
        let cells = match reading {
            0..4 => board >> (16 * reading),
            4..8 => columns >> (16 * (reading - 4)),
            _ => {
                let square = board >> ((reading - 8) / 3 * 16 + (reading - 8) % 3 * 4);
                square & 0xff | square >> 8 & 0xff00
            }
        };
        reading << 16 | usize::from(cells as u16)
    })
}

/// The file for `WEIGHT_COUNT` weights, given in points.
pub fn encode(weights: impl Iterator<Item = f32>) -> Vec<u8> {
    let bytes = weights.map(|weight| <(u8, u8)>::from(zigzag((weight / STEP).round() as i16)));
    let ((low, high), mut file): ((Vec<_>, Vec<_>), _) = (bytes.unzip(), Vec::new());
    write_stream(&mut file, &low);
    write_stream(&mut file, &high);
    file
}

pub struct Teacher {
    slides: Slides,
    weights: Box<[i16; WEIGHT_COUNT]>,
}

impl Teacher {
    /// `None` if `file` is not a teacher's file.
    pub fn from_weights(mut file: &[u8]) -> Option<Self> {
        let (low, high) = (read_stream(&mut file)?, read_stream(&mut file)?);
        let weights: Vec<_> = low.into_iter().zip(high).map(|(a, b)| unzigzag(a, b)).collect();
        Some(Self { slides: Slides::default(), weights: weights.try_into().ok()? })
    }

    /// The board as seen from `home`, or `None` if it is beyond the teacher.
    pub fn view(board: &Board, home: Home) -> Option<Bitboard> {
        home.view(board).filter(|_| board.top_rank() <= LAST_RANK).map(from_ranks)
    }
}

impl Estimator for Teacher {
    #[inline(always)]
    fn table(&self) -> &Slides {
        &self.slides
    }

    #[inline(always)]
    fn points_to_come(&self, after: Bitboard) -> f32 {
        let sum: i32 = read(after).iter().map(|&index| i32::from(self.weights[index])).sum();
        sum.max(0) as f32 * STEP
    }
}
