//! Which key means what.

use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

/// What the browser reports for a key that an input method is handling.
const IME_KEY_CODE: u32 = 229;

/// The command for a key press, or nothing if the key is the browser's or the page's.
/// A digit is the command to read that row.
#[wasm_bindgen(js_name = commandFor)]
pub fn command_for(event: &KeyboardEvent) -> Option<String> {
    if event.is_composing() || event.key_code() == IME_KEY_CODE || event.alt_key() {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    let (key, code) = (key.as_bytes(), code.as_bytes());
    let character = match (key, code) {
        // AZERTY's digits need Shift, so they go by position.
        (_, [b'D', b'i', b'g', b'i', b't', digit]) if key != b"?" => *digit,
        ([character], _) => character.to_ascii_lowercase(),
        // A layout without Latin letters: go by position.
        ([0x80..=0xff, ..], [b'K', b'e', b'y', letter]) => letter.to_ascii_lowercase(),
        _ => 0,
    };
    let undo = if event.shift_key() { "redo" } else { "undo" };
    if event.ctrl_key() || event.meta_key() {
        return (character == b'z').then(|| undo.into());
    }
    let command = match (key, code, character) {
        (b"ArrowUp", ..) | (_, b"KeyW", _) => "up",
        (b"ArrowRight", ..) | (_, b"KeyD", _) => "right",
        (b"ArrowDown", ..) | (_, b"KeyS", _) => "down",
        (b"ArrowLeft", ..) | (_, b"KeyA", _) => "left",
        (b"Escape", ..) => "leave",
        (b"Enter", ..) => "confirm",
        (.., b'k') => "up",
        (.., b'l') => "right",
        (.., b'j') => "down",
        (.., b'h') => "left",
        (.., b'u') => undo,
        (.., b'i') => "hint",
        (.., b'p') => "play",
        (.., b'b') => "read",
        (.., b'?') => "keys",
        (.., b'1'..=b'8') => return Some(char::from(character).into()),
        _ => return None,
    };
    Some(command.into())
}
