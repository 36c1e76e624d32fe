//! Undoes what programs add when they print a board: padding, marks, exponents and their brackets.

use super::typing::digits;
use crate::text::parse_decimal;

/// The text with one kind of bracket, and its cells as a person would type them.
pub fn remove(mut text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    while let Some(&first) = text.first() {
        let mut length = 1;
        match first {
            b'{' | b'(' => plain.push(b'['),
            b'}' | b')' => plain.push(b']'),
            b'<' | b'>' => plain.push(b' '),
            b'_' | b'*' => {
                length = text.iter().take_while(|&&byte| byte == first).count();
                // At one end of a number this is padding or emphasis. Alone, it is an empty cell.
                let follows_number = plain.last().is_some_and(u8::is_ascii_digit);
                if follows_number == text.get(length).is_some_and(u8::is_ascii_digit) {
                    plain.push(first);
                }
            }
            b'0'..=b'9' => {
                if let Some(rest) = write_out_exponent(text, &mut plain) {
                    text = rest;
                    continue;
                }
                length = digits(text);
                plain.extend_from_slice(&text[..length]);
            }
            _ => plain.push(first),
        }
        text = &text[length..];
    }
    plain
}

/// If `text` starts with a whole number like "2.048e+03", adds its digits and returns the rest.
fn write_out_exponent<'a>(text: &'a [u8], plain: &mut Vec<u8>) -> Option<&'a [u8]> {
    let (decimals, rest) = match text.get(1..)? {
        [b'.', rest @ ..] => rest.split_at(digits(rest)),
        rest => rest.split_at(0),
    };
    let [b'e' | b'E', b'+', rest @ ..] = rest else { return None };
    let (exponent, rest) = rest.split_at(digits(rest));
    let exponent = parse_decimal(exponent).filter(|&exponent| exponent < 20)? as usize;
    if decimals.iter().skip(exponent).any(|&digit| digit != b'0') {
        return None;
    }
    plain.push(text[0]);
    for place in 0..exponent {
        plain.push(*decimals.get(place).unwrap_or(&b'0'));
    }
    Some(rest)
}
