//! The controller as `www/element/shim.js` sees it.

use super::arguments;
use crate::board::Direction;
use crate::bridge::{FromJs, Json, ToJson};
use crate::controller::{self, Command, GameOptions, Key, Page, Setup};
use crate::error::{Error, Result};
use crate::saves::Storage;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

thread_local! {
    static PAGE: OnceCell<Rc<Page>> = const { OnceCell::new() };
}

fn to_js(value: &dyn ToJson) -> JsValue {
    let mut json = Json::default();
    value.write(&mut json);
    js_sys::JSON::parse(&json.0).unwrap_or_default()
}

impl FromJs for Direction {
    fn read(value: &JsValue, fault: &mut Option<Error>) -> Self {
        arguments::direction(value).map_err(|error| *fault = Some(error)).unwrap_or(Self::Up)
    }
}

impl FromJs for GameOptions {
    fn read(value: &JsValue, fault: &mut Option<Error>) -> Self {
        arguments::options(value).map_err(|error| *fault = Some(error)).unwrap_or_default()
    }
}

/// What it throws is a `Refusal`.
#[wasm_bindgen]
pub struct Controller(controller::Controller);

#[wasm_bindgen]
impl Controller {
    /// `storage` is absent where the page may not use it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
        storage: Option<web_sys::Storage>,
        now: f64,
    ) -> Result<Controller, JsValue> {
        let new_page = || {
            let storage = storage.map(|disk| Storage::on(Box::new(disk)));
            Page::new(storage.unwrap_or_default(), Box::new(arguments::random))
        };
        let page = PAGE.with(|page| page.get_or_init(new_page).clone());
        let arrive = |setup| controller::Controller::new(page, setup, now as u64);
        Setup::from_js(setup).and_then(arrive).map(Self).map_err(|error| to_js(&error))
    }

    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
        now: f64,
    ) -> Result<JsValue, JsValue> {
        match Command::from_js(command).and_then(|command| self.0.apply(command, now as u64)) {
            Ok(update) => Ok(to_js(&update)),
            Err(error) => Err(to_js(&error)),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Update | null")]
    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
        now: f64,
    ) -> JsValue {
        to_js(&Key::from_js(key).ok().and_then(|key| self.0.press(&key, now as u64)))
    }

    pub fn record(&self) -> String {
        self.0.shown().record()
    }

    pub fn turns(&self, games_ago: usize) -> Vec<u8> {
        self.0.turns(games_ago).unwrap_or_default()
    }
}
