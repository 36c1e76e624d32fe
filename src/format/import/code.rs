//! Board codes: nine or sixteen base-36 ranks in one word, as 2048verse and TDL2048 write them.

use crate::board::{Board, Rank};
use crate::error::{Cause, Result};
use crate::text::has;

/// The board of the text's one code. Any word or number of the right length looks like a code, so
/// it must be in a 2048verse link, in TDL2048's brackets, or alone.
///
/// The text must still have its quotes: `["…"]` is a list of one string, not TDL2048's form.
pub fn read(text: &[u8]) -> Result<Board> {
    let mut found = None;
    let (mut start, mut is_first) = (0, true);
    while start < text.len() {
        let length = text[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let (before, rest) = text.split_at(start);
        let (word, after) = rest.split_at(length);
        if matches!(length, 9 | 16)
            && let Some(board) = decode(before, word, after, is_first)?
            && found.replace(board).is_some_and(|other| other != board)
        {
            return Err(Cause::SeveralBoards.error());
        }
        is_first &= length == 0;
        start += length + 1;
    }
    found.ok_or_else(|| Cause::NotAGame.error())
}

fn decode(before: &[u8], word: &[u8], after: &[u8], is_first: bool) -> Result<Option<Board>> {
    let is_linked = before.ends_with(b"2048verse.com/p/");
    // TDL2048 prints a 64-bit number whose lowest digit is the top left.
    let is_reversed = before.last() == Some(&b'[')
        && after.first() == Some(&b']')
        && word.len() == 16
        && word.iter().all(u8::is_ascii_hexdigit);
    let is_alone = is_first
        && !has(before, b'[')
        && !after.iter().any(u8::is_ascii_alphanumeric)
        && word.iter().any(u8::is_ascii_digit);
    if !(is_linked || is_reversed || is_alone) {
        return Ok(None);
    }
    if !is_linked && word.iter().all(|&digit| has(b"0248", digit)) {
        return Err(Cause::TilesOrRanks.error());
    }
    let mut board = Board::empty(Board::size_for(word.len())?)?;
    for (at, &digit) in word.iter().enumerate() {
        let rank = char::from(digit).to_digit(36).unwrap_or(0);
        board.set(if is_reversed { word.len() - 1 - at } else { at }, rank as Rank);
    }
    Ok(Some(board))
}

/// A 2048verse replay starts with its size and mode, as in "4x4-1_".
pub fn is_replay(text: &[u8]) -> bool {
    text.windows(6)
        .any(|start| matches!(start, [b'2'..=b'9', b'x', b'2'..=b'9', b'-', b'0'..=b'9', b'_']))
}
