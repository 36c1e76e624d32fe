//! 2048verse's replays, current and old. They list each new tile. `docs/formats.md` has the formats.

mod current;
mod entries;
mod old;

use crate::error::Result;
use crate::game::Game;
use crate::options::Options;
use std::char::REPLACEMENT_CHARACTER;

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

/// Whether a file that starts like this, when read as UTF-8, is a replay with a byte a character, as
/// 2048verse writes them.
#[must_use]
pub fn is_latin1_replay(start: &str) -> bool {
    // The cut may have split the last character.
    let whole = start.strip_suffix(REPLACEMENT_CHARACTER).unwrap_or(start);
    whole.contains(REPLACEMENT_CHARACTER)
        && (old::find(whole).is_some() || current::find(whole).is_some())
}
