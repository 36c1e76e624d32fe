//! Undoes what programs add when they print a board: padding, marks, exponents and their brackets.

use crate::format::digits::{parse_digits, split_digits};

/// The text with one kind of bracket, and its cells as a person would type them.
pub fn remove(mut text: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut plain = String::new();
    while let Some(first) = text.chars().next() {
        let mut rest = &text[first.len_utf8()..];
        match first {
            '{' | '(' => plain.push('['),
            '}' | ')' => plain.push(']'),
            '<' | '>' => plain.push(' '),
            '_' | '*' => {
                rest = rest.trim_start_matches(first);
                // At one end of a number this is padding or emphasis. Alone, it is an empty cell.
                if plain.ends_with(is_digit) == rest.starts_with(is_digit) {
                    plain.push(first);
                }
            }
            '0'..='9' => {
                let (digits, after) = split_digits(text);
                let (number, after) = written_out(digits, after).unwrap_or((digits.into(), after));
                plain.push_str(&number);
                rest = after;
            }
            _ => plain.push(first),
        }
        text = rest;
    }
    plain
}

/// If `digit` and `text` start a whole number like "2.048e+03", its digits and the text after it.
fn written_out<'a>(digit: &str, text: &'a str) -> Option<(String, &'a str)> {
    let (decimals, rest) = text.strip_prefix('.').map_or(("", text), split_digits);
    let (exponent, rest) = split_digits(rest.strip_prefix(['e', 'E'])?.strip_prefix('+')?);
    let exponent = parse_digits(exponent).filter(|&exponent| exponent < 20)? as usize;
    let decimals = decimals.trim_end_matches('0');
    let zeros = "0".repeat(exponent.checked_sub(decimals.len())?);
    (digit.len() == 1).then(|| (format!("{digit}{decimals}{zeros}"), rest))
}
