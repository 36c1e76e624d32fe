//! 2048verse's replays, current and old. They list each new tile. `docs/formats.md` has the formats.

mod current;
mod entries;
mod old;

use crate::error::Result;
use crate::game::{Game, Options};

/// Whether a text can be nothing but the replay that it opened as.
pub fn is_sure(replay: &Result<Game>) -> bool {
    replay.as_ref().is_ok_and(|game| game.history().len() >= old::SURE_MOVES)
}

/// `None` if the text holds no such replay.
pub fn read(text: &str, options: &Options) -> Option<Result<Game>> {
    // A file's name may look like the old header, and the old entries like the current one.
    match old::read(text, options) {
        Some(old) if is_sure(&old) => Some(old),
        old => current::read(text, options).or(old),
    }
}

/// A file's text. 2048verse writes a byte a character, which is no UTF-8, so the file is also
/// given as `latin1`.
pub fn choose_reading<'a>(text: &'a str, latin1: &'a str) -> &'a str {
    let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
    let is_replay = || old::find(latin1).is_some() || current::find(latin1).is_some();
    if is_garbled && is_replay() { latin1 } else { text }
}
