//! The controller as `www/element/shim.js` sees it. What has no `Reply` to refuse in throws a `Refusal`.

use super::read::FromJs;
use crate::embed::{self, EmbedSource};
use crate::saves::{self, Answer, Query, Storage, Summary, export};
use crate::{AttributeName, Command, Key, Page, Reply, Setup, Transcript, past_games};
use game_2048::{Direction, GameOptions, Result, js};
use serde::Serialize;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

thread_local! {
    static PAGE: OnceCell<Rc<Page>> = const { OnceCell::new() };
}

#[wasm_bindgen(typescript_custom_section)]
const GAME_TYPES: &str = r#"
import type { Direction, GameOptions, State } from "../../../www/types/game.js";
export type { Direction, GameOptions, State };
export type Refusal = { code: string; message: string; details: string[] };
"#;

/// Plain objects and arrays, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect("no number is above `MAX_EXACT`")
}

fn or_throw(
    result: Result<impl Serialize, impl Into<game_2048::Error>>,
) -> Result<JsValue, JsValue> {
    result.map(|value| to_js(&value)).map_err(|error| to_js(&error.into()))
}

/// For what no script of the page can set.
fn trusted<T: FromJs>(value: &JsValue) -> T {
    T::read(value).expect("tsc allows no other value")
}

impl FromJs for Direction {
    fn read(value: &JsValue) -> Result<Self> {
        js::direction(value)
    }
}

impl FromJs for GameOptions {
    fn read(value: &JsValue) -> Result<Self> {
        js::options(value)
    }
}

/// From the key of a past game's row.
impl FromJs for Summary {
    fn read(value: &JsValue) -> Result<Self> {
        Ok(Self::parse(&String::read(value)?)?)
    }
}

impl FromJs for AttributeName {
    fn read(value: &JsValue) -> Result<Self> {
        Ok(Self::from_text(&String::read(value)?).expect("tsc allows no other name"))
    }
}

#[wasm_bindgen]
pub struct Controller(crate::Controller);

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
            Page::new(storage.unwrap_or_default(), Rc::new(js::random))
        };
        let page = PAGE.with(|page| page.get_or_init(new_page).clone());
        let arrive = |setup| crate::Controller::new(page, &setup, trusted(now));
        Setup::read(setup).and_then(arrive).map(Self).map_err(|error| to_js(&error))
    }

    #[wasm_bindgen(unchecked_return_type = "Reply | null")]
    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> JsValue {
        to_js(&Key::read(key).ok().and_then(|key| self.0.press(&key, trusted(now))))
    }

    #[wasm_bindgen(unchecked_return_type = "Reply")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> JsValue {
        to_js(&self.0.act(trusted(command), trusted(now)))
    }

    #[wasm_bindgen(unchecked_return_type = "Reply")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> JsValue {
        to_js(&match Command::read(command) {
            Ok(command) => self.0.apply(command, trusted(now)),
            Err(error) => Reply { refusal: Some(error), ..Reply::default() },
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Reply")]
    pub fn answer(
        &mut self,
        id: usize,
        #[wasm_bindgen(unchecked_param_type = "Answer")] answer: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue,
    ) -> JsValue {
        to_js(&self.0.answer(id, trusted(answer), trusted(now)))
    }

    pub fn record(&self) -> String {
        self.0.games().shown().record()
    }

    #[wasm_bindgen(unchecked_return_type = "Learning")]
    pub fn learning(&self) -> JsValue {
        to_js(&saves::learning::Learning::of(&self.0.games().library().store))
    }

    #[wasm_bindgen(js_name = isSetByAuthor)]
    pub fn is_set_by_author(
        &self,
        #[wasm_bindgen(unchecked_param_type = "AttributeName")] name: &JsValue,
    ) -> bool {
        self.0.is_set_by_author(trusted(name))
    }

    #[wasm_bindgen(unchecked_return_type = "Timing")]
    pub fn timing(&self, ticket: usize) -> JsValue {
        to_js(&self.0.timing(ticket))
    }

    #[wasm_bindgen(unchecked_return_type = "Transcript")]
    pub fn transcript(&self) -> JsValue {
        to_js(&Transcript::of_shown(self.0.games()))
    }

    #[wasm_bindgen(js_name = embedSource, unchecked_return_type = "EmbedSource")]
    pub fn embed_source(&self) -> JsValue {
        to_js(&EmbedSource::of(self.0.games()))
    }

    #[wasm_bindgen(js_name = askExport, unchecked_return_type = "Question")]
    pub fn ask_export(&self, after: Option<f64>) -> JsValue {
        to_js(&export::question(self.0.games().library(), after.map(|id| id as u64)))
    }

    #[wasm_bindgen(js_name = exportPart, unchecked_return_type = "ExportPart")]
    pub fn export_part(
        &self,
        after: Option<f64>,
        #[wasm_bindgen(unchecked_param_type = "Answer")] answer: &JsValue,
    ) -> JsValue {
        let after = after.map(|id| id as u64);
        to_js(&export::part(self.0.games().library(), after, &trusted(answer)))
    }

    #[wasm_bindgen(js_name = askRecent, unchecked_return_type = "Question")]
    pub fn ask_recent(&self) -> JsValue {
        to_js(&Transcript::recent_question(self.0.games()))
    }

    #[wasm_bindgen(js_name = recentTranscripts, unchecked_return_type = "Transcript[] | null")]
    pub fn recent_transcripts(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Answer")] answer: &JsValue,
    ) -> JsValue {
        to_js(&Transcript::of_recent(self.0.games(), &trusted(answer)))
    }

    #[wasm_bindgen(js_name = askBoards, unchecked_return_type = "Question")]
    pub fn ask_boards(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] keys: &JsValue,
    ) -> JsValue {
        let ids: Vec<_> = trusted::<Vec<Summary>>(keys).iter().map(|row| row.id).collect();
        to_js(&self.0.games().library().question(Query::games(&ids), false))
    }

    #[wasm_bindgen(js_name = boardsOf, unchecked_return_type = "number[][]")]
    pub fn boards_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] keys: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Answer")] answer: &JsValue,
    ) -> JsValue {
        let (rows, answer): (Vec<_>, Answer) = (trusted(keys), trusted(answer));
        to_js(&past_games::boards(self.0.games().library(), &rows, &answer))
    }

    #[wasm_bindgen(js_name = fileEncoding, unchecked_return_type = "string")]
    pub fn file_encoding(&self, start: &str, bytes: f64) -> Result<JsValue, JsValue> {
        or_throw(crate::file_encoding(start, bytes as u64))
    }

    #[wasm_bindgen(js_name = directionOf, unchecked_return_type = "Direction | null")]
    pub fn direction_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> JsValue {
        to_js(&Key::read(key).ok().and_then(|key| key.direction()))
    }

    /// A short name for a text.
    pub fn digest(&self, text: &str) -> String {
        saves::keys::digest(text).to_string()
    }

    #[wasm_bindgen(js_name = readPasted, unchecked_return_type = "State")]
    pub fn read_pasted(&self, text: &str) -> Result<JsValue, JsValue> {
        or_throw(embed::read_pasted(text))
    }

    #[wasm_bindgen(js_name = movesInCommon, unchecked_return_type = "number[]")]
    pub fn moves_in_common(
        &self,
        one: &str,
        other: &str,
        moves: &[usize],
    ) -> Result<JsValue, JsValue> {
        or_throw(embed::moves_in_common(one, other, moves))
    }
}

/// One transaction's worth of the page's saves.
#[wasm_bindgen]
pub struct Batch(saves::Batch, Rc<Page>);

#[wasm_bindgen]
impl Batch {
    /// Nothing if all is synced.
    pub fn next() -> Option<Batch> {
        let page = PAGE.with(|page| page.get().cloned())?;
        Some(Self(saves::Batch::next(&page.library)?, page))
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.ids()
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.keys()
    }

    #[wasm_bindgen(unchecked_return_type = "Writes")]
    pub fn merge(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Answer")] read: &JsValue,
    ) -> JsValue {
        to_js(&self.0.merge(&self.1.library, trusted(read)))
    }

    /// Its transaction has completed. Returns whether it left work for another.
    pub fn finish(self, #[wasm_bindgen(unchecked_param_type = "Now")] now: &JsValue) -> bool {
        self.0.finish(&self.1.library, trusted(now))
    }
}

/// For the build, since JS needs the names before the wasm has started.
#[wasm_bindgen(js_name = attributeTable, unchecked_return_type = "[AttributeName, Role][]")]
pub fn attribute_table() -> JsValue {
    to_js(&AttributeName::ALL.iter().map(|name| (name, name.role())).collect::<Vec<_>>())
}
