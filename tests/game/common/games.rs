//! Games to test with. The app's tests use them too.

use game_2048::{Board, Cause, Direction, Game, Options};
use serde_json::Value;

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn numbers(array: &Value) -> Vec<u64> {
    array.as_array().unwrap().iter().map(|number| number.as_u64().unwrap()).collect()
}

pub fn board(values: &[u64]) -> Board {
    Board::from_values(values).unwrap()
}

pub fn cells(game: &Game) -> Vec<u64> {
    game.board().values().collect()
}

pub fn fresh(size: usize, seed: &str) -> Game {
    Game::new(size, &Options::seeded(seed)).unwrap()
}

pub fn load(text: &str) -> Game {
    Game::load(text, &Options::seeded("test")).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn refusal(text: &str) -> Cause {
    Game::load(text, &Options::default()).err().unwrap_or_else(|| panic!("{text:?} opened")).cause
}

/// Plays the four directions in turn, until the game has `moves` moves or is over.
pub fn cycle(mut game: Game, moves: u64) -> Game {
    for direction in Direction::ALL.into_iter().cycle() {
        if game.moves() >= moves || (game.slide(direction).is_none() && game.is_over()) {
            break;
        }
    }
    game
}

pub fn random_game(rng: &mut fastrand::Rng) -> Game {
    let seed: String = (0..rng.usize(..12))
        .map(|_| rng.choice(['a', 'Z', '9', '-', '_', ' ', '汉', '🎲', '"', '\n']).unwrap())
        .collect();
    let options = Options { seed, goal: Some(8 << rng.u32(..38)) };
    let size = rng.usize(3..=8);
    let mut game = match rng.bool() {
        true => Game::new(size, &options),
        false => Game::load(&format!("{:?}", random_values(rng, size)), &options),
    }
    .unwrap();
    for _ in 0..rng.usize(..700) {
        game.slide(Direction::ALL[rng.usize(..4)]);
    }
    for _ in 0..rng.usize(..3) * rng.usize(..9) {
        game.undo();
    }
    game
}

/// Tiles of a few neighbouring values, so that there is plenty to merge.
pub fn random_values(rng: &mut fastrand::Rng, size: usize) -> Vec<u64> {
    let (lowest, gaps) = (rng.u32(1..=38), rng.u8(..200));
    let mut tile = |at| if at > 0 && rng.u8(..) < gaps { 0 } else { 1 << (lowest + rng.u32(..3)) };
    (0..size * size).map(&mut tile).collect()
}

/// 256 in three moves, after the first. Records are kept for ever, so it never changes.
pub const PUZZLE_RECORD: &str = "g48v2biBEIAAAAAAAAAAADGHGCBAADBADbdPGRCB";

/// The cells and the score after each move.
pub fn boards(game: &Game) -> Vec<(Vec<u64>, u64)> {
    let mut game = game.clone();
    let at = |cursor| {
        game.seek(cursor);
        (cells(&game), game.score())
    };
    (0..=600).map(at).collect()
}
