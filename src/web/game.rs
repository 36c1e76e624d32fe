//! `Game` as JS sees it. `www/types/game.d.ts` documents this interface.

use super::arguments;
use crate::error::{Cause, Error, Result};
use crate::game::{Game, Step};
use crate::spawn::seed_from;
use wasm_bindgen::prelude::*;

// One call for a whole state is what keeps `slide()` near the cost of a move in the original game.
#[wasm_bindgen(raw_module = "#objects")]
#[rustfmt::skip]
extern "C" {
    #[wasm_bindgen(js_name = newState)]
    fn new_state(
        size: usize, seed: &str, goal: f64, ranks: &[u8], score: f64, moves: f64, won: bool,
        over: bool, assisted: bool, can_undo: bool, can_redo: bool, moved: bool, step: &[u8],
    ) -> JsValue;

    #[wasm_bindgen(js_name = newError)]
    fn new_error(code: &str, message: &str) -> JsValue;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        new_error(error.code(), &error.message())
    }
}

/// Off every board.
const NO_CELL: u8 = u8::MAX;

fn state(game: &Game, moved: bool, step: Option<Step>) -> JsValue {
    let mut cells = Vec::new();
    if let Some(Step { paths, spawn }) = step {
        cells.reserve(2 * paths.len() + 1);
        cells.push(if game.is_puzzle() { NO_CELL } else { spawn.index as u8 });
        cells.extend(paths.iter().flat_map(|path| [path.from as u8, path.to as u8]));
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
        moved,
        &cells,
    )
}

#[wasm_bindgen]
#[doc(hidden)]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn js_new(options: &JsValue) -> Result<Game> {
        arguments::options(options)?.start(&seed_from(arguments::random()))
    }

    #[wasm_bindgen(js_name = load)]
    pub fn js_load(text: &JsValue, options: &JsValue) -> Result<Game> {
        let text = text.as_string().ok_or(Cause::NoText)?;
        arguments::seed_and_goal(options)?.load(&text, &seed_from(arguments::random()))
    }

    #[wasm_bindgen(js_name = slide)]
    pub fn js_slide(&mut self, direction: &JsValue) -> Result<JsValue> {
        let step = self.slide(arguments::direction(direction)?);
        Ok(state(self, step.is_some(), step))
    }

    #[wasm_bindgen(js_name = undo)]
    pub fn js_undo(&mut self) -> JsValue {
        let moved = self.undo();
        state(self, moved, None)
    }

    #[wasm_bindgen(js_name = redo)]
    pub fn js_redo(&mut self) -> JsValue {
        let step = self.redo();
        state(self, step.is_some(), step)
    }

    #[wasm_bindgen(getter = state)]
    pub fn js_state(&self) -> JsValue {
        state(self, false, None)
    }

    #[wasm_bindgen(getter = record)]
    pub fn js_record(&self) -> String {
        self.record()
    }
}
