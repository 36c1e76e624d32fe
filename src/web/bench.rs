//! Random play inside wasm, for `npm run bench`. Not in the shipped build.

use crate::spawn::Spawner;
use crate::text::decimal;
use crate::{Direction, Game, Options, Result};
use wasm_bindgen::prelude::*;

/// Plays random 4×4 games until `moves` moves have changed a board. Returns the points scored.
#[wasm_bindgen(js_name = randomPlay)]
pub fn random_play(moves: u32) -> Result<f64> {
    let (dice, mut throws) = (Spawner::new("bench"), 0);
    let (mut played, mut points) = (0, 0);
    while played < moves {
        let mut game = Game::new(4, &Options { seed: decimal(throws), goal: None })?;
        // The directions that have failed since the last move. All four end the game.
        let mut blocked = 0;
        while blocked != 0b1111 && played < moves {
            throws += 1;
            let direction = Direction::ALL[(dice.draw(throws) & 3) as usize];
            if game.play(direction, None).is_some() {
                (played, blocked) = (played + 1, 0);
            } else {
                blocked |= 1 << direction as u8;
            }
        }
        points += game.score();
    }
    Ok(points as f64)
}
