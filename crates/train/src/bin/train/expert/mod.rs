//! Trains the expert by self-play and writes `weights.bin`.
//!
//! It runs on one thread and uses only basic arithmetic, so the same options give the same file,
//! however often the run is stopped and resumed.

mod lineage;
mod model;
mod play;
mod shrink;

use argh::FromArgs;
use fastrand::Rng;
use game_2048_train::random_spawn;
use lineage::{Lineage, tile_sum};
use model::Model;
use play::{Player, Schedule};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

/// Each falls from the first to the second in the course of a run.
const RATE: [f32; 2] = [0.03, 0.003];
const TIDINESS: [f32; 2] = [0.015, 0.000_02];
/// Enough that the tries which follow one another have nothing in common.
const LINEAGES: usize = 256;

/// Train the expert from zero. A run resumes from its checkpoint.
#[derive(FromArgs)]
#[argh(subcommand, name = "expert")]
pub struct Options {
    /// rounds of self-play; the learning rate falls over them
    #[argh(option, default = "100")]
    rounds: u32,
    /// moves in a round
    #[argh(option, default = "40_000_000")]
    round_moves: usize,
    /// stop after this round, to resume later
    #[argh(option)]
    pause_after: Option<u32>,
    /// seed of the self-play games
    #[argh(option, default = "1")]
    seed: u32,
    /// file that the run is saved to and resumed from (300 MB)
    #[argh(option, default = "\"coach.checkpoint\".into()")]
    checkpoint: PathBuf,
    /// the largest size of the weights file
    #[argh(option, default = "2_950_000")]
    bytes: usize,
    /// weights file to write at the end
    #[argh(option, default = "\"crates/coach/weights.bin\".into()")]
    out: PathBuf,
}

/// Everything that one round hands to the next.
struct Run {
    /// The seed, the rounds and the moves in a round.
    recipe: [u64; 3],
    rounds_done: u32,
    lineages: Vec<Lineage>,
    model: Model,
}

impl Run {
    fn bytes(&mut self) -> [&mut [u8]; 5] {
        let [weights, updates] = self.model.bytes();
        let lineages = bytemuck::cast_slice_mut(&mut self.lineages);
        let recipe = bytemuck::bytes_of_mut(&mut self.recipe);
        [recipe, bytemuck::bytes_of_mut(&mut self.rounds_done), lineages, weights, updates]
    }

    /// Writes beside `path` and then renames, so an interrupted run keeps its last checkpoint.
    fn save(&mut self, path: &Path) -> io::Result<()> {
        let draft = path.with_extension("draft.checkpoint");
        let mut file = File::create(&draft)?;
        self.bytes().into_iter().try_for_each(|bytes| file.write_all(bytes))?;
        std::fs::rename(draft, path)
    }

    fn load(&mut self, path: &Path) -> io::Result<()> {
        let mut file = File::open(path)?;
        self.bytes().into_iter().try_for_each(|bytes| file.read_exact(bytes))
    }
}

pub fn run(options: Options) -> io::Result<()> {
    let dice = |round: u32| Rng::with_seed(u64::from(options.seed) << 32 | u64::from(round));
    let (model, lineages) = (Model::new(&mut dice(0))?, vec![Lineage::default(); LINEAGES]);
    let recipe = [options.seed.into(), options.rounds.into(), options.round_moves as u64];
    let (mut run, player) = (Run { recipe, rounds_done: 0, lineages, model }, Player::default());
    if options.checkpoint.exists() {
        run.load(&options.checkpoint)?;
    }
    if run.recipe != recipe {
        let ([seed, rounds, moves], path) = (run.recipe, options.checkpoint.display());
        return Err(io::Error::other(format!(
            "{path} is a run with --seed {seed} --rounds {rounds} --round-moves {moves}. \
             Give those options, or another --checkpoint."
        )));
    }

    for round in run.rounds_done + 1..=options.rounds {
        let (started, mut rng) = (Instant::now(), dice(round));
        let progress = (round - 1) as f32 / options.rounds as f32;
        let fallen = |[first, last]: [f32; 2]| first * libm::powf(last / first, progress);
        let schedule = Schedule { rate: fallen(RATE), tidiness: fallen(TIDINESS) };
        let learn = |model: &mut _, steps: &[_], lost| player.learn(model, steps, lost, schedule);
        player.play(&mut run.model, &mut run.lineages, options.round_moves, &mut rng, learn);
        run.rounds_done = round;
        run.save(&options.checkpoint)?;
        let (rounds, report) = (options.rounds, report(&player, &run.model, &mut rng));
        println!("round {round}/{rounds}, {} s: {report}", started.elapsed().as_secs());
        if options.pause_after == Some(round) {
            return Ok(());
        }
    }

    let (sample, bytes) = (options.round_moves, options.bytes);
    let file = shrink::shrink(&mut run.model, &mut run.lineages, sample, bytes);
    println!("{} bytes in {}", file.len(), options.out.display());
    std::fs::write(&options.out, file)
}

/// How a hundred games go without search.
fn report(player: &Player, model: &Model, rng: &mut Rng) -> String {
    let mut steps = Vec::new();
    let sums = [(); 100].map(|()| {
        player.play_until(model, random_spawn(0, rng), u32::MAX, rng, &mut steps);
        steps.last().map_or(0, |step| tile_sum(step.board))
    });
    let shares = [8192, 16384, 32768]
        .map(|tile| format!("{tile} in {}%", sums.iter().filter(|&&sum| sum > tile + 128).count()));
    format!("without search, {}", shares.join(", "))
}
