//! What the expert and the teacher share: both are searched on bitboards, and count in points.

use crate::bitboard::{Bitboard, Slides, count_empty, spawn_spots};
use crate::search::Judge;

pub trait Estimator {
    fn table(&self) -> &Slides;
    /// For a board before its spawn; at least 0.
    fn points_to_come(&self, after: Bitboard) -> f32;
}

impl<E: Estimator> Judge for E {
    type Board = Bitboard;
    const COST: u32 = 1;

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        let slides = self.table().all(*board);
        slides.map(|after| (after.board != *board).then_some((after.board, after.gain as f32)))
    }

    #[inline(always)]
    fn estimate(&self, after: &Bitboard) -> f32 {
        self.points_to_come(*after)
    }

    #[inline(always)]
    fn spawns(&self, after: &Bitboard, mut visit: impl FnMut(Bitboard, Bitboard)) -> u32 {
        for two in spawn_spots(*after) {
            visit(after | two, after | two << 1);
        }
        count_empty(*after)
    }

    #[inline(always)]
    fn key(after: &Bitboard) -> u64 {
        *after
    }
}
