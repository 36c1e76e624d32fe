//! Reads whatever a person pastes: a link, a record, a typed board or a save of the original 2048.

pub(crate) mod link;
mod original;
mod position;
mod typing;

use crate::error::{Cause, Result};
use crate::game::{Game, Options, Snapshot};

/// Longer text is refused unread. A whole export fits, and so does the longest record with every
/// character percent-encoded.
pub const MAX_TEXT: usize = 2_000_000;

pub(crate) fn check_length(text: &str) -> Result<(), Cause> {
    if text.len() > MAX_TEXT { Err(Cause::TextTooLong) } else { Ok(()) }
}

impl Game {
    /// Opens a record, a share link, a typed position or a save of the original 2048.
    /// The last two carry no seed or goal, and take them from `options`.
    pub fn load(text: &str, options: &Options) -> Result<Self> {
        check_length(text)?;
        if let Some((game, _)) = link::read(text)? {
            return Ok(game);
        }
        let text = typing::to_plain(text);
        if text.trim_ascii().is_empty() {
            return Err(Cause::NoText.error());
        }
        let (board, score) = match original::read(&text)? {
            Some(save) => save,
            None => (position::read(&text)?, 0),
        };
        Self::starting_at(Snapshot { board, score, moves: 0 }, options)
    }
}
