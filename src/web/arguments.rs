//! Checks what JS passes in. wasm-bindgen would round `4.7` to 4, and trap on a number for text.

use crate::board::Direction;
use crate::error::{Cause, Error, Result};
use crate::game::Options;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = String)]
    fn describe(value: &JsValue) -> std::result::Result<String, JsValue>;
}

fn refuse(cause: Cause, value: &JsValue) -> Error {
    cause.error().with(&describe(value).unwrap_or_default())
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

pub fn size(options: &JsValue) -> Result<usize> {
    Ok(whole_number(options, "size", 8, Cause::BadSize)?.unwrap_or(4) as usize)
}

pub fn options(options: &JsValue) -> Result<Options> {
    let seed = match field(options, "seed")? {
        Some(seed) => seed.as_string().ok_or_else(|| Cause::BadSeed.error())?,
        None => fresh_seed(),
    };
    Ok(Options { seed, goal: whole_number(options, "goal", 1 << 53, Cause::BadGoal)? })
}

pub fn direction(value: &JsValue) -> Result<Direction> {
    let direction = value.as_string().and_then(|name| Direction::from_name(&name));
    direction.ok_or_else(|| refuse(Cause::BadDirection, value))
}

pub fn text(value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| Cause::NoText.error())
}

/// Ten characters that are easy to read aloud.
fn fresh_seed() -> String {
    // A game needs variety, not secrecy, so the clock will do where there is no `crypto`.
    let bits = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64);
    let mut seed = String::new();
    for at in 0..10 {
        seed.push(b"0123456789abcdefghjkmnpqrstvwxyz"[(bits >> (5 * at) & 31) as usize].into());
    }
    seed
}
