//! The `gameState` that Gabriele Cirulli's 2048 keeps in `localStorage`.
//!
//! It is read as a stream of words and brackets, not as strict JSON, so that a copy from a
//! browser console opens too, whichever way the console quoted it.

use crate::board::Board;
use crate::error::{Cause, Result};
use crate::game::MAX_EXACT;
use crate::text::{as_text, find, has, parse_decimal};

/// How many brackets stand around a cell: the state, the grid, the cells and a column.
const CELL_DEPTH: usize = 4;

/// The board and the score, or `None` if the text holds no JSON object.
pub fn read(text: &[u8]) -> Result<Option<(Board, u64)>> {
    let Some(start) = find(text, b"{") else { return Ok(None) };
    let wrong = |field| Cause::BadSave.error().with(field);
    let (mut size, mut score) = (None, None);
    // The cells as stored, column by column.
    let (mut cells, mut columns, mut is_square) = (Vec::<&[u8]>::new(), 0, true);
    let mut height = 0;
    let (mut depth, mut previous) = (0, &b""[..]);

    for token in tokens(&text[start..]) {
        match (depth, previous, token) {
            (CELL_DEPTH, _, b"null") => cells.push(b"0"),
            (CELL_DEPTH, _, b"{") => cells.push(b"?"),
            (CELL_DEPTH, _, b"]") => {
                columns += 1;
                height = if columns == 1 { cells.len() } else { height };
                is_square &= cells.len() / columns == height && cells.len() % columns == 0;
            }
            (5, b"value", value) => {
                cells.pop();
                cells.push(value);
            }
            (2, b"size", value) => size = parse_decimal(value),
            (1, b"score", value) => score = parse_decimal(value),
            _ => {}
        }
        match token {
            b"{" | b"[" => depth += 1,
            b"}" | b"]" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        previous = token;
    }
    // Braces with no keys in them are an array, as C writes one.
    let object = &text[start..];
    if size.is_none() && !has(&object[..find(object, b"}").unwrap_or(object.len())], b':') {
        return Ok(None);
    }
    if depth > 0 {
        return Err(Cause::SaveIncomplete.error());
    }

    let size = size.filter(|&size| size < 1000).ok_or_else(|| wrong("grid.size"))? as usize;
    let mut board = Board::empty(size)?;
    if cells.len() != size * size || columns != size || !is_square {
        return Err(wrong("grid.cells"));
    }
    for (at, cell) in cells.iter().enumerate() {
        board.place(at % size * size + at / size, parse_decimal(cell), as_text(cell))?;
    }
    // Half the exact range leaves room for every merge that the board can still make.
    let score = score.filter(|&score| score <= MAX_EXACT / 2).ok_or_else(|| wrong("score"))?;
    Ok(Some((board, score)))
}

fn tokens(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b':' | b',');
    std::iter::from_fn(move || {
        text = &text[text.iter().position(|byte| !is_gap(byte))?..];
        let word = text.iter().take_while(|byte| !is_gap(byte) && !has(b"{}[]", **byte)).count();
        text.split_off(..word.max(1))
    })
}
