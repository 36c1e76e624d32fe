//! Lets the controller's plain types cross to JS and back, and declares them for `tsc`.
//!
//! serde would do the same for several kilobytes more of every reader's download.

mod from_js;
mod to_js;

pub(crate) use from_js::{FromJs, field, from_js};
pub(crate) use to_js::{Json, ToJson, to_js};

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const DECLARED_BY_HAND: &str = r#"
export type Direction = "up" | "right" | "down" | "left";
export type TilePath = { from: number; to: number };
export type Refusal = { code: string; message: string; details: string[] };
"#;
