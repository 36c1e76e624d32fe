mod browser;
mod database;
#[path = "../../../../../tests/game/common/mod.rs"]
mod shared;

pub use browser::*;
use game_2048::Game;
pub use shared::*;

/// Left wins and, whatever appears, ends the game.
pub const LAST_MOVE: &str = "128 128 8 / 16 32 64 / 8 16 32";

pub fn summary_of(game: &game_2048_app::PastGame) -> game_2048_app::saves::Summary {
    game_2048_app::saves::Summary::parse(&game.key).unwrap()
}

pub fn link_to(record: &str) -> String {
    format!("/#game-2048={record}")
}

/// The record of a game of 40 moves.
pub fn film() -> String {
    cycle(fresh(4, "film"), 40).record()
}

/// A friend plays today's daily game for this many moves, and sends the result.
pub fn friends_daily(moves: u64) -> (String, Game) {
    let mut friend = Memory::default().tab();
    friend.send(game_2048_app::Command::Daily);
    let game = friend.play(moves);
    (friend.links()[0].clone(), game)
}
