//! What the tests share.

use fastrand::Rng;
use game_2048::{Board, Direction, Game, Options};
use game_2048_coach::bitboard::Slides;
use game_2048_coach::home::Home;
use game_2048_coach::report::GameReport;
use game_2048_coach::review::Review;
use game_2048_coach::transcript::Transcript;
use game_2048_coach::{
    Level, Network, SMALL_WEIGHTS, SmallNetwork, Solver, TEACHER_WEIGHTS, Teacher, WEIGHTS,
};
use game_2048_train::{PlayedGame, Pupil, School};
use std::sync::LazyLock;

pub const GOAL: u8 = 11;

pub static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_weights(WEIGHTS).unwrap());
static TEACHER: LazyLock<Teacher> =
    LazyLock::new(|| Teacher::from_weights(TEACHER_WEIGHTS).unwrap());
static SMALL: LazyLock<SmallNetwork> =
    LazyLock::new(|| SmallNetwork::read(&mut &SMALL_WEIGHTS[..]).unwrap());
static SLIDES: LazyLock<Slides> = LazyLock::new(Slides::default);

pub fn solver() -> Solver<'static> {
    let mut solver = Solver::new(&TEACHER, Some(&NETWORK));
    solver.small = Some(&SMALL);
    solver
}

/// As on a site that lacks the expert's file.
pub fn solver_without_expert() -> Solver<'static> {
    Solver::new(&TEACHER, None)
}

pub fn pupil(school: School) -> Pupil<'static> {
    Pupil::new(&SLIDES, school)
}

/// A pupil's game without help. The number picks the corner and the dice.
pub fn game_alone(pupil: Pupil, number: usize) -> PlayedGame {
    pupil.play(Home::numbered(number), &mut Rng::with_seed(number as u64), |_, _| None)
}

pub fn board(position: &str) -> Board {
    *Game::load(position, &Options::seeded("any")).unwrap().board()
}

pub fn random_board(rng: &mut Rng, size: usize, top: u8) -> Board {
    let (mut board, gaps) = (Board::empty(size).unwrap(), rng.u8(..150));
    for index in 0..size * size {
        board.set(index, if rng.u8(..) < gaps { 0 } else { top - rng.u8(..top.min(7)) });
    }
    board
}

/// The coach's own game.
pub fn play(size: usize, seed: &str, moves: usize, level: Level) -> Game {
    play_on(Game::new(size, &Options::seeded(seed)).unwrap(), moves, level)
}

pub fn play_on(mut game: Game, moves: usize, level: Level) -> Game {
    let mut solver = solver();
    while game.cursor() < moves && !game.is_over() {
        game.slide(solver.suggest(game.board(), level).best().unwrap());
    }
    game
}

/// The board before each move, and the last board.
pub fn boards_of(game: &Game) -> Vec<Board> {
    let mut game = game.clone();
    game.seek(0);
    let first = *game.board();
    [first].into_iter().chain(std::iter::from_fn(|| game.redo().map(|_| *game.board()))).collect()
}

pub fn finish(game: Transcript) -> GameReport {
    let (mut review, mut solver) = (Review::new(game), solver());
    while review.advance(&mut solver) {}
    review.report()
}

pub fn review(boards: &[Board], moves: &[Direction]) -> GameReport {
    finish(Transcript::new(boards, moves, GOAL).unwrap())
}

/// Blocks that no table publishes: a snake, another order in a square's corner, and a smaller twin.
pub const OWN_ENDGAMES: [&str; 3] = [
    "16384 8192 4096 2048 / 128 256 512 1024 / 2 2 2 4 / . . 2 2",
    "2 . 2 2 / . 4 128 256 / 2 512 2048 4096 / . 1024 8192 16384",
    ". . 2 2 / 2 2 2 4 / 512 256 128 64 / 1024 2048 4096 8192",
];
