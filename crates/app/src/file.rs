//! Judges a file that the player has chosen by its start, before the rest is read.

use crate::saves::is_export;
use game_2048::format::is_latin1_replay;
use game_2048::{Cause, MAX_TEXT};

/// The encoding to read it in, unless it has a byte order mark. `start` was read as UTF-8.
pub fn file_encoding(start: &str, bytes: u64) -> Result<&'static str, Cause> {
    if is_export(start) {
        Ok("utf-8")
    } else if start.contains('\0') {
        Err(Cause::NotAGame)
    // UTF-16 takes two bytes a character.
    } else if bytes > 2 * MAX_TEXT as u64 {
        Err(Cause::TextTooLong)
    } else {
        Ok(if is_latin1_replay(start) { "latin1" } else { "utf-8" })
    }
}
