//! Self-play without search, and what the model learns from it.

use super::lineage::{Lineage, tile_sum};
use super::model::{Features, Model};
use fastrand::Rng;
use game_2048_coach::bitboard::{Bitboard, Slides, TOP_RANK, ranks};
use game_2048_coach::expert::danger;
use game_2048_coach::expert::outline::{FEATURES, Outliner};
use game_2048_train::random_spawn;

/// A loss counts this much less for each move that it is away.
const DISCOUNT: f32 = 1.0 - 1.0 / 150.0;
/// How far a move's target looks past the next board, as in TD(λ).
const LAMBDA: f32 = 0.6;
/// One lineage in so many is restless.
const RESTLESS: usize = 8;
/// Where the largest tiles belong, as sets of the outline's cells, and what a stray one counts.
const FORMATION: [(u16, f32); 6] =
    [(0x01, 1.0), (0x02, 0.6), (0x10, 0.6), (0x20, 0.6), (0x04, 0.6), (0x40, 0.6)];

/// What changes in the course of a run.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub rate: f32,
    /// What each move adds to the danger while a tile is out of `FORMATION`. Left alone, a new
    /// network settles on a poor formation and never leaves it.
    pub tidiness: f32,
}

/// A board before its spawn.
pub struct Step {
    pub board: Bitboard,
    features: Features,
    danger: f32,
}

#[derive(Default)]
pub struct Player {
    pub slides: Slides,
    pub outliner: Outliner,
}

impl Player {
    /// Plays tries of each lineage in turn, for about `moves` moves. `visit` is given each try's
    /// boards, and whether it was lost.
    pub fn play(
        &self,
        model: &mut Model,
        lineages: &mut [Lineage],
        moves: usize,
        rng: &mut Rng,
        mut visit: impl FnMut(&mut Model, &[Step], bool),
    ) {
        let (mut played, mut steps) = (0, Vec::new());
        while played < moves {
            for (number, lineage) in lineages.iter_mut().enumerate() {
                let (start, final_sum) = lineage.next_try(rng);
                let end = self.play_until(model, start, final_sum, rng, &mut steps);
                lineage.record(end, number % RESTLESS == 0, rng);
                visit(model, &steps, end.is_none());
                played += steps.len();
            }
        }
    }

    /// Returns the last board, unless the game ends before its tiles add up to `final_sum`.
    pub fn play_until(
        &self,
        model: &Model,
        mut board: Bitboard,
        final_sum: u32,
        rng: &mut Rng,
        steps: &mut Vec<Step>,
    ) -> Option<Bitboard> {
        let mut sum = tile_sum(board);
        steps.clear();
        steps.push(Step { board, features: self.outliner.features(board), danger: 0.0 });
        while sum < final_sum {
            let spawned = random_spawn(board, rng);
            sum += if (spawned ^ board).trailing_zeros().is_multiple_of(4) { 2 } else { 4 };
            let step = self.safest_slide(model, spawned)?;
            board = step.board;
            steps.push(step);
        }
        Some(board)
    }

    fn safest_slide(&self, model: &Model, board: Bitboard) -> Option<Step> {
        let (mut options, mut count) = ([(0, [0; FEATURES]); 4], 0);
        for after in self.slides.legal(board).into_iter().flatten() {
            options[count] = (after.board, self.outliner.features(after.board));
            model.prefetch(&options[count].1);
            count += 1;
        }
        let totals = options[..count].iter().map(|option| (model.total(&option.1), option));
        let (total, &(board, features)) = totals.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Step { board, features, danger: danger(total) })
    }

    /// Learns backward, so that each board's target already includes what came after it.
    pub fn learn(&self, model: &mut Model, steps: &[Step], is_lost: bool, schedule: Schedule) {
        let mut ahead = is_lost.then_some(1.0);
        for step in steps.iter().rev() {
            let mut target = step.danger;
            if let Some(ahead) = ahead {
                target = ahead + (1.0 - ahead) * schedule.tidiness * self.disorder(step.board);
                model.learn(&step.features, target, schedule.rate);
            }
            ahead = Some(DISCOUNT * (step.danger + LAMBDA * (target - step.danger)));
        }
    }

    fn disorder(&self, board: Bitboard) -> f32 {
        let mut cells_of = [0u16; 16];
        for (cell, label) in ranks(self.outliner.outline(board).0).into_iter().enumerate() {
            cells_of[usize::from(label & TOP_RANK)] |= 1 << cell;
        }
        let places = cells_of.into_iter().rev().zip(FORMATION);
        places.map(|(cells, (home, cost))| f32::from(cells != 0 && cells & home == 0) * cost).sum()
    }
}
