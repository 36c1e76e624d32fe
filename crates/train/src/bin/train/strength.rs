//! Measures how well the coach plays, with the real game's rules and spawns.

use argh::FromArgs;
use game_2048::{Game, Options, face_value};
use game_2048_coach::{
    Level, Network, SMALL_WEIGHTS, SmallNetwork, Solver, TEACHER_WEIGHTS, Teacher, WEIGHTS,
};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

/// Play whole games and print the mean score with its standard error.
#[derive(FromArgs)]
#[argh(subcommand, name = "strength")]
pub struct Settings {
    /// quick, normal, deep or teach
    #[argh(option, default = "Level::Quick")]
    level: Level,
    /// number of games
    #[argh(option, default = "300")]
    games: usize,
    /// game N has the seed "<seeds>-N"; tune on other seeds than the default
    #[argh(option, default = "\"strength\".into()")]
    seeds: String,
    /// side of the board
    #[argh(option, default = "4")]
    size: usize,
    /// stop each game after this many moves
    #[argh(option, default = "u64::MAX")]
    moves: u64,
    /// print each game's record, to replay or to compare
    #[argh(switch)]
    records: bool,
    /// threads
    #[argh(option, default = "2")]
    threads: usize,
    /// a weights file to try in place of the shipped one
    #[argh(option)]
    weights: Option<PathBuf>,
}

pub fn run(settings: Settings) -> Result<(), Box<dyn std::error::Error>> {
    let file = settings.weights.as_ref().map_or(Ok(WEIGHTS.to_vec()), std::fs::read)?;
    let network = Network::from_weights(&file).ok_or("that is not a weights file")?;
    let teacher = Teacher::from_weights(TEACHER_WEIGHTS).ok_or("the teacher's file is broken")?;
    let small = SmallNetwork::read(&mut &SMALL_WEIGHTS[..]).ok_or("the small network is broken")?;
    let starts = (0..settings.games)
        .map(|number| {
            Game::new(settings.size, &Options::seeded(&format!("{}-{number}", settings.seeds)))
        })
        .collect::<Result<Vec<_>, _>>()?;

    let (next, started) = (AtomicUsize::new(0), Instant::now());
    let play_some = || {
        let (mut solver, mut finished) = (Solver::new(&teacher, Some(&network)), Vec::new());
        solver.small = Some(&small);
        while let Some(mut game) = starts.get(next.fetch_add(1, Relaxed)).cloned() {
            while game.moves() < settings.moves
                && let Some(best) = solver.suggest(game.board(), settings.level).best()
            {
                game.slide(best);
            }
            let mut tiles: Vec<u64> = game.board().values().filter(|&tile| tile >= 256).collect();
            tiles.sort_by(|a, b| b.cmp(a));
            eprintln!("{}: {} points, ending with {tiles:?}", game.seed(), game.score());
            if settings.records {
                println!("{}", game.record());
            }
            finished.push(game);
        }
        finished
    };
    let games: Vec<Game> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..settings.threads).map(|_| scope.spawn(play_some)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a thread panicked")).collect()
    });

    let mean = |of: &dyn Fn(&Game) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    let estimate = |of: &dyn Fn(&Game) -> f64| {
        let middle = mean(of);
        let variance = mean(&|game| (of(game) - middle).powi(2));
        (middle, (variance / (games.len() as f64 - 1.0)).sqrt())
    };
    let (score, error) = estimate(&|game| game.score() as f64);
    let reached = |rank| {
        let (share, error) = estimate(&|game| f64::from(game.board().top_rank() >= rank));
        format!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * error)
    };
    let moves = mean(&|game| game.moves() as f64) * games.len() as f64;
    println!(
        "{:?}, {} games: mean {score:.0} ± {error:.0}, 16384 in {}, 32768 in {}, 65536 in {}, {:.3} ms a move",
        settings.level,
        games.len(),
        reached(14),
        reached(15),
        reached(16),
        started.elapsed().as_secs_f64() * 1000.0 * settings.threads as f64 / moves,
    );
    if settings.size == 4 {
        print_stages(&games);
    }
    Ok(())
}

/// On the way to 65536, each of these tiles must be built beside all the larger ones.
fn print_stages(games: &[Game]) {
    let mut left: Vec<_> = games.iter().map(Game::board).collect();
    println!("| Building | Games | Lost there |\n| --- | --- | --- |");
    for rank in (9..=15).rev().chain([16]) {
        let before = left.len();
        left.retain(|board| board.top_rank() >= 16 || board.ranks().contains(&rank));
        println!("| {} | {before} | {} |", face_value(rank), before - left.len());
    }
}
