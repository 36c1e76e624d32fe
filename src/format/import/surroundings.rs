//! Finds a board among rows that are not all its own.
//!
//! The board runs from the first row that holds cells to the last. If that leaves it wider than it
//! is tall, it takes in the blank rows beside it, provided that there is only one way to do so.

use super::position::{self, Style, is_prose, split_cells, words};
use crate::board::{Board, SIZES};
use crate::error::{Cause, Result};

pub fn find_board(text: &str) -> Result<Board> {
    let body = position::board_lines(text, is_margin);
    let rows = &position::split_rows(&body)[..];
    let start = rows.iter().position(|row| holds_cells(row)).ok_or(Cause::NotAGame)?;
    let end = rows.iter().rposition(|row| holds_cells(row)).unwrap_or(start) + 1;
    let filled = &rows[start..end];
    // A comma or a zero in the surroundings says nothing of how the board is written.
    let style = Style::of(&filled.join("\n"));

    let width = split_cells(rows[start], style).len();
    let is_flat = width > *SIZES.end();
    let missing = if is_flat { 0 } else { width.saturating_sub(filled.len()) };
    let is_blank = |row: &&&str| words(row).is_empty();
    let above = rows[..start].iter().rev().take_while(is_blank).count().min(missing);
    let below = rows[end..].iter().take_while(is_blank).count().min(missing);
    if above > 0 && below > 0 && above + below > missing {
        return Err(Cause::SpareRows.error());
    }

    let is_board = |rows| position::read_rows(rows, style).is_ok();
    let height = if is_flat { 1 } else { width };
    // Nine rows of nine are one board that is too large, though each row could be a small one.
    if filled.len() >= 2 * height
        && filled.len() != width
        && is_board(&filled[..height])
        && is_board(&filled[filled.len() - height..])
    {
        return Err(Cause::SeveralBoards.error());
    }
    let rows = &rows[start - above..end + below];
    let board = position::read_rows(rows, style);
    // So few numbers are a date or a price, not a list of cells that fell short.
    if board.is_err() && rows.len() == 1 && words(rows[0]).len() <= *SIZES.start() {
        return Err(Cause::NotAGame.error());
    }
    board
}

/// A lone number beside a bracket may be the end of a wrapped list.
fn is_margin(line: &str) -> bool {
    is_prose(line) || (is_lone(line) && !line.contains(['[', ']']))
}

fn holds_cells(row: &str) -> bool {
    !(words(row).is_empty() || is_lone(row) || is_prose(row))
}

/// A title, a score or an argument: one word, without the blank cells that would make it a row.
fn is_lone(row: &str) -> bool {
    words(row).len() == 1 && split_cells(row, Style::of(row)).len() < *SIZES.start()
}
