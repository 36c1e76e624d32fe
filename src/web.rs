//! `Game` as JS sees it. `www/types/game.d.ts` documents this interface.

use crate::board::Board;
use crate::error::{Cause, Error, Result};
use crate::game::Game;
use crate::js;
use crate::spawn::seed_from;
use crate::state::{Change, State};
use wasm_bindgen::prelude::*;

// A state crosses in one call. Through serde, which makes a call for each field, `slide()` costs
// twice as much, and a program that plays by itself spends its time here.
#[wasm_bindgen(raw_module = "#objects")]
#[rustfmt::skip]
extern "C" {
    #[wasm_bindgen(js_name = newState)]
    fn new_state(
        size: usize, seed: &str, goal: f64, cells: &[f64], score: f64, moves: f64, won: bool,
        over: bool, assisted: bool, can_undo: bool, can_redo: bool, moved: bool, paths: &[u8],
        spawn: Option<u8>,
    ) -> JsValue;

    #[wasm_bindgen(js_name = newPreview)]
    fn new_preview(cells: &[f64], points: f64, moved: bool) -> JsValue;

    #[wasm_bindgen(js_name = newError)]
    fn new_error(code: &str, message: &str) -> JsValue;
}

/// A panic is logged, and then reaches the caller as a `WebAssembly.RuntimeError`.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        new_error(error.code(), &error.message())
    }
}

/// It names every field, so that a new one does not compile until it crosses too.
#[rustfmt::skip]
fn state(game: &Game, change: Change) -> JsValue {
    let State {
        size, seed, goal, cells, score, moves, won, over, assisted, can_undo, can_redo, moved,
        paths, spawn,
    } = State::new(game, change);
    let cells: Vec<_> = cells.into_iter().map(|value| value as f64).collect();
    let paths: Vec<_> = paths.iter().flat_map(|path| [path.from as u8, path.to as u8]).collect();
    new_state(
        size, &seed, goal as f64, &cells, score as f64, moves as f64, won, over, assisted, can_undo,
        can_redo, moved, &paths, spawn.map(|tile| tile.index as u8),
    )
}

/// A slide with no new tile and no game, which is how a program looks ahead without cheating.
#[wasm_bindgen]
pub fn preview(mut cells: Vec<f64>, direction: &JsValue) -> Result<JsValue> {
    let mut board = Board::from_numbers(&cells)?;
    let points = board.slide(js::direction(direction)?, |_| {});
    cells.iter_mut().zip(board.values()).for_each(|(cell, value)| *cell = value as f64);
    Ok(new_preview(&cells, points.unwrap_or(0) as f64, points.is_some()))
}

#[wasm_bindgen]
#[doc(hidden)]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn js_new(options: &JsValue) -> Result<Game> {
        js::options(options)?.start(&seed_from(js::random()))
    }

    #[wasm_bindgen(js_name = slide)]
    pub fn js_slide(&mut self, direction: &JsValue) -> Result<JsValue> {
        let step = self.slide(js::direction(direction)?);
        Ok(state(self, step.into()))
    }

    #[wasm_bindgen(getter = state)]
    pub fn js_state(&self) -> JsValue {
        state(self, Change::None)
    }

    #[wasm_bindgen(js_name = load)]
    pub fn js_load(text: &JsValue, options: &JsValue) -> Result<Game> {
        let text = text.as_string().ok_or(Cause::NoText)?;
        js::seed_and_goal(options)?.load(&text, &seed_from(js::random()))
    }

    #[wasm_bindgen(js_name = undo)]
    pub fn js_undo(&mut self) -> JsValue {
        let change = if self.undo() { Change::Undo } else { Change::None };
        state(self, change)
    }

    #[wasm_bindgen(js_name = redo)]
    pub fn js_redo(&mut self) -> JsValue {
        let step = self.redo();
        state(self, step.into())
    }

    #[wasm_bindgen(getter = record)]
    pub fn js_record(&self) -> String {
        self.record()
    }
}
