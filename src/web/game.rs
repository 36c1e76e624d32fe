//! `Game` as JS sees it. `www/types/game.d.ts` documents this interface.

use super::arguments;
use super::json::Json;
use crate::board::face_value;
use crate::error::Result;
use crate::game::{Game, Step};
use wasm_bindgen::prelude::*;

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

/// Writes the fields of a state into an open object.
pub fn write_state(json: &mut Json, game: &Game, change: Change) {
    json.number("size", game.board().size() as u64)
        .text("seed", game.seed())
        .number("goal", game.goal())
        .raw("cells", "[");
    for value in game.board().values() {
        json.number("", value);
    }
    json.close(']')
        .number("score", game.score())
        .number("moves", game.moves())
        .flag("won", game.is_won())
        .flag("over", game.is_over())
        .flag("assisted", game.is_assisted())
        .flag("canUndo", game.can_undo())
        .flag("canRedo", game.can_redo())
        .flag("moved", !matches!(change, Change::None))
        .raw("paths", "[");
    let Change::Slide(Step { paths, spawn }) = change else {
        json.close(']').raw("spawn", "null");
        return;
    };
    for path in &paths {
        json.raw("", "{").number("from", path.from as u64).number("to", path.to as u64).close('}');
    }
    json.close(']').raw("spawn", "{");
    json.number("index", spawn.index as u64).number("value", face_value(spawn.rank)).close('}');
}

fn state(game: &Game, change: Change) -> JsValue {
    let mut json = Json::default();
    write_state(json.raw("", "{"), game, change);
    json.close('}').parse()
}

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
