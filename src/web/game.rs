//! `Game` as JS sees it. `www/types/game.d.ts` documents this interface.

use super::arguments;
use super::objects::{Change, state};
use crate::error::Result;
use crate::game::Game;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[doc(hidden)]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn js_new(options: &JsValue) -> Result<Game> {
        Self::new(arguments::size(options)?, &arguments::options(options)?)
    }

    #[wasm_bindgen(js_name = load)]
    pub fn js_load(text: &JsValue, options: &JsValue) -> Result<Game> {
        Self::load(&arguments::text(text)?, &arguments::options(options)?)
    }

    #[wasm_bindgen(js_name = slide)]
    pub fn js_slide(&mut self, direction: &JsValue) -> Result<JsValue> {
        let change = self.slide(arguments::direction(direction)?).into();
        Ok(state(self, change))
    }

    #[wasm_bindgen(js_name = undo)]
    pub fn js_undo(&mut self) -> JsValue {
        let change = self.undo().into();
        state(self, change)
    }

    #[wasm_bindgen(js_name = redo)]
    pub fn js_redo(&mut self) -> JsValue {
        let change = self.redo().into();
        state(self, change)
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
