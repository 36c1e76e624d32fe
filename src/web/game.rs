//! `Game` as JS sees it. `www/types/game.d.ts` documents this interface.

use super::{arguments, to_js};
use crate::error::{Cause, Error, Result};
use crate::game::Game;
use crate::spawn::seed_from;
use crate::state::{Change, State};
use wasm_bindgen::prelude::*;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message());
        js_sys::Reflect::set(&thrown, &"code".into(), &error.code().into())
            .expect("it is an object");
        thrown.into()
    }
}

fn state(game: &Game, change: Change) -> JsValue {
    to_js(&State::new(game, change))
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
        Ok(state(self, step.into()))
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

    #[wasm_bindgen(getter = state)]
    pub fn js_state(&self) -> JsValue {
        state(self, Change::None)
    }

    #[wasm_bindgen(getter = record)]
    pub fn js_record(&self) -> String {
        self.record()
    }
}
