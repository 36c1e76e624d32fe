//! Undoes what input methods, word processors and spreadsheets do to typed text.

use crate::text::parse_decimal;

/// UTF-8 in which digits and punctuation are ASCII and quotes are gone.
pub fn to_plain(text: &str) -> Vec<u8> {
    let mut plain = String::new();
    for character in text.chars() {
        plain.push(match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '"' | '`' | '“' | '”' => {
                continue;
            }
            '\'' | '‘' | '’' | '\\' => continue,
            '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '\r' | '\u{2028}' => '\n',
            '、' => ',',
            '。' | '·' | '•' | '□' | '空' => '.',
            '‐'..='―' | '−' | '─' | '═' => '-',
            '│' | '║' => '|',
            '【' => '[',
            '】' => ']',
            other => other,
        });
    }
    plain.into_bytes()
}

/// The text with each whole number as bare digits.
pub fn bare_numbers(mut text: &[u8]) -> Vec<u8> {
    let mut bare = Vec::new();
    while let Some(&first) = text.first() {
        let length = if first.is_ascii_digit() { grouped_length(text) } else { 1 };
        let (taken, rest) = text.split_at(length);
        for &byte in taken {
            if length == 1 || byte.is_ascii_digit() {
                bare.push(byte);
            }
        }
        text = rest;
        // "1024.0", as a spreadsheet or numpy prints it.
        if let (true, [b'.', decimals @ ..]) = (first.is_ascii_digit(), text) {
            let (decimals, rest) = decimals.split_at(digits(decimals));
            if parse_decimal(decimals).unwrap_or(0) == 0 && rest.first() != Some(&b'.') {
                text = rest;
            }
        }
    }
    bare
}

/// The length of the number that starts `text`, with its groups of thousands if they make a tile.
/// No tile ends in three digits that are a tile themselves, so "1,024" is never two cells.
fn grouped_length(text: &[u8]) -> usize {
    let plain = digits(text);
    let (mut value, mut end) = (parse_decimal(&text[..plain]).unwrap_or(0), plain);
    while let [b',' | b'.' | b' ', rest @ ..] = &text[end..]
        && digits(rest) == 3
        && value > 0
        && value < 1 << 31
    {
        value = value * 1000 + parse_decimal(&rest[..3]).unwrap_or(0);
        end += 4;
        if value.is_power_of_two() {
            return end;
        }
    }
    plain
}

/// How many digits `text` starts with.
pub fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}
