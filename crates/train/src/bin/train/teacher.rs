//! Trains the teacher on play that it shares with simulated people, and writes `teacher.bin`.
//!
//! It runs on one thread and uses only basic arithmetic, so the same options give the same file.

use argh::FromArgs;
use fastrand::Rng;
use game_2048_coach::bitboard::{Bitboard, Slides, top_rank};
use game_2048_coach::teacher::features::{
    ENTRIES, FEATURES, has_twins, line_to, line_to_twins, read,
};
use game_2048_coach::teacher::{
    FIRST_MILESTONE, LAST_MILESTONE, STEP, encode, logistic, milestone,
};
use game_2048_train::random_spawn;
use game_2048_train::{Pupil, School, opening};
use std::path::PathBuf;

/// How far a move's target looks past the next board, as in TD(λ).
const LAMBDA: f32 = 0.6;
/// Each move that is survived counts as this much of a win. Wins alone are too rare to learn from at
/// first, and give hints that let weak players die sooner.
const CREDIT: f32 = 0.004;
const FIRST_RATE: f32 = 0.8;
/// Bounds the step where the logistic function is flat.
const DAMPING: f32 = 0.02;
/// The lines are fitted in this last share of the run, once the rest has settled.
const FITTING: f32 = 0.2;
const FITTING_RATE: f32 = 0.02;
/// A weight that was used less often is stored more coarsely, for a smaller file.
const FINE_USES: u32 = 500;
/// Each game's pupil slips on up to this share of moves.
const MOST_SLIPS: f32 = 0.06;
/// The pupils' turns. The stronger schools get more, since it is harder to help them.
const ROTA: [School; 7] = {
    let [snake, slope, smooth, two_keys] = School::TRAINING;
    [snake, snake, smooth, slope, snake, smooth, two_keys]
};

/// Train the teacher from zero.
#[derive(FromArgs)]
#[argh(subcommand, name = "teacher")]
pub struct Options {
    /// moves to learn from
    #[argh(option, default = "200_000_000")]
    moves: usize,
    /// share of the moves that the teacher makes itself
    #[argh(option, default = "0.5")]
    share: f32,
    /// seed of the games
    #[argh(option, default = "1")]
    seed: u64,
    /// weights file to write
    #[argh(option, default = "\"crates/coach/teacher.bin\".into()")]
    out: PathBuf,
}

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    /// The sum of its errors, and the sum of their sizes.
    drift: f32,
    motion: f32,
    uses: u32,
}

impl Weight {
    /// The step doubles as uses fall fourfold, so that each weight's rounding does as much harm.
    fn stored(&self) -> i16 {
        let step = 1 << ((FINE_USES / self.uses.max(1)).max(1).ilog2() / 2);
        (self.value / STEP / f32::from(step)).round() as i16 * step
    }
}

struct Model(Vec<Weight>);

impl Model {
    fn new() -> Self {
        let mut weights = vec![Weight::default(); ENTRIES];
        for line in weights[FEATURES << 16..].chunks_mut(2) {
            line.fill(Weight { uses: u32::MAX, ..Weight::default() });
            line[0].value = 1.0;
        }
        Self(weights)
    }

    fn log_odds(&self, features: &[usize]) -> f32 {
        features.iter().map(|&index| self.0[index].value).sum()
    }

    fn choose(&self, slides: &Slides, board: Bitboard) -> Option<Bitboard> {
        let legal = slides.legal(board).into_iter().flatten().map(|after| after.board);
        let valued =
            legal.map(|after| ((milestone(top_rank(after)), self.log_odds(&read(after))), after));
        valued.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }

    /// Temporal coherence, from the last move back: a weight whose errors cancel out settles.
    fn learn(&mut self, game: &[Bitboard], rate: f32) {
        let (mut target, mut top) = (0.0, 0);
        for &after in game.iter().rev() {
            let next_top = std::mem::replace(&mut top, top_rank(after));
            if next_top >= milestone(top) {
                target = 1.0;
            }
            if top == LAST_MILESTONE {
                continue;
            }
            let features = read(after);
            let chance = logistic(self.log_odds(&features));
            let error = target - chance;
            let step = rate * error / (chance * (1.0 - chance) + DAMPING);
            for index in features {
                let weight = &mut self.0[index];
                let trust = (weight.drift.abs() + 1e-6) / (weight.motion + 1e-6);
                weight.value += trust * step / FEATURES as f32;
                weight.drift += error;
                weight.motion += error.abs();
                weight.uses = weight.uses.saturating_add(1);
            }
            target = CREDIT + (1.0 - CREDIT) * (chance + LAMBDA * error);
        }
    }

    /// Logistic regression of what the game made on what the network said.
    fn fit_lines(&mut self, game: &[Bitboard], rate: f32, rng: &mut Rng) {
        let made = game.last().map_or(0, |&last| top_rank(last));
        let made_twins = game.last().is_some_and(|&last| has_twins(last));
        // A few boards only, since those of one game share their outcome.
        for &after in game.iter().filter(|_| rng.f32() < 0.1) {
            let log_odds = self.log_odds(&read(after));
            let goals = top_rank(after) + 1..=milestone(top_rank(after)).min(LAST_MILESTONE);
            let twins = (top_rank(after) == FIRST_MILESTONE && !has_twins(after))
                .then(|| (line_to_twins(after), made_twins));
            for (at, is_made) in goals.map(|goal| (line_to(after, goal), made >= goal)).chain(twins)
            {
                let said = logistic(self.0[at].value * log_odds + self.0[at + 1].value);
                let error = rate * (f32::from(is_made) - said);
                // Or a worse board could come out ahead.
                self.0[at].value = (self.0[at].value + error * log_odds).max(0.25);
                self.0[at + 1].value += error;
            }
        }
    }
}

/// The board after each slide.
fn shared_game(model: &Model, pupil: Pupil, help: f32, rng: &mut Rng) -> Vec<Bitboard> {
    let mut board = opening(rng);
    let turn = || {
        let after = match top_rank(board) {
            LAST_MILESTONE => return None,
            _ if rng.f32() < help => model.choose(pupil.slides, board)?,
            _ => pupil.choose(board, rng)?.1.board,
        };
        board = random_spawn(after, rng);
        Some(after)
    };
    std::iter::from_fn(turn).collect()
}

pub fn run(options: Options) -> std::io::Result<()> {
    let (slides, mut rng) = (Slides::default(), Rng::with_seed(options.seed));
    let (mut model, mut moves) = (Model::new(), 0);
    for school in ROTA.into_iter().cycle() {
        if moves >= options.moves {
            break;
        }
        let pupil = Pupil { slides: &slides, school, slips: MOST_SLIPS * rng.f32() };
        let game = shared_game(&model, pupil, options.share, &mut rng);
        let left = 1.0 - moves as f32 / options.moves as f32;
        if left < FITTING {
            model.fit_lines(&game, FITTING_RATE * left / FITTING, &mut rng);
        }
        model.learn(&game, FIRST_RATE * left);
        moves += game.len();
    }
    let file = encode(model.0.iter().map(Weight::stored));
    std::fs::write(&options.out, &file)?;
    println!("{} bytes in {}", file.len(), options.out.display());
    Ok(())
}
