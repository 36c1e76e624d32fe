//! The teacher: how many more points a person would score from a 4×4 board, with some help.
//!
//! It has one weight for each of `tuples`, with no symmetry: it is always shown the board from its
//! `Home`. Its file is two streams of `packing`, the weights' low and high bytes.

use crate::bitboard::{self, Bitboard, Slides, from_ranks};
use crate::home::Home;
use crate::packing::{read_stream, unzigzag, write_stream, zigzag};
use crate::search::Judge;
use crate::tuples::{ENTRIES, read};
use game_2048::{Board, Rank};

/// Points per unit of a stored weight.
const STEP: f32 = 32.0;
/// Training has seen too little beyond 4096.
const LAST_RANK: Rank = 12;

/// The file for `ENTRIES` weights, given in points.
pub fn encode(weights: impl Iterator<Item = f32>) -> Vec<u8> {
    let bytes = weights.map(|weight| <(u8, u8)>::from(zigzag((weight / STEP).round() as i16)));
    let ((low, high), mut file): ((Vec<_>, Vec<_>), _) = (bytes.unzip(), Vec::new());
    write_stream(&mut file, &low);
    write_stream(&mut file, &high);
    file
}

pub struct Teacher {
    slides: Slides,
    weights: Box<[i16; ENTRIES]>,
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

/// A value is a number of points.
impl Judge for Teacher {
    type Board = Bitboard;
    const COST: u32 = 1;
    const LOST: f32 = 0.0;
    const MARGIN: f32 = 0.02;

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        self.slides.legal(*board).map(|slide| slide.map(|after| (after.board, after.gain as f32)))
    }

    #[inline(always)]
    fn estimate(&self, after: &Bitboard) -> f32 {
        let sum: i32 = read(*after).iter().map(|&index| i32::from(self.weights[index])).sum();
        sum.max(0) as f32 * STEP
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
