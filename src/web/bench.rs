//! What JS cannot otherwise time, for `npm run bench`. Not in the shipped build.

use crate::board::Direction;
use crate::error::Result;
use crate::game::{Game, Options};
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

/// Goes to a move of the history, as a replay's scrubber does.
#[wasm_bindgen]
pub fn seek(game: &mut Game, cursor: usize) {
    game.seek(cursor);
}
