//! Board codes: nine or sixteen base-36 ranks in one word, as 2048verse and TDL2048 write them.

use crate::board::{Board, Rank};
use crate::error::{Cause, Result};
use crate::format::digits::has_digit;

const PADDED_3X3: &str = "xxxfxxxfxxxfffff";

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric()
}

/// The board of the text's one code. Any word or number of the right length looks like a code, so
/// it must be in a 2048verse link, in TDL2048's brackets, or alone.
///
/// The text must still have its quotes: `["…"]` is a list of one string, not TDL2048's form.
pub fn read(text: &str) -> Result<Board> {
    let (mut found, mut rest) = (None, text);
    while let Some(start) = rest.find(is_in_word) {
        let (before, from_word) = text.split_at(text.len() - rest.len() + start);
        rest = from_word.trim_start_matches(is_in_word);
        let word = &from_word[..from_word.len() - rest.len()];
        if let Some(board) = decode(before, word, rest)?
            && found.replace(board).is_some_and(|other| other != board)
        {
            return Err(Cause::SeveralBoards.error());
        }
    }
    found.ok_or_else(|| Cause::NotAGame.error())
}

fn decode(before: &str, word: &str, after: &str) -> Result<Option<Board>> {
    let is_linked = before.ends_with("2048verse.com/p/");
    let number = word.strip_prefix("0x").filter(|digits| digits.len() == 16);
    let word = number.unwrap_or(word);
    if !matches!((word.len(), is_linked), (9 | 16, _) | (8 | 12, true)) {
        return Ok(None);
    }
    // TDL2048 prints a 64-bit number whose lowest digit is the top left.
    let is_reversed = before.ends_with('[')
        && after.starts_with(']')
        && word.len() == 16
        && word.chars().all(|digit| digit.is_ascii_hexdigit());
    let is_alone = !after.contains(is_in_word)
        && !before.contains(is_in_word)
        && !before.contains('[')
        && has_digit(word);
    if !(is_linked || is_reversed || is_alone) {
        return Ok(None);
    }
    if !is_linked && number.is_none() && word.chars().all(|digit| "0248".contains(digit)) {
        return Err(Cause::TilesOrRanks.error());
    }
    let word = without_walls(word, is_linked || is_reversed)?;
    let mut board = Board::empty(Board::size_for(word.len())?)?;
    for (at, rank) in word.chars().filter_map(|digit| digit.to_digit(36)).enumerate() {
        board.set(if is_reversed { word.len() - 1 - at } else { at }, rank as Rank);
    }
    Ok(Some(board))
}

/// Solvers write `f` for a wall, or for a large tile that never merges. They pad smaller boards with it.
fn without_walls(code: &str, is_plain: bool) -> Result<String> {
    let code = code.to_ascii_lowercase();
    let has_walls = |pattern: &str| {
        code.len() == pattern.len()
            && pattern.chars().zip(code.chars()).all(|(wall, digit)| wall != 'f' || digit == 'f')
    };
    if has_walls(PADDED_3X3) {
        let cells = PADDED_3X3.chars().zip(code.chars()).filter(|&(wall, _)| wall != 'f');
        return without_walls(&cells.map(|(_, digit)| digit).collect::<String>(), is_plain);
    }
    if code.len() == 8 || has_walls("ffffxxxxxxxxffff") {
        return Err(Cause::BadShape.error().with(2).with(4));
    }
    if code.len() == 12 || has_walls("xxxxxxxxxxxxffff") {
        return Err(Cause::BadShape.error().with(3).with(4));
    }
    // Two are about to merge, where the source is known to mean 32768 by them.
    match code.matches('f').count() > 1 + usize::from(is_plain) {
        true => Err(Cause::LockedTiles.error()),
        false => Ok(code),
    }
}
