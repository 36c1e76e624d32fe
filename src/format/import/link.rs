//! Finds a record in text that mail or chat has wrapped, quoted or percent-encoded.

use crate::error::{Cause, Result};
use crate::format::names::LINK_MARK;
use crate::format::record::{self, NAME};
use crate::game::Game;
use crate::text::find;

/// The game and its board tag, or `None` if the text is neither a record nor a link.
pub fn read(text: &str) -> Result<Option<(Game, u64)>, Cause> {
    let mut joined = Vec::new();
    // Whether something was dropped just before each byte of `joined`.
    let mut follows_break = vec![0];
    for byte in percent_decode(text.as_bytes()) {
        // Line breaks, quote marks, quoted-printable's `=`, Markdown's `\`, invisible characters.
        if !byte.is_ascii_graphic() || matches!(byte, b'>' | b'=' | b'\\') {
            follows_break[joined.len()] = 1u8;
        } else {
            joined.push(byte);
            follows_break.push(0);
        }
    }

    let fragment = find(&joined, LINK_MARK.as_bytes());
    let data = &joined[fragment.map_or(0, |at| at + LINK_MARK.len())..];
    let start = match find(data, NAME) {
        Some(start) => start,
        None if fragment.is_some() => 0,
        None => return Ok(None),
    };
    let (outline, rest) = record::read(&data[start..])?;
    let runs_on = rest.first().is_some_and(u8::is_ascii_alphanumeric);
    if runs_on && follows_break[joined.len() - rest.len()] == 0 {
        return Err(Cause::Damaged);
    }
    Ok(Some((outline.play()?, outline.board_tag)))
}

/// Decodes repeatedly as it goes, since link scanners encode a link that is already encoded.
fn percent_decode(text: &[u8]) -> Vec<u8> {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let mut decoded = Vec::new();
    for &byte in text {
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
