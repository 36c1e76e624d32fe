//! Finds a record in text that mail or chat has wrapped, quoted or percent-encoded.

use crate::error::{Cause, Result};
use crate::format::record::{self, NAME};
use crate::format::{LINK_KEY, SAVE_NAME};
use crate::game::Game;

/// The game and its board tag, or `None` if the text is neither a record nor a link.
pub fn read(text: &str) -> Result<Option<(Game, Option<u64>)>, Cause> {
    let mut joined = String::new();
    // The places in `joined` before which something was dropped.
    let mut breaks = Vec::new();
    for character in percent_decode(text).into_iter().map(char::from) {
        // Line breaks, quote marks, quoted-printable's `=`, Markdown's `\`, invisible characters.
        if !character.is_ascii_graphic() || matches!(character, '>' | '=' | '\\') {
            breaks.push(joined.len());
        } else {
            joined.push(character);
        }
    }

    let after = |mark: char| Some(joined.split_once(&format!("{mark}{LINK_KEY}"))?.1);
    let fragment = after('#').or_else(|| after('?'));
    let data = fragment.unwrap_or(&joined);
    let start = match data.find(NAME) {
        Some(start) => start,
        None if fragment.is_some() => 0,
        None => return Ok(None),
    };
    let (record, rest) = record::read(&data.as_bytes()[start..])?;
    if joined[joined.len() - rest.len()..].contains(SAVE_NAME) {
        return Err(Cause::IsExport);
    }
    let runs_on = rest.first().is_some_and(u8::is_ascii_alphanumeric);
    if runs_on && !breaks.contains(&(joined.len() - rest.len())) {
        return Err(Cause::Damaged);
    }
    Ok(Some((record.play()?, record.board_tag)))
}

/// Decodes repeatedly as it goes, since link scanners encode a link that is already encoded.
fn percent_decode(text: &str) -> Vec<u8> {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let mut decoded = Vec::new();
    for byte in text.bytes() {
        decoded.push(byte);
        if let [.., b'%', high, low] = decoded[..]
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            decoded.truncate(decoded.len() - 3);
            decoded.push((high << 4 | low) as u8);
        }
    }
    decoded
}
