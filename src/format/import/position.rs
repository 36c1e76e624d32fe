//! A board as people type it: rows of cells, perhaps with a title, rules or brackets around them.

use crate::board::Board;
use crate::error::{Cause, Result};
use crate::text::{as_text, find, has, parse_decimal};

/// Pieces of the text: its lines, its rows, or the cells of a row.
type Pieces<'a> = Vec<&'a [u8]>;

/// How a board parts its cells, which one row alone may not show.
#[derive(Clone, Copy)]
pub struct Style {
    /// Beside commas or semicolons, a tab is only spacing.
    tabs_separate: bool,
    /// "2,4,0," ends in a separator if the board has a mark for its empty cells; else in a cell.
    marks_empty: bool,
}

impl Style {
    pub fn of(text: &[u8]) -> Self {
        Self {
            tabs_separate: !has(text, b',') && !has(text, b';'),
            marks_empty: words(text).iter().any(|word| value_of(word) == Some(0)),
        }
    }
}

/// Reads a text in which every row belongs to the board.
pub fn read(text: &[u8]) -> Result<Board> {
    let body = board_lines(text, is_prose);
    read_rows(&split_rows(&body), Style::of(&body))
}

pub fn read_rows(rows: &[&[u8]], style: Style) -> Result<Board> {
    let rows = match rows {
        [run] => &split_run(run),
        _ => rows,
    };
    let mut cells = Vec::new();
    let is_flat = rows.len() == 1;
    let size = if is_flat {
        cells = split_cells(rows[0], style);
        if has_closing_separator(&cells)
            && (style.marks_empty || Board::size_for(cells.len()).is_err())
        {
            cells.pop();
        }
        Board::size_for(cells.len())?
    } else {
        rows.len()
    };
    let mut board = Board::empty(size)?;
    for (number, row) in rows.iter().enumerate().filter(|_| !is_flat) {
        let mut row = split_cells(row, style);
        if has_closing_separator(&row) && (style.marks_empty || row.len() > size) {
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

/// With another blank in the row, the last one is a cell too.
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

pub fn words(text: &[u8]) -> Pieces<'_> {
    let mut words = split(text, b" \t\n,;|/[]");
    words.retain(|word| !word.is_empty());
    words
}

/// Tabs alone are a spreadsheet's empty row, so they do not count as blank.
fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte == b' ')
}

/// The lines of the board itself, without ruled lines or the margins above and below it.
pub fn board_lines(text: &[u8], is_margin: fn(&[u8]) -> bool) -> Vec<u8> {
    let mut lines = split(text, b"\n");
    lines.retain(|line| {
        let is_ruled = find(line, b"--").or(find(line, b"==")).is_some();
        !is_blank(line) && (!is_ruled || line.iter().any(u8::is_ascii_digit))
    });
    let mut lines = &lines[..];
    while let [first, rest @ ..] = lines
        && is_margin(first)
    {
        lines = rest;
    }
    while let [rest @ .., last] = lines
        && is_margin(last)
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

/// Words, and few tiles among them. Tiles with a stray letter or a "16k" are a row with a typo, and
/// are reported as one.
pub fn is_prose(line: &[u8]) -> bool {
    let (mut longest_word, mut tiles, mut others) = (0, 0, 0);
    for word in words(line) {
        match value_of(word) {
            Some(value) if value.count_ones() < 2 => tiles += 1,
            _ if word[0].is_ascii_digit() => others += 1,
            _ => (longest_word, others) = (word.len().max(longest_word), others + 1),
        }
    }
    longest_word > usize::from(tiles > 0) && others >= tiles
}

pub fn split_rows(body: &[u8]) -> Pieces<'_> {
    let mut rows = Vec::new();
    if has(body, b'[') {
        for opened in split(body, b"[") {
            let pieces = split(opened, b"]");
            for (at, piece) in pieces.iter().enumerate() {
                // Numbers outside a pair of brackets are kept too, so that they are not passed over.
                if (at == 0 && pieces.len() > 1) || piece.iter().any(u8::is_ascii_digit) {
                    rows.push(*piece);
                }
            }
        }
    } else {
        rows = split(body, b"\n/");
        drop_blanks(&mut rows);
    }
    rows
}

/// One run of text can part its rows with any separator. A flat list has at least 9 pieces.
fn split_run(run: &[u8]) -> Pieces<'_> {
    let mut rows = vec![run];
    for separators in [&b"\n/"[..], b";", b"|", b","] {
        let [whole] = rows[..] else { break };
        let pieces = split(whole, separators);
        if pieces.len() < 9 {
            rows = pieces;
            drop_blanks(&mut rows);
        }
    }
    rows
}

fn drop_blanks(rows: &mut Pieces) {
    rows.retain(|row| !is_blank(row));
}

pub fn split_cells(row: &[u8], style: Style) -> Pieces<'_> {
    let row = match row.trim_ascii() {
        [b'|', inside @ .., b'|'] => inside,
        _ => row,
    };
    let mut cells = Vec::new();
    for field in split(row, if style.tabs_separate { b"|\t" } else { b"|,;" }) {
        let mut words = words(field);
        if words.is_empty() {
            words.push(b"");
        }
        cells.extend_from_slice(&words);
    }
    cells
}
