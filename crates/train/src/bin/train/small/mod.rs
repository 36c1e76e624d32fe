//! Solves 3×3 exactly, fits the small network to that, and writes `small.bin`. The same options give
//! the same file.

mod model;
mod solution;

use argh::FromArgs;
use fastrand::Rng;
use game_2048::{Game, Options as GameOptions};
use game_2048_coach::bitboard::Bitboard;
use game_2048_coach::small::grid::{points_made, slides, spots, tile_sum, view};
use game_2048_coach::small::{MOST_POINTS, SmallNetwork};
use game_2048_coach::{Level, Solver, TEACHER_WEIGHTS, Teacher};
use model::Model;
use solution::Solution;
use std::path::PathBuf;

/// It falls from the first to the second in the course of a run.
const RATE: [f32; 2] = [0.03, 0.000_5];
const GAMES_A_ROUND: usize = 1500;
const LESSONS_A_ROUND: usize = 20_000_000;
/// How often a move is random, a game at a time. Slips bring the boards that people make.
const SLIPS: [f32; 5] = [0.0, 0.005, 0.02, 0.08, 0.3];

/// Solve 3×3, and train its judge.
#[derive(FromArgs)]
#[argh(subcommand, name = "small")]
pub struct Options {
    /// rounds of new games and of learning
    #[argh(option, default = "30")]
    rounds: usize,
    /// the largest size of the weights file
    #[argh(option, default = "295_000")]
    bytes: usize,
    /// games in which to measure the result against perfect play
    #[argh(option, default = "100")]
    trials: usize,
    /// weights file to write
    #[argh(option, default = "\"crates/coach/small.bin\".into()")]
    out: PathBuf,
}

/// Plays games, and notes the true shortfall after every move that was open.
fn gather(
    solution: &Solution,
    ceilings: &[f32],
    model: &Model,
    rng: &mut Rng,
    lessons: &mut Vec<(Bitboard, f32)>,
) {
    let spawn = |board, rng: &mut Rng| {
        let two = spots(board).nth(rng.usize(..spots(board).count())).unwrap_or(0);
        board | two << u32::from(rng.u32(..10) == 0)
    };
    for (game, slips) in SLIPS.into_iter().cycle().take(GAMES_A_ROUND).enumerate() {
        let mut after = Some(spawn(0, rng));
        while let Some(board) = after.map(|after| spawn(after, rng)) {
            let is_slip = rng.f32() < slips;
            let moves = slides(&solution.table, board).into_iter().flatten().map(|slide| {
                let worth = points_made(slide.board) as f32 + solution.points(slide.board);
                let shortfall = (ceilings[tile_sum(slide.board) / 2] - worth) / MOST_POINTS as f32;
                lessons.push((slide.board, shortfall));
                // Every other game is the network's own, which leads to the boards that it overrates.
                let cost = if game % 2 == 0 { shortfall } else { model.shortfall(slide.board) };
                (if is_slip { rng.f32() } else { cost }, slide.board)
            });
            after = moves.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, after)| after);
        }
    }
}

fn train(solution: &Solution, options: &Options) -> Vec<u8> {
    let (mut rng, ceilings, mut lessons) = (Rng::with_seed(1), solution.ceilings(), Vec::new());
    let mut model = Model::new(&mut rng);
    for round in 0..options.rounds {
        gather(solution, &ceilings, &model, &mut rng, &mut lessons);
        rng.shuffle(&mut lessons);
        let rate = RATE[0] * libm::powf(RATE[1] / RATE[0], round as f32 / options.rounds as f32);
        for &(after, shortfall) in lessons.iter().cycle().take(LESSONS_A_ROUND) {
            model.learn(after, shortfall, rate);
        }
        let errors = lessons[..10_000]
            .iter()
            .map(|&(after, shortfall)| (model.shortfall(after) - shortfall).abs());
        println!(
            "round {}: off by {:.1} points",
            round + 1,
            errors.sum::<f32>() * MOST_POINTS as f32 / 1e4
        );
    }
    model.file(&ceilings, options.bytes)
}

/// What its moves give away beside perfect play, in a game. That varies far less than a score.
fn mean_loss(solution: &Solution, network: &SmallNetwork, level: Level, games: usize) -> f32 {
    let teacher = Teacher::from_weights(TEACHER_WEIGHTS).expect("the tests read this file");
    let (mut solver, mut loss) = (Solver::new(&teacher, None), 0.0);
    solver.small = Some(network);
    for number in 0..games {
        let mut game =
            Game::new(3, &GameOptions::seeded(&format!("tune-{number}"))).expect("3 is a size");
        while let Some(played) = solver.suggest(game.board(), level).best() {
            let values = solution.values(view(game.board()).expect("play reaches it"));
            loss += values.into_iter().flatten().fold(0.0, f32::max)
                - values[played as usize].unwrap_or(0.0);
            game.slide(played);
        }
    }
    loss / games as f32
}

pub fn run(options: Options) -> std::io::Result<()> {
    let solution = Solution::find();
    let perfect = solution.mean_score();
    println!("{} boards solved: perfect play averages {perfect:.1}", solution.boards());
    let file = train(&solution, &options);
    println!("{} bytes in {}", file.len(), options.out.display());
    std::fs::write(&options.out, &file)?;
    let network = SmallNetwork::read(&mut &file[..]).expect("it was just written");
    for level in [Level::Quick, Level::Normal] {
        let loss = mean_loss(&solution, &network, level, options.trials);
        println!(
            "{level:?} gives away {loss:.0} points a game: {:.1}% of perfect",
            100.0 * (1.0 - loss / perfect)
        );
    }
    Ok(())
}
