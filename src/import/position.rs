//! A board as people type it: rows of cells, perhaps with a title, rules or brackets around them.

use crate::board::Board;
use crate::error::{Cause, Result};
use crate::text::{as_text, find, has, parse_decimal};

/// Pieces of the text: its lines, its rows, or the cells of a row.
type Pieces<'a> = Vec<&'a [u8]>;

pub fn read(text: &[u8]) -> Result<Board> {
    // Beside commas or semicolons, a tab is only spacing.
    let body = board_lines(text);
    let tabs_separate = !body.iter().any(|byte| matches!(byte, b',' | b';'));
    let rows = split_rows(&body);
    if rows.is_empty() {
        return Err(Cause::NotAGame.error());
    }

    let mut cells = Vec::new();
    let is_flat = rows.len() == 1;
    let size = if is_flat {
        cells = split_cells(rows[0], tabs_separate);
        if has_closing_separator(&cells) && Board::size_for(cells.len()).is_err() {
            cells.pop();
        }
        Board::size_for(cells.len())?
    } else {
        rows.len()
    };
    let mut board = Board::empty(size)?;
    for (number, row) in rows.iter().enumerate().filter(|_| !is_flat) {
        let mut row = split_cells(row, tabs_separate);
        if has_closing_separator(&row) && row.len() == size + 1 {
            row.pop();
        }
        if row.len() != size {
            let error = Cause::RowLength.error().with_number(number + 1);
            return Err(error.with_number(row.len()).with_number(size));
        }
        cells.extend_from_slice(&row);
    }
    for (index, cell) in cells.iter().enumerate() {
        board.place(index, value_of(cell), as_text(cell))?;
    }
    Ok(board)
}

fn value_of(cell: &[u8]) -> Option<u64> {
    match cell {
        b"" | b"." | b"-" | b"_" | b"*" | b"x" | b"X" | b"null" | b"None" => Some(0),
        digits => parse_decimal(digits),
    }
}

/// "2,4,0,0," ends in a separator. With another blank in the row, the last one is a cell too.
fn has_closing_separator(row: &Pieces) -> bool {
    row.iter().position(|cell| cell.is_empty()).is_some_and(|at| at + 1 == row.len())
}

fn split<'a>(text: &'a [u8], separators: &[u8]) -> Pieces<'a> {
    let mut pieces = Vec::new();
    for piece in text.split(|byte| has(separators, *byte)) {
        pieces.push(piece);
    }
    pieces
}

/// Tabs alone are a spreadsheet's empty row, so they do not count as blank.
fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte == b' ')
}

/// The lines of the board itself, without ruled lines or the prose above and below it.
fn board_lines(text: &[u8]) -> Vec<u8> {
    let mut lines = split(text, b"\n");
    lines.retain(|line| {
        let is_ruled = find(line, b"--").or(find(line, b"==")).is_some();
        !is_blank(line) && (!is_ruled || line.iter().any(u8::is_ascii_digit))
    });
    let mut lines = &lines[..];
    while let [first, rest @ ..] = lines
        && is_prose(first)
    {
        lines = rest;
    }
    while let [rest @ .., last] = lines
        && is_prose(last)
    {
        lines = rest;
    }
    let mut body = Vec::new();
    for line in lines {
        // What follows a label, as in "Board: 2 2 . / …".
        body.extend_from_slice(split(line, b":").last().unwrap_or(line));
        body.push(b'\n');
    }
    body
}

/// Words, and few tiles among them. A line of tiles with one stray word is a row with a typo, and
/// is reported as one.
fn is_prose(line: &[u8]) -> bool {
    let (mut has_word, mut tiles, mut others) = (false, 0, 0);
    for word in split(line, b" \t,;|/[]") {
        match value_of(word) {
            _ if word.is_empty() => {}
            Some(value) if value.count_ones() < 2 => tiles += 1,
            value => (has_word, others) = (has_word || value.is_none(), others + 1),
        }
    }
    has_word && others >= tiles
}

fn split_rows(body: &[u8]) -> Pieces<'_> {
    let mut rows = Vec::new();
    if has(body, b'[') {
        for opened in split(body, b"[") {
            match split(opened, b"]")[..] {
                [row, _, ..] => rows.push(row),
                // Numbers outside a pair of brackets: keep them, so that they are not passed over.
                _ if opened.iter().any(u8::is_ascii_digit) => rows.push(opened),
                _ => {}
            }
        }
        return rows;
    }
    for separators in [&b"\n/"[..], b"\n;", b"\n|", b"\n,"] {
        let mut pieces = split(body, separators);
        pieces.retain(|row| !is_blank(row));
        // A single line can part its rows with any separator: a flat list has at least 9 pieces.
        if rows.is_empty() || (rows.len() == 1 && pieces.len() < 9 && has(body, b' ')) {
            rows = pieces;
        }
    }
    rows
}

fn split_cells(row: &[u8], tabs_separate: bool) -> Pieces<'_> {
    let row = match row.trim_ascii() {
        [b'|', inside @ .., b'|'] => inside,
        _ => row,
    };
    let mut cells = Vec::new();
    for field in split(row, if tabs_separate { b"|\t" } else { b"|,;" }) {
        let mut words = split(field, b" \t\n");
        words.retain(|word| !word.is_empty());
        if words.is_empty() {
            words.push(b"");
        }
        cells.extend_from_slice(&words);
    }
    cells
}
