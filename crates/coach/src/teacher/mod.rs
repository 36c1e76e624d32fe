//! The teacher: the chance that a steady player makes a tile from a 4×4 board.
//!
//! Its weights add up to how well a board is placed to survive and to make its `milestone`. For each
//! goal and each part of the way there, a straight line turns that sum into log-odds. It has no
//! symmetry: it is always shown the board from its `Home`. Its file is two streams of `packing`, the
//! weights' low and high bytes.

pub mod features;

use crate::bitboard::{self, Bitboard, Slides, from_ranks, top_rank};
use crate::home::Home;
use crate::packing::{read_stream, unzigzag, write_stream, zigzag};
use crate::search::Judge;
use features::{ENTRIES, has_twins, line_to, line_to_twins};
use game_2048::{Board, Rank, face_value};

/// A stored weight counts in these.
pub const STEP: f32 = 1.0 / 64.0;
pub const FIRST_MILESTONE: Rank = 11;
/// A steady player hardly ever makes a larger tile, so that chance would tell no moves apart.
pub const LAST_MILESTONE: Rank = 12;

/// 2048, and from then on the next tile.
pub fn milestone(top: Rank) -> Rank {
    FIRST_MILESTONE.max(top + 1)
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// The file for `ENTRIES` weights.
pub fn encode(weights: impl Iterator<Item = i16>) -> Vec<u8> {
    let bytes = weights.map(|weight| <(u8, u8)>::from(zigzag(weight)));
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

    /// The board as seen from `home`, or `None` if it is beyond the teacher. A 4096 passes for a 2048
    /// until there is a real one beside it.
    pub fn view(board: &Board, home: Home) -> Option<Bitboard> {
        let (ranks, top) = (home.view(board)?, board.top_rank());
        let large = ranks.iter().filter(|&&rank| rank >= FIRST_MILESTONE).count();
        let is_known = top < LAST_MILESTONE || (top == LAST_MILESTONE && large == 1);
        is_known.then(|| from_ranks(ranks.map(|rank| rank.min(FIRST_MILESTONE))))
    }

    /// Aims at the goal, or after it at the next tile. On the way to a far goal, at the milestone.
    pub fn aiming(&self, top: Rank, goal: Rank) -> Aim<'_> {
        let seen = top.min(FIRST_MILESTONE);
        let target = goal.max(seen + 1).min(milestone(seen));
        let is_twin = top > seen;
        let tile = face_value(if is_twin { FIRST_MILESTONE } else { target });
        Aim { teacher: self, target, is_twin, tile }
    }

    #[inline(always)]
    fn sum(&self, after: Bitboard) -> f32 {
        let weights = features::read(after).map(|index| i32::from(self.weights[index]));
        weights.iter().sum::<i32>() as f32 * STEP
    }
}

pub struct Aim<'a> {
    teacher: &'a Teacher,
    target: Rank,
    /// The 2048 in view is really a 4096, so a new 2048 is all that can be made.
    is_twin: bool,
    /// What the player must make for that.
    pub tile: u64,
}

/// Of two ways to make the target, the one with the better board after it wins by up to this much.
const HEAD_START: f32 = 0.001;

/// A value is the chance of the target.
impl Judge for Aim<'_> {
    type Board = Bitboard;
    const COST: u32 = 1;
    const LOST: f32 = 0.0;
    const MARGIN: f32 = 0.15;

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<Bitboard>; 4] {
        self.teacher.slides.legal(*board).map(|slide| slide.map(|after| after.board))
    }

    #[inline(always)]
    fn estimate(&self, after: &Bitboard) -> f32 {
        let sum = self.teacher.sum(*after);
        if self.is_won(after) {
            return 1.0 + HEAD_START * logistic(sum);
        }
        let line = if self.is_twin { line_to_twins(*after) } else { line_to(*after, self.target) };
        let [slope, offset] = [line, line + 1].map(|at| f32::from(self.teacher.weights[at]) * STEP);
        logistic(slope * sum + offset)
    }

    #[inline(always)]
    fn is_won(&self, after: &Bitboard) -> bool {
        if self.is_twin { has_twins(*after) } else { top_rank(*after) >= self.target }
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
