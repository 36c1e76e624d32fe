//! Reads whatever a person pastes: a link, a record, a typed board, or another program's game.

mod code;
mod decoration;
mod link;
mod original;
mod others;
mod position;
mod surroundings;
mod typing;
pub(crate) mod verse;

use crate::board::Board;
use crate::error::{Cause, Error, Result};
use crate::game::{Game, Snapshot};
use crate::options::Options;
use std::str::FromStr;

/// Longer text is refused unread. The longest record fits, with every character percent-encoded.
pub const MAX_TEXT: usize = 2_000_000;

fn check_length(text: &str) -> Result<(), Cause> {
    if text.len() > MAX_TEXT { Err(Cause::TextTooLong) } else { Ok(()) }
}

/// The game in a record or a share link, and the tag of the board that made it. `None` if the text
/// is neither.
pub fn read_link(text: &str) -> Result<Option<(Game, Option<u64>)>, Cause> {
    check_length(text)?;
    link::read(text)
}

impl Game {
    /// Opens a record, a share link, a typed position, a 2048verse replay, or a save of the original
    /// or of GNOME 2048. Only the first two carry a seed and a goal: the rest take them from `options`.
    pub fn load(text: &str, options: &Options) -> Result<Self> {
        check_length(text)?;
        let linked = link::read(text);
        if let Ok(Some((game, _))) = linked {
            return Ok(game);
        }
        others::refuse_by_name(text)?;
        // Before a link's fault, since a long replay may hold a record's name by chance.
        if let Some(replay) = verse::read(text, options)
            && (verse::is_sure(&replay) || read_board(text).is_err())
        {
            return replay;
        }
        linked?;
        let (board, score) = read_board(text)?;
        Self::starting_at(Snapshot { board, score, moves: 0 }, options)
    }
}

/// Reads a board as people type or paste it. `docs/formats.md` lists the forms.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_length(text)?;
        Ok(read_board(text)?.0)
    }
}

/// The board, and the score if the text is a save.
fn read_board(text: &str) -> Result<(Board, u64)> {
    let plain = typing::to_plain(text);
    let typed = typing::bare_numbers(&plain);
    if typed.trim_ascii().is_empty() {
        return Err(Cause::NoText.error());
    }
    if let Some(save) = original::read(&typed)? {
        return Ok(save);
    }
    // A text that is a board as it stands is never searched for another reading.
    if let Ok(board) = position::read(&typed) {
        return Ok((board, 0));
    }
    if let Some(save) = others::read_gnome(&plain)? {
        return Ok(save);
    }
    let board = match surroundings::find_board(&typing::bare_numbers(&decoration::remove(&plain))) {
        Err(error) if error.cause == Cause::NotAGame => code::read(text),
        found => found,
    };
    Ok((board?, 0))
}
