//! The coach as JS sees it. Results cross as JSON text.

use crate::review::Review;
use crate::{Level, Network, Solver, WEIGHTS};
use game_2048::{Board, Direction};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// Unpacks the network a part at a time, so that a page can do it between frames.
#[wasm_bindgen]
pub struct Loader {
    network: Network,
    rest: &'static [u8],
}

#[wasm_bindgen]
impl Loader {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self { network: Network::default(), rest: WEIGHTS }
    }

    /// `false` once every part is unpacked.
    pub fn advance(&mut self) -> bool {
        self.network.load_part(&mut self.rest).is_some()
    }

    /// The network lives as long as the wasm instance.
    pub fn finish(mut self) -> Engine {
        while self.advance() {}
        Engine(Solver::new(Box::leak(Box::new(self.network))))
    }
}

#[wasm_bindgen]
pub struct Engine(Solver<'static>);

#[wasm_bindgen]
impl Engine {
    /// `{ best, values }`, or `{ code, message }` if an argument is wrong.
    pub fn suggest(&mut self, cells: &[f64], level: &str) -> String {
        let board = Board::from_numbers(cells).map_err(|error| (error.code(), error.message()));
        let level = level.parse::<Level>().map_err(|message| ("bad-level", message.into()));
        match board.and_then(|board| Ok(self.0.suggest(&board, level?))) {
            Ok(advice) => {
                let [up, right, down, left] = advice.0;
                let values = json!({ "up": up, "right": right, "down": down, "left": left });
                json!({ "best": advice.best().map(Direction::name), "values": values })
            }
            Err((code, message)) => json!({ "code": code, "message": message }),
        }
        .to_string()
    }
}

#[wasm_bindgen]
pub struct Reviewer(Review);

#[wasm_bindgen]
impl Reviewer {
    /// `turns` is what the game's `Seat::turns` gives.
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, turns: &[u8]) -> Result<Reviewer, JsError> {
        let (mut boards, mut moves) = (Vec::new(), Vec::new());
        let mut board = Board::empty(size)?;
        for turn in turns.chunks(size * size + 1) {
            let ranks = turn.iter().take(size * size).enumerate();
            ranks.for_each(|(index, &rank)| board.set(index, rank));
            boards.push(board);
            moves.extend(turn.get(size * size).map(|&code| Direction::ALL[usize::from(code & 3)]));
        }
        Ok(Self(Review::new(boards, moves)))
    }

    pub fn advance(&mut self, engine: &mut Engine) -> bool {
        self.0.advance(&mut engine.0)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    pub fn report(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.report())?)
    }
}
