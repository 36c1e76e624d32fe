//! Undoes what input methods, word processors and spreadsheets do to typed text.

use crate::format::digits::{parse_digits, split_digits};

/// Stands for a slash that parts no rows.
pub const SLASH_IN_CELL: char = '∕';
/// What a spreadsheet shows in a cell that has no number.
const SLASHED_CELLS: [&str; 3] = ["N/A", "n/a", "#DIV/0"];

/// The text with its digits and punctuation in ASCII, and without quotes.
pub fn to_plain(text: &str) -> String {
    let plain = |character| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '"' | '`' | '“' | '”' | '\'' | '‘' | '’' | '\\' => None,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\r' | '\u{2028}' => Some('\n'),
        '、' => Some(','),
        '。' | '·' | '•' | '□' | '空' => Some('.'),
        '‐'..='―' | '−' | '─' | '═' => Some('-'),
        '│' | '║' => Some('|'),
        '【' => Some('['),
        '】' => Some(']'),
        other => Some(other),
    };
    let keep_whole = |text: String, cell: &&str| {
        text.replace(cell, &cell.replace('/', &SLASH_IN_CELL.to_string()))
    };
    SLASHED_CELLS.iter().fold(text.chars().filter_map(plain).collect(), keep_whole)
}

/// The text with each whole number as bare digits.
pub fn bare_numbers(mut text: &str) -> String {
    let mut bare = String::new();
    while let Some(start) = text.find(|character: char| character.is_ascii_digit()) {
        bare.push_str(&text[..start]);
        let (number, rest) = split_number(&text[start..]);
        bare.extend(number.chars().filter(char::is_ascii_digit));
        text = without_zero_decimals(rest);
    }
    bare + text
}

/// The number that starts `text`, with its groups of thousands if they make a tile, and the rest.
/// No tile ends in three digits that are a tile themselves, so "1,024" is never two cells.
fn split_number(text: &str) -> (&str, &str) {
    let (digits, mut rest) = split_digits(text);
    let mut value = parse_digits(digits).unwrap_or(0);
    while let Some((group, after)) = rest.strip_prefix([',', '.', ' ']).map(split_digits)
        && group.len() == 3
        && (1..1 << 31).contains(&value)
    {
        (value, rest) = (value * 1000 + parse_digits(group).unwrap_or(0), after);
        if value.is_power_of_two() {
            return text.split_at(text.len() - rest.len());
        }
    }
    split_digits(text)
}

/// What follows a number, without the ".0" that a spreadsheet or numpy prints.
fn without_zero_decimals(text: &str) -> &str {
    match text.strip_prefix('.').map(split_digits) {
        Some((decimals, rest))
            if decimals.trim_matches('0').is_empty() && !rest.starts_with('.') =>
        {
            rest
        }
        _ => text,
    }
}
