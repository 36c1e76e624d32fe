//! The `gameState` that Gabriele Cirulli's 2048 keeps in `localStorage`.
//!
//! It is read as a stream of words and brackets, not as strict JSON, so that a copy from a
//! browser console opens too, whichever way the console quoted it.

use crate::board::Board;
use crate::error::{Cause, Result};
use crate::format::digits::parse_digits;
use crate::game::MAX_EXACT;

/// How many brackets stand around a cell: the state, the grid, the cells and a column.
const CELL_DEPTH: usize = 4;

/// The board and the score, or `None` if the text holds no JSON object.
pub fn read(text: &str) -> Result<Option<(Board, u64)>> {
    let Some(start) = text.find('{') else { return Ok(None) };
    let wrong = |field| Cause::BadSave.error().with(field);
    let (mut size, mut score) = (None, None);
    // The cells as stored, column by column.
    let (mut cells, mut columns, mut is_square) = (Vec::new(), 0, true);
    let mut height = 0;
    let (mut depth, mut previous) = (0, "");

    for token in tokens(&text[start..]) {
        match (depth, previous, token) {
            (CELL_DEPTH, _, "null") => cells.push("0"),
            (CELL_DEPTH, _, "{") => cells.push("?"),
            (CELL_DEPTH, _, "]") => {
                columns += 1;
                height = if columns == 1 { cells.len() } else { height };
                is_square &= cells.len() / columns == height && cells.len() % columns == 0;
            }
            (5, "value", value) => {
                cells.pop();
                cells.push(value);
            }
            (2, "size", value) => size = parse_digits(value),
            (1, "score", value) => score = parse_digits(value),
            _ => {}
        }
        match token {
            "{" | "[" => depth += 1,
            "}" | "]" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        previous = token;
    }
    // Braces with no keys in them are an array, as C writes one.
    let first_braces = text[start..].split('}').next().unwrap_or_default();
    if size.is_none() && !first_braces.contains(':') {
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
        board.place(at % size * size + at / size, parse_digits(cell), cell)?;
    }
    // Half the exact range leaves room for every merge that the board can still make.
    let score = score.filter(|&score| score <= MAX_EXACT / 2).ok_or_else(|| wrong("score"))?;
    Ok(Some((board, score)))
}

fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| character.is_ascii_whitespace() || ":,".contains(character);
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let word = text.find(|character| is_gap(character) || "{}[]".contains(character));
        // A bracket is a token of its own.
        let (token, rest) = text.split_at_checked(word.unwrap_or(text.len()).max(1))?;
        text = rest;
        Some(token)
    })
}
