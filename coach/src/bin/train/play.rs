//! Self-play in short stretches, most of them where games are lost.
//!
//! A game is cut into stages by the sum of its tiles. Written in binary, a stage's number shows
//! which large tiles are on the board: stage 31 holds 8192, 4096, 2048, 1024 and 512. The more
//! of them, the less room, so whole games would spend nearly all their moves on easy boards.

use crate::model::Model;
use fastrand::Rng;
use game_2048_coach::bitboard::{Afterstate, Bitboard, Slides, random_spawn, ranks};
use game_2048_coach::tuples::{READINGS, read};

/// How far a move's target looks past the next board, as in TD(λ).
const LAMBDA: f32 = 0.5;
const STAGE_SUM: u32 = 512;
/// Up to a little past the 32768 tile.
pub const STAGES: usize = 68;
/// A stretch runs this far into the next stage, by when the large tiles have merged.
const OVERRUN_SUM: u32 = 96;
const STARTS_KEPT: usize = 2000;

/// How often a stage is played. The coach halves tiles to close gaps among the large ones, so the
/// stages that it meets when room is short are the unbroken chains: 15, 31 and 63.
fn emphasis(stage: usize) -> u32 {
    match stage {
        31 => 350,
        63 => 200,
        15 | 30 | 62 => 120,
        0..32 => 20 + (3 << stage.count_ones()),
        _ => 15,
    }
}

pub struct Player<'a> {
    model: &'a Model,
    slides: &'a Slides,
    rng: Rng,
    /// For each stage, boards on which earlier stretches entered it.
    starts: Vec<Vec<Bitboard>>,
    /// For each stage, how many stretches were played and how many survived.
    pub tally: [[u32; 2]; STAGES],
    stretch: Vec<Afterstate>,
}

impl<'a> Player<'a> {
    pub fn new(model: &'a Model, slides: &'a Slides, seed: u64) -> Self {
        let (mut rng, mut starts) = (Rng::with_seed(seed), vec![Vec::new(); STAGES]);
        starts[0] = (0..STARTS_KEPT).map(|_| random_spawn(0, &mut rng)).collect();
        Self { model, slides, rng, starts, tally: [[0; 2]; STAGES], stretch: Vec::new() }
    }

    /// Plays one stretch greedily. Returns its afterstates, and whether it survived.
    pub fn play(&mut self) -> (&[Afterstate], bool) {
        let stage = self.choose_stage();
        let mut board = self.starts[stage][self.rng.usize(..self.starts[stage].len())];
        let stage_end = (stage as u32 + 1) * STAGE_SUM + OVERRUN_SUM;
        let mut sum: u32 = ranks(board).iter().map(|&rank| (1 << rank) & !1).sum();
        self.stretch.clear();
        self.stretch.push(Afterstate { board, gain: 0 });
        self.tally[stage][0] += 1;
        while sum < stage_end {
            let spawned = random_spawn(board, &mut self.rng);
            sum += if (spawned ^ board).trailing_zeros().is_multiple_of(4) { 2 } else { 4 };
            let Some(next) = self.best_slide(spawned) else { return (&self.stretch, false) };
            self.stretch.push(next);
            board = next.board;
        }
        self.tally[stage][1] += 1;
        match self.starts.get_mut(stage + 1) {
            Some(starts) if starts.len() < STARTS_KEPT => starts.push(board),
            Some(starts) => starts[self.rng.usize(..STARTS_KEPT)] = board,
            None => {}
        }
        (&self.stretch, true)
    }

    /// How the stretches in the tally went.
    pub fn report(&self) -> String {
        let survival = |stages: std::ops::Range<usize>| {
            let rates = self.tally[stages]
                .iter()
                .map(|&[played, survived]| f64::from(survived) / f64::from(played.max(1)));
            100.0 * rates.product::<f64>()
        };
        format!(
            "without search, 8192 in {:.1}% and 16384 in {:.1}%; stage 31 survived in {:.1}%, stage 63 in {:.1}%",
            survival(0..16),
            survival(0..32),
            survival(31..32),
            survival(63..64),
        )
    }

    /// A stage with few starts is played less, or the network would learn those boards by heart.
    fn choose_stage(&mut self) -> usize {
        let odds = |stage: usize| emphasis(stage).min(self.starts[stage].len() as u32);
        let mut ticket = self.rng.u32(..(0..STAGES).map(odds).sum::<u32>());
        let mut stage = 0;
        while ticket >= odds(stage) {
            ticket -= odds(stage);
            stage += 1;
        }
        stage
    }

    fn best_slide(&self, board: Bitboard) -> Option<Afterstate> {
        let options = self.slides.all(board);
        let mut readings = [[0; READINGS]; 4];
        for (next, readings) in options.iter().zip(&mut readings) {
            if next.board != board {
                *readings = read(next.board);
                self.model.prefetch(readings);
            }
        }
        let mut best = (f32::MIN, None);
        for (next, readings) in options.into_iter().zip(&readings) {
            if next.board != board {
                let value = next.gain as f32 + self.model.value(readings);
                if value > best.0 {
                    best = (value, Some(next));
                }
            }
        }
        best.1
    }
}

/// Learns backward, so that each board's target already includes what was learned after it.
pub fn learn_from(model: &Model, stretch: &[Afterstate], survived: bool, rate: f32) {
    let mut target = (!survived).then_some(0.0);
    for (at, after) in stretch.iter().enumerate().rev() {
        model.prefetch_for_learning(&read(stretch[at.saturating_sub(2)].board));
        let readings = read(after.board);
        let value = model.value(&readings);
        let error = target.map_or(0.0, |target| target - value);
        model.learn(&readings, error, rate);
        target = Some(after.gain as f32 + value + LAMBDA * error);
    }
}
