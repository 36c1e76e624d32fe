//! Trains the teacher on play that it shares with simulated people, and writes `teacher.bin`.
//!
//! It runs on one thread and uses only basic arithmetic, so the same options give the same file.

use argh::FromArgs;
use fastrand::Rng;
use game_2048_coach::bitboard::{Afterstate, Bitboard, Slides, random_spawn};
use game_2048_coach::simulation::{Pupil, School, opening};
use game_2048_coach::teacher::encode;
use game_2048_coach::tuples::{ENTRIES, TUPLES, read};
use std::path::PathBuf;

/// How far a move's target looks past the next board, as in TD(λ).
const LAMBDA: f32 = 0.5;
/// Each game's pupil slips on up to this share of moves.
const MOST_SLIPS: f32 = 0.06;
/// The pupils' turns. The stronger schools get more, since it is harder to help them.
const ROTA: [School; 7] = {
    let [snake, slope, smooth, two_keys] = School::TRAINING;
    [snake, snake, smooth, slope, snake, smooth, two_keys]
};

/// Train the teacher from zero.
#[derive(FromArgs)]
struct Options {
    /// moves to learn from
    #[argh(option, default = "120_000_000")]
    moves: usize,
    /// share of the moves that the teacher makes itself
    #[argh(option, default = "0.5")]
    share: f32,
    /// seed of the games
    #[argh(option, default = "1")]
    seed: u64,
    /// weights file to write
    #[argh(option, default = "\"coach/teacher.bin\".into()")]
    out: PathBuf,
}

#[derive(Clone, Copy, Default)]
struct Weight {
    points: f32,
    /// The sum of its errors, and the sum of their sizes.
    drift: f32,
    motion: f32,
}

struct Model(Vec<Weight>);

impl Model {
    fn value(&self, after: Bitboard) -> f32 {
        read(after).iter().map(|&index| self.0[index].points).sum()
    }

    fn choose(&self, slides: &Slides, board: Bitboard) -> Option<Afterstate> {
        let legal = slides.legal(board).into_iter().flatten();
        let valued = legal.map(|after| (after.gain as f32 + self.value(after.board), after));
        valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, after)| after)
    }

    /// Temporal coherence, from the last move back: a weight whose errors cancel out settles.
    fn learn(&mut self, game: &[Afterstate], rate: f32) {
        let mut target = 0.0;
        for after in game.iter().rev() {
            let value = self.value(after.board);
            let error = target - value;
            for index in read(after.board) {
                let weight = &mut self.0[index];
                let trust = (weight.drift.abs() + 1e-3) / (weight.motion + 1e-3);
                weight.points += rate * trust * error / TUPLES as f32;
                weight.drift += error;
                weight.motion += error.abs();
            }
            target = after.gain as f32 + value + LAMBDA * error;
        }
    }
}

fn shared_game(model: &Model, pupil: Pupil, help: f32, rng: &mut Rng) -> Vec<Afterstate> {
    let mut board = opening(rng);
    let turn = || {
        let after = if rng.f32() < help {
            model.choose(pupil.slides, board)?
        } else {
            pupil.choose(board, rng)?.1
        };
        board = random_spawn(after.board, rng);
        Some(after)
    };
    std::iter::from_fn(turn).collect()
}

fn main() -> std::io::Result<()> {
    let options: Options = argh::from_env();
    let (slides, mut rng) = (Slides::default(), Rng::with_seed(options.seed));
    let (mut model, mut moves) = (Model(vec![Weight::default(); ENTRIES]), 0);
    for school in ROTA.into_iter().cycle() {
        if moves >= options.moves {
            break;
        }
        let pupil = Pupil { slides: &slides, school, slips: MOST_SLIPS * rng.f32() };
        let game = shared_game(&model, pupil, options.share, &mut rng);
        model.learn(&game, 1.0 - moves as f32 / options.moves as f32);
        moves += game.len();
    }
    let file = encode(model.0.iter().map(|weight| weight.points));
    std::fs::write(&options.out, &file)?;
    println!("{} bytes in {}", file.len(), options.out.display());
    Ok(())
}
