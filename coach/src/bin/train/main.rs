//! Trains the coach's network by self-play and writes `weights.bin`.

mod model;
mod play;
mod prune;

use argh::FromArgs;
use game_2048_coach::bitboard::Slides;
use game_2048_coach::weights;
use model::Model;
use play::{Ending, Player};
use std::path::PathBuf;
use std::time::Instant;

/// The first rounds play whole games at these rates; the rest play stretches.
const OPENING_RATES: [f32; 3] = [1.0, 0.73, 0.53];
const FIRST_RATE: f32 = 0.7;
const LAST_RATE: f32 = 0.15;
/// The share of its error history that a weight keeps after a round of stretches.
const HISTORY_KEPT: f32 = 0.7;

/// Train the coach's network. A run resumes from its checkpoint.
#[derive(FromArgs)]
struct Options {
    /// rounds of self-play; the learning rate falls over them
    #[argh(option, default = "30")]
    rounds: u32,
    /// moves in a round
    #[argh(option, default = "100_000_000")]
    round_moves: usize,
    /// threads; only an unbroken run on one thread repeats exactly
    #[argh(option, default = "std::num::NonZeroUsize::MIN")]
    threads: std::num::NonZeroUsize,
    /// seed of the self-play games
    #[argh(option, default = "1")]
    seed: u32,
    /// file that the run is saved to and resumed from (800 MB)
    #[argh(option, default = "\"coach.checkpoint\".into()")]
    checkpoint: PathBuf,
    /// how many corrections the weights file keeps, at under 2 bytes each
    #[argh(option, default = "1_900_000")]
    corrections: usize,
    /// weights file to write at the end
    #[argh(option, default = "\"coach/weights.bin\".into()")]
    out: PathBuf,
}

fn main() -> std::io::Result<()> {
    let options: Options = argh::from_env();
    let (model, slides, threads) = (Model::new()?, Slides::default(), options.threads.get());
    let done = if options.checkpoint.exists() { model.load(&options.checkpoint)? } else { 0 };
    let seed = |thread| u64::from(options.seed) << 32 | u64::from(done) << 12 | thread as u64;
    let mut players: Vec<_> =
        (0..threads).map(|thread| Player::new(&model, &slides, seed(thread))).collect();

    for round in done..options.rounds {
        let started = Instant::now();
        std::thread::scope(|scope| {
            for player in &mut players {
                scope.spawn(|| train(player, &model, round, &options));
            }
        });
        if round as usize >= OPENING_RATES.len() {
            model.fade(HISTORY_KEPT);
        }
        model.save(&options.checkpoint, round + 1)?;
        let seconds = started.elapsed().as_secs();
        println!("round {}/{}, {seconds} s: {}", round + 1, options.rounds, players[0].report());
    }

    let stems = prune::prune(&model, &slides, options.corrections);
    let file = weights::encode(&stems);
    std::fs::write(&options.out, &file)?;
    prune::apply(&stems, &model);
    let mut player = Player::new(&model, &slides, seed(0));
    player.scout();
    println!("{} bytes in {}: {}", file.len(), options.out.display(), player.report());
    Ok(())
}

fn train(player: &mut Player, model: &Model, round: u32, options: &Options) {
    let opening_rate = OPENING_RATES.get(round as usize).copied();
    let progress = round as f32 / options.rounds as f32;
    let rate = opening_rate.unwrap_or(FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(progress));
    let mut moves = 0;
    player.tally.fill([0; 2]);
    while moves < options.round_moves / options.threads {
        let mut learn = |stretch: &[_], ending| {
            play::learn_from(model, stretch, ending, rate);
            moves += stretch.len();
        };
        if opening_rate.is_some() {
            player.play_to_the_end(|game| learn(game, Ending::Lost));
        } else {
            let (stretch, ending) = player.play();
            learn(stretch, ending);
        }
    }
    if opening_rate.is_some() {
        player.scout();
    }
}
