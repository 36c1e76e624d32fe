//! The plain objects that JS receives, built by `objects.js`.

use crate::error::Error;
use crate::game::{Game, Step};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/objects.js")]
#[rustfmt::skip]
extern "C" {
    #[wasm_bindgen(js_name = state)]
    fn new_state(
        size: usize, seed: &str, goal: f64, ranks: &[u8], score: f64, moves: f64, won: bool,
        over: bool, assisted: bool, can_undo: bool, can_redo: bool, moved: bool, step: &[u8],
    ) -> JsValue;

    pub fn view(
        state: JsValue, best: f64, notice: &str, replaying: bool, ranked: bool, win_prompt: bool,
        to_beat: f64, cursor: usize, length: usize,
    ) -> JsValue;

    #[wasm_bindgen(js_name = pastGame)]
    pub fn past_game(
        key: &str, current: bool, save: &str, time: f64, size: usize, score: f64, top: u8,
        over: bool, assisted: bool, ranked: bool,
    ) -> JsValue;

    #[wasm_bindgen(js_name = error)]
    fn new_error(message: &str, code: &str, details: &str) -> JsValue;
}

/// What a call did to the board.
pub enum Change {
    None,
    Slide(Step),
    /// Another board, reached by no single move.
    Jump,
}

impl From<Option<Step>> for Change {
    fn from(step: Option<Step>) -> Self {
        step.map_or(Self::None, Self::Slide)
    }
}

impl From<bool> for Change {
    fn from(jumped: bool) -> Self {
        if jumped { Self::Jump } else { Self::None }
    }
}

pub fn state(game: &Game, change: Change) -> JsValue {
    let mut step = Vec::with_capacity(2 * game.board().ranks().len() + 1);
    if let Change::Slide(Step { paths, spawn }) = &change {
        step.push(spawn.index as u8);
        for path in paths {
            step.push(path.from as u8);
            step.push(path.to as u8);
        }
    }
    new_state(
        game.board().size(),
        game.seed(),
        game.goal() as f64,
        game.board().ranks(),
        game.score() as f64,
        game.moves() as f64,
        game.is_won(),
        game.is_over(),
        game.is_assisted(),
        game.can_undo(),
        game.can_redo(),
        !matches!(change, Change::None),
        &step,
    )
}

/// An `Error` with the `code` and `details` that a translation needs.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        new_error(&error.message(), error.code(), &error.details)
    }
}
