//! Trains the coach's network by self-play and writes `weights.bin`.

mod model;
mod play;
mod prune;

use argh::FromArgs;
use game_2048_coach::bitboard::Slides;
use game_2048_coach::weights;
use model::Model;
use play::Player;
use std::path::PathBuf;
use std::time::Instant;

/// How much the pruned network plays, to show what pruning cost.
const TRIAL_STRETCHES: usize = 50_000;

/// Train the coach's network. A run resumes from its checkpoint.
#[derive(FromArgs)]
struct Options {
    /// rounds of self-play
    #[argh(option, default = "100")]
    rounds: u32,
    /// moves in a round
    #[argh(option, default = "100_000_000")]
    round_moves: usize,
    /// threads; only a run on one thread repeats exactly
    #[argh(option, default = "1")]
    threads: usize,
    /// seed of the self-play games
    #[argh(option, default = "1")]
    seed: u32,
    /// learning rate of the first round
    #[argh(option, default = "1.0")]
    first_rate: f32,
    /// learning rate of the last round
    #[argh(option, default = "0.15")]
    last_rate: f32,
    /// value of a board never seen
    #[argh(option, default = "80_000.0")]
    optimism: f32,
    /// share of the error history kept from round to round
    #[argh(option, default = "0.5")]
    keep: f32,
    /// file that the run is saved to and resumed from
    #[argh(option, default = "\"coach.checkpoint\".into()")]
    checkpoint: PathBuf,
    /// how many corrections the weights file keeps, at about 2 bytes each
    #[argh(option, default = "1_500_000")]
    corrections: usize,
    /// weights file to write at the end
    #[argh(option, default = "\"coach/weights.bin\".into()")]
    out: PathBuf,
}

fn main() -> std::io::Result<()> {
    let options: Options = argh::from_env();
    let (model, slides) = (Model::new(options.optimism)?, Slides::default());
    let done = if options.checkpoint.exists() { model.load(&options.checkpoint)? } else { 0 };
    let seed = |thread| u64::from(options.seed) << 32 | u64::from(done) << 12 | thread as u64;
    let mut players: Vec<_> =
        (0..options.threads).map(|thread| Player::new(&model, &slides, seed(thread))).collect();
    for round in done..options.rounds {
        let started = Instant::now();
        let progress = round as f32 / options.rounds as f32;
        let rate = options.first_rate * (options.last_rate / options.first_rate).powf(progress);
        std::thread::scope(|scope| {
            for player in &mut players {
                scope.spawn(|| train(player, &model, options.round_moves / options.threads, rate));
            }
        });
        model.fade(options.keep);
        model.save(&options.checkpoint, round + 1)?;
        let seconds = started.elapsed().as_secs();
        println!("round {}/{}, {seconds} s: {}", round + 1, options.rounds, players[0].report());
    }

    let stems = prune::prune(&model, &slides, options.corrections);
    let file = weights::encode(&stems);
    std::fs::write(&options.out, &file)?;
    prune::apply(&stems, &model);
    let mut player = Player::new(&model, &slides, seed(0));
    for _ in 0..TRIAL_STRETCHES {
        player.play();
    }
    println!("{} bytes in {}: {}", file.len(), options.out.display(), player.report());
    Ok(())
}

fn train(player: &mut Player, model: &Model, mut moves: usize, rate: f32) {
    player.tally.fill([0; 2]);
    while moves > 0 {
        let (stretch, survived) = player.play();
        play::learn_from(model, stretch, survived, rate);
        moves = moves.saturating_sub(stretch.len());
    }
}
