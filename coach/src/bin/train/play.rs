//! Self-play in short stretches, most of them where games are lost.
//!
//! A game is cut into stages by the sum of its tiles. Written in binary, a stage's number shows
//! which large tiles are on the board: stage 31 holds 8192, 4096, 2048, 1024 and 512. The more
//! of them, the less room, so whole games would spend nearly all their moves on easy boards.

use crate::model::Model;
use fastrand::Rng;
use game_2048_coach::bitboard::{Afterstate, Bitboard, Slides, from_ranks, random_spawn, ranks};
use game_2048_coach::tuples::{READINGS, read};

/// How far a move's target looks past the next board, as in TD(λ).
const LAMBDA: f32 = 0.5;
const STAGE_SUM: u32 = 512;
/// Up to the 32768 tile.
pub const STAGES: usize = 64;
/// What surviving the last stage is worth: the coach halves that tile and plays on.
const FINAL_VALUE: f32 = 120_000.0;
/// A stretch runs this far into the next stage, by when the large tiles have merged.
const OVERRUN_SUM: u32 = 96;
const SHORTEST_RETRY: usize = 16;
const SCOUTING_STRETCHES: usize = 400;
const STARTS_KEPT: usize = 2000;

/// How often a stage is played. The coach halves tiles to close gaps among the large ones, so the
/// stages that it meets when room is short are the unbroken chains and those just before them.
fn emphasis(stage: usize) -> u32 {
    match stage {
        31 | 62 | 63 => 300,
        15 | 30 => 120,
        0..32 => 20 + (3 << stage.count_ones()),
        _ => 8,
    }
}

fn with_large_tiles_doubled(board: Bitboard) -> Bitboard {
    let doubled = ranks(board).map(|rank| rank + u8::from(1 << rank >= STAGE_SUM));
    from_ranks(doubled)
}

#[derive(Clone, Copy)]
pub enum Ending {
    Lost,
    /// The game would go on, so the model's own value of the last board stands.
    Paused,
    Finished,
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

    /// Finds starts for every stage that the model can reach.
    pub fn scout(&mut self) {
        for stage in 0..STAGES {
            for _ in 0..SCOUTING_STRETCHES.min(4 * self.starts[stage].len()) {
                self.play_stage(stage);
            }
        }
    }

    /// Plays one stretch greedily. Returns its afterstates, and how it ended.
    pub fn play(&mut self) -> (&[Afterstate], Ending) {
        let stage = self.choose_stage();
        self.play_stage(stage)
    }

    fn play_stage(&mut self, stage: usize) -> (&[Afterstate], Ending) {
        let start = self.starts[stage][self.rng.usize(..self.starts[stage].len())];
        self.tally[stage][0] += 1;
        let Some(board) = self.play_until(start, (stage as u32 + 1) * STAGE_SUM + OVERRUN_SUM)
        else {
            return (&self.stretch, Ending::Lost);
        };
        self.tally[stage][1] += 1;
        match stage {
            // The coach plays stage 61 as if it were 30, so that is how it enters stage 62.
            30 => {
                self.keep_start(31, board);
                self.keep_start(62, with_large_tiles_doubled(board));
            }
            61 | 63 => {}
            _ => self.keep_start(stage + 1, board),
        }
        (&self.stretch, if stage == 63 { Ending::Finished } else { Ending::Paused })
    }

    fn keep_start(&mut self, stage: usize, board: Bitboard) {
        match &mut self.starts[stage] {
            starts if starts.len() < STARTS_KEPT => starts.push(board),
            starts => starts[self.rng.usize(..STARTS_KEPT)] = board,
        }
    }

    /// Plays a whole game, then again from its midpoint and so on, so that late play is seen most.
    /// A new network learns faster from these than from stretches, whose ends it cannot yet value.
    pub fn play_to_the_end(&mut self, mut on_game: impl FnMut(&[Afterstate])) {
        let mut board = random_spawn(0, &mut self.rng);
        loop {
            self.play_until(board, u32::MAX);
            on_game(&self.stretch);
            if self.stretch.len() < SHORTEST_RETRY {
                return;
            }
            board = self.stretch[self.stretch.len() / 2].board;
        }
    }

    /// Returns the last afterstate, unless the game ends before its tiles add up to `final_sum`.
    fn play_until(&mut self, mut board: Bitboard, final_sum: u32) -> Option<Bitboard> {
        let mut sum: u32 = ranks(board).iter().map(|&rank| (1 << rank) & !1).sum();
        self.stretch.clear();
        self.stretch.push(Afterstate { board, gain: 0 });
        while sum < final_sum {
            let spawned = random_spawn(board, &mut self.rng);
            sum += if (spawned ^ board).trailing_zeros().is_multiple_of(4) { 2 } else { 4 };
            let next = self.best_slide(spawned)?;
            self.stretch.push(next);
            board = next.board;
        }
        Some(board)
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
pub fn learn_from(model: &Model, stretch: &[Afterstate], ending: Ending, rate: f32) {
    let mut target = match ending {
        Ending::Lost => Some(0.0),
        Ending::Paused => None,
        Ending::Finished => Some(FINAL_VALUE),
    };
    for (at, after) in stretch.iter().enumerate().rev() {
        model.prefetch_for_learning(&read(stretch[at.saturating_sub(2)].board));
        let readings = read(after.board);
        let value = model.value(&readings);
        let error = target.map_or(0.0, |target| target - value);
        model.learn(&readings, error, rate);
        target = Some(after.gain as f32 + value + LAMBDA * error);
    }
}
