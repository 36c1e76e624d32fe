//! Checks what JS passes in. wasm-bindgen would round `4.7` to 4, and trap on a number for text.

use crate::board::Direction;
use crate::error::{Cause, Error, Result};
use crate::game_options::GameOptions;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = String)]
    fn describe(value: &JsValue) -> std::result::Result<String, JsValue>;
}

fn refuse(cause: Cause, value: &JsValue) -> Error {
    cause.error().with(describe(value).unwrap_or_default())
}

fn field(options: &JsValue, name: &str) -> Result<Option<JsValue>> {
    if options.is_undefined() || options.is_null() {
        return Ok(None);
    }
    let value =
        Reflect::get(options, &name.into()).map_err(|_| refuse(Cause::BadOptions, options))?;
    Ok(Some(value).filter(|value| !value.is_undefined()))
}

fn whole_number(options: &JsValue, name: &str, most: u64, cause: Cause) -> Result<Option<u64>> {
    let Some(value) = field(options, name)? else { return Ok(None) };
    match value.as_f64() {
        Some(number) if (number as u64).min(most) as f64 == number => Ok(Some(number as u64)),
        _ => Err(refuse(cause, &value)),
    }
}

/// Reads `{ size, seed, goal }`.
pub fn options(options: &JsValue) -> Result<GameOptions> {
    let size = whole_number(options, "size", 8, Cause::BadSize)?.map(|size| size as usize);
    Ok(GameOptions { size, ..seed_and_goal(options)? })
}

pub(crate) fn seed_and_goal(options: &JsValue) -> Result<GameOptions> {
    let seed = field(options, "seed")?.map(|seed| seed.as_string().ok_or(Cause::BadSeed));
    let seed = seed.transpose()?;
    Ok(GameOptions {
        size: None,
        seed,
        goal: whole_number(options, "goal", 1 << 53, Cause::BadGoal)?,
    })
}

/// Reads `"up"`, `"right"`, `"down"` or `"left"`.
pub fn direction(value: &JsValue) -> Result<Direction> {
    // Comparing in JS spares a copy of the text, which takes as long as a slide.
    thread_local!(static NAMES: [JsValue; 4] = Direction::ALL.map(|way| way.name().into()));
    let at = NAMES.with(|names| names.iter().position(|name| name == value));
    at.map(|at| Direction::ALL[at]).ok_or_else(|| refuse(Cause::BadDirection, value))
}

/// Random bits from the browser or Node.
#[must_use]
pub fn random() -> u64 {
    getrandom::u64().expect("every supported browser and Node has `crypto`")
}
