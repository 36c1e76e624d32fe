//! The controller as `www/element/shim.js` sees it. It throws a `Refusal`, or a `Need` of the database.

use super::arguments;
use crate::board::Direction;
use crate::bridge::FromJs;
use crate::controller::{self, AttributeName, Command, GameOptions, Key, Page, Setup, embed};
use crate::error::Result;
use crate::saves::{self, Answer, Halt, Now, Storage};
use serde::Serialize;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

thread_local! {
    static PAGE: OnceCell<Rc<Page>> = const { OnceCell::new() };
}

#[wasm_bindgen(typescript_custom_section)]
const REFUSAL: &str = "export type Refusal = { code: string; message: string; details: string[] };";

/// Plain objects and arrays, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect("no number is above `MAX_EXACT`")
}

fn answer(result: Result<impl Serialize, impl Serialize>) -> Result<JsValue, JsValue> {
    result.map(|value| to_js(&value)).map_err(|error| to_js(&error))
}

/// For what no script of the page can set.
fn trusted<T: FromJs>(value: &JsValue) -> T {
    T::read(value).expect("tsc allows no other value")
}

impl FromJs for Direction {
    fn read(value: &JsValue) -> Result<Self> {
        arguments::direction(value)
    }
}

impl FromJs for GameOptions {
    fn read(value: &JsValue) -> Result<Self> {
        arguments::options(value)
    }
}

impl FromJs for AttributeName {
    fn read(value: &JsValue) -> Result<Self> {
        Ok(Self::from_text(&String::read(value)?).expect("tsc allows no other name"))
    }
}

#[wasm_bindgen]
pub struct Controller(controller::Controller);

#[wasm_bindgen]
impl Controller {
    /// `storage` is absent where the page may not use it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
        storage: Option<web_sys::Storage>,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> Result<Controller, JsValue> {
        let new_page = || {
            let storage = storage.map(|disk| Storage::on(Box::new(disk)));
            Page::new(storage.unwrap_or_default(), Rc::new(arguments::random))
        };
        let page = PAGE.with(|page| page.get_or_init(new_page).clone());
        let arrive = |setup| controller::Controller::new(page, setup, trusted(now));
        Setup::read(setup).and_then(arrive).map(Self).map_err(|error| to_js(&error))
    }

    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> Result<JsValue, JsValue> {
        answer(
            Command::read(command)
                .map_err(Halt::from)
                .and_then(|command| self.0.apply(command, trusted(now))),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "Update | null")]
    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> JsValue {
        to_js(&Key::read(key).ok().and_then(|key| self.0.press(&key, trusted(now))))
    }

    pub fn supply(&self, #[wasm_bindgen(unchecked_param_type = "Answer[]")] answers: &JsValue) {
        self.0.supply(trusted::<Vec<Answer>>(answers));
    }

    #[wasm_bindgen(js_name = exportPart, unchecked_return_type = "ExportPart")]
    pub fn export_part(
        &self,
        after: Option<f64>,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> Result<JsValue, JsValue> {
        answer(self.0.export(after.map(|id| id as u64), trusted::<Now>(now)))
    }

    pub fn record(&self) -> String {
        self.0.shown().record()
    }

    #[wasm_bindgen(unchecked_return_type = "Timing")]
    pub fn timing(&self, ticket: usize) -> JsValue {
        to_js(&self.0.timing(ticket))
    }

    #[wasm_bindgen(unchecked_return_type = "Transcript")]
    pub fn transcript(&self) -> JsValue {
        to_js(&self.0.transcript())
    }

    #[wasm_bindgen(js_name = recentTranscripts, unchecked_return_type = "Transcript[] | null")]
    pub fn recent_transcripts(&self) -> Result<JsValue, JsValue> {
        answer(self.0.recent_transcripts())
    }

    #[wasm_bindgen(js_name = boardsOf, unchecked_return_type = "number[][]")]
    pub fn boards_of(&self, keys: Vec<String>) -> Result<JsValue, JsValue> {
        answer(self.0.boards_of(&keys))
    }

    #[wasm_bindgen(unchecked_return_type = "Subject")]
    pub fn subject(&self) -> JsValue {
        to_js(&self.0.subject())
    }

    #[wasm_bindgen(js_name = directionOf, unchecked_return_type = "Direction | null")]
    pub fn direction_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> JsValue {
        to_js(&Key::read(key).ok().and_then(|key| key.direction()))
    }

    #[wasm_bindgen(js_name = readPasted, unchecked_return_type = "State")]
    pub fn read_pasted(&self, text: &str) -> Result<JsValue, JsValue> {
        answer(embed::read_pasted(text))
    }

    #[wasm_bindgen(js_name = movesInCommon, unchecked_return_type = "number[]")]
    pub fn moves_in_common(
        &self,
        one: &str,
        other: &str,
        moves: &[usize],
    ) -> Result<JsValue, JsValue> {
        answer(embed::moves_in_common(one, other, moves))
    }
}

/// One transaction's worth of the page's saves.
#[wasm_bindgen]
pub struct Batch(saves::Batch, Rc<Page>);

#[wasm_bindgen]
impl Batch {
    /// Nothing if all is filed.
    pub fn take(#[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue) -> Option<Batch> {
        let page = PAGE.with(|page| page.get().cloned())?;
        Some(Self(page.library.next_batch(trusted(now))?, page))
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.ids()
    }

    #[wasm_bindgen(unchecked_return_type = "Writes")]
    pub fn merge(&self, filed: Vec<String>) -> JsValue {
        to_js(&self.0.merge(filed))
    }

    /// Its transaction has completed. Returns whether it left work for another.
    pub fn filed(self, #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue) -> bool {
        self.1.library.filed(self.0, trusted(now))
    }
}

/// For the build, since JS needs the names before the wasm has started.
#[wasm_bindgen(js_name = attributeTable, unchecked_return_type = "[AttributeName, Role][]")]
pub fn attribute_table() -> JsValue {
    to_js(&AttributeName::ALL.iter().map(|name| (name, name.role())).collect::<Vec<_>>())
}
