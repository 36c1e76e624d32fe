//! A board as people type it: rows of cells, perhaps with a title, rules or brackets around them.

use super::typing::SLASH_IN_CELL;
use crate::board::Board;
use crate::error::{Cause, Result};
use crate::format::digits::{has_digit, parse_digits};

/// How a board parts its cells, which one row alone may not show.
#[derive(Clone, Copy)]
pub struct Style {
    /// Beside commas or semicolons, a tab is only spacing.
    tabs_separate: bool,
    /// "2,4,0," ends in a separator if the board has a mark for its empty cells; else in a cell.
    marks_empty: bool,
}

impl Style {
    pub fn of(text: &str) -> Self {
        Self {
            tabs_separate: !text.contains([',', ';']),
            marks_empty: words(text).iter().any(|word| value_of(word) == Some(0)),
        }
    }
}

/// Reads a text in which every row belongs to the board.
pub fn read(text: &str) -> Result<Board> {
    let body = board_lines(text, is_prose);
    read_rows(&split_rows(&body), Style::of(&body))
}

pub fn read_rows(rows: &[&str], style: Style) -> Result<Board> {
    let rows = match rows {
        [run] => &split_run(run),
        _ => rows,
    };
    let cells = match rows {
        [list] => cells_of_list(list, style),
        _ => cells_of_grid(rows, style)?,
    };
    let mut board = Board::empty(Board::size_for(cells.len())?)?;
    for (index, cell) in cells.iter().enumerate() {
        board.place(index, value_of(cell), cell.replace(SLASH_IN_CELL, "/"))?;
    }
    Ok(board)
}

fn cells_of_list(list: &str, style: Style) -> Vec<&str> {
    let mut cells = split_cells(list, style);
    if has_closing_separator(&cells) && (style.marks_empty || Board::size_for(cells.len()).is_err())
    {
        cells.pop();
    }
    cells
}

fn cells_of_grid<'a>(rows: &[&'a str], style: Style) -> Result<Vec<&'a str>> {
    let size = rows.len();
    // Three wide rows with blank cells may as well be the usual board, less an empty row.
    let may_trim = style.marks_empty || size > 3;
    let cells_of = |row: &&'a str| {
        let mut row = split_cells(row, style);
        if has_closing_separator(&row) && (style.marks_empty || row.len() > size) {
            row.pop();
        }
        // A spreadsheet's selection may be wider than the board.
        while row.len() > size && may_trim && row.pop_if(|cell| cell.is_empty()).is_some() {}
        row
    };
    let grid: Vec<_> = rows.iter().map(cells_of).collect();
    let width = grid.first().map_or(0, Vec::len);
    if width > 1 && width != size && grid.iter().all(|row| row.len() == width) {
        return Err(Cause::BadShape.error().with(size).with(width));
    }
    Board::empty(size)?;
    match grid.iter().position(|row| row.len() != size) {
        Some(at) => Err(Cause::RowLength.error().with(at + 1).with(grid[at].len()).with(size)),
        None => Ok(grid.concat()),
    }
}

fn value_of(cell: &str) -> Option<u64> {
    match cell {
        "" | "." | "-" | "_" | "*" | "x" | "X" | "null" | "None" => Some(0),
        digits => digits.strip_suffix(['k', 'K']).map_or_else(|| parse_digits(digits), thousands),
    }
}

/// 65536 is written as 64k, 65k and 66k.
fn thousands(digits: &str) -> Option<u64> {
    let count = parse_digits(digits)?;
    let mut tiles = (10..20).map(|rank| 1 << rank);
    tiles.find(|tile| [tile / 1024, tile / 1000, (tile + 500) / 1000].contains(&count))
}

/// With another blank in the row, the last one is a cell too.
fn has_closing_separator(row: &[&str]) -> bool {
    matches!(row, [others @ .., ""] if !others.contains(&""))
}

pub fn words(text: &str) -> Vec<&str> {
    let pieces = text.split([' ', '\t', '\n', ',', ';', '|', '/', '[', ']']);
    pieces.filter(|word| !word.is_empty()).collect()
}

/// Tabs alone are a spreadsheet's empty row, so they do not count as blank.
fn is_blank(text: &str) -> bool {
    text.chars().all(|character| character == ' ')
}

fn is_ruled(line: &str) -> bool {
    let is_aligned = line.contains('|')
        && (line.contains("|:-") || line.contains("| :-") || line.contains("-:"));
    (line.contains("--") || line.contains("==") || is_aligned) && !has_digit(line)
}

/// The lines of the board itself, without ruled lines or the margins above and below it.
pub fn board_lines(text: &str, is_margin: fn(&str) -> bool) -> String {
    let lines = text.split('\n').filter(|line| !is_blank(line) && !is_ruled(line));
    let mut lines: Vec<_> = lines.skip_while(|line| is_margin(line)).collect();
    while lines.pop_if(|line| is_margin(line)).is_some() {}
    lines.into_iter().flat_map(|line| [without_label(line), "\n"]).collect()
}

/// As in "Board: 2 2 . / …".
fn without_label(line: &str) -> &str {
    line.rsplit_once(':').map_or(line, |(_, rest)| rest)
}

/// Words, and few tiles among them. Tiles with a stray letter or a "3k" are a row with a typo, and
/// are reported as one.
pub fn is_prose(line: &str) -> bool {
    let (mut longest_word, mut tiles, mut others) = (0, 0, 0);
    for word in words(line) {
        match value_of(word) {
            Some(value) if value.count_ones() < 2 => tiles += 1,
            _ if word.starts_with(|first: char| first.is_ascii_digit()) => others += 1,
            _ => (longest_word, others) = (word.len().max(longest_word), others + 1),
        }
    }
    longest_word > usize::from(tiles > 0) && others >= tiles
}

pub fn split_rows(body: &str) -> Vec<&str> {
    if !body.contains('[') {
        return body.split(['\n', '/']).filter(|row| !is_blank(row)).collect();
    }
    let mut rows = Vec::new();
    for opened in body.split('[') {
        let outside = match opened.split_once(']') {
            Some((inside, outside)) => {
                rows.push(inside);
                outside
            }
            None => opened,
        };
        // Numbers outside a pair of brackets are kept too, so that they are not passed over.
        rows.extend(outside.split(']').filter(|piece| has_digit(piece)));
    }
    rows
}

/// One run of text can part its rows with any separator. A flat list has at least 9 pieces.
fn split_run(run: &str) -> Vec<&str> {
    let mut rows = vec![run];
    for separators in [&['\n', '/'][..], &[';'], &['|'], &[',']] {
        let [whole] = rows[..] else { break };
        if whole.split(separators).count() < 9 {
            rows = whole.split(separators).filter(|row| !is_blank(row)).collect();
        }
    }
    rows
}

pub fn split_cells(row: &str, style: Style) -> Vec<&str> {
    let between_bars = row.trim_ascii().strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let separators: &[char] = if style.tabs_separate { &['|', '\t'] } else { &['|', ',', ';'] };
    let mut cells = Vec::new();
    for field in between_bars.unwrap_or(row).split(separators) {
        match &words(field)[..] {
            [] => cells.push(""),
            words => cells.extend(words),
        }
    }
    cells
}
