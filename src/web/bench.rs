//! What JS cannot otherwise time, for `npm run bench`. Not in the shipped build.

use crate::board::Direction;
use crate::error::Result;
use crate::game::{Game, Options};
use crate::saves::{GameId, Origin, Save, Summary};
use crate::spawn::Spawner;
use wasm_bindgen::prelude::*;

/// Plays random 4×4 games until `moves` moves have changed a board. Returns the points scored.
#[wasm_bindgen(js_name = randomPlay)]
pub fn random_play(moves: u32) -> Result<f64> {
    let (dice, mut throws) = (Spawner::new("bench"), 0u64);
    let (mut played, mut points) = (0, 0);
    while played < moves {
        let mut game = Game::new(4, &Options { seed: throws.to_string(), goal: None })?;
        // The directions that have failed since the last move. All four end the game.
        let mut blocked = 0;
        while blocked != 0b1111 && played < moves {
            throws += 1;
            let direction = Direction::ALL[(dice.draw(throws) & 3) as usize];
            if game.play(direction) {
                (played, blocked) = (played + 1, 0);
            } else {
                blocked |= 1 << direction as u8;
            }
        }
        points += game.score();
    }
    Ok(points as f64)
}

/// Makes the daily puzzle of a day since 1970. Returns its goal.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(day: u32) -> f64 {
    crate::saves::daily_puzzle(day.into()).goal() as f64
}

/// Goes to a move of the history, as a replay's scrubber does.
#[wasm_bindgen]
pub fn seek(game: &mut Game, cursor: usize) {
    game.seek(cursor);
}

/// An export of this many games. For speed, every hundredth has the same moves.
///
/// Their summaries say 4×4, so that a result there is placed among them all.
#[wasm_bindgen(js_name = exportOf)]
pub fn export_of(games: usize, moves: usize) -> Result<String> {
    let mut played = Vec::new();
    for number in 0..100 {
        let mut game = Game::new(6, &Options::seeded(&format!("export-{number:03}")))?;
        for direction in Direction::ALL.into_iter().cycle() {
            if game.cursor() == moves || (!game.play(direction) && game.is_over()) {
                break;
            }
        }
        played.push(game);
    }
    let line = |(number, game): (usize, &Game)| {
        let id = GameId::from_text(&number.to_string());
        let summary = Summary::new(id, Origin::Fresh, game, 60_000 * number as u64);
        Save::new(Summary { is_played: true, size: 4, ..summary }, game).text + "\n"
    };
    let lines: String = played.iter().cycle().take(games).enumerate().map(line).collect();
    Ok(format!("game-2048-export 2\n{lines}end\n"))
}
