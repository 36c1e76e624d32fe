//! Small text helpers that keep `core::fmt` and string searching out of the download.

pub fn push_decimal(text: &mut String, number: u64) {
    if number >= 10 {
        push_decimal(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

pub fn decimal(number: u64) -> String {
    let mut text = String::new();
    push_decimal(&mut text, number);
    text
}

/// Reads digits and nothing else. A number too large for `u64` gives `u64::MAX`.
pub fn parse_decimal(digits: &[u8]) -> Option<u64> {
    let mut number = None;
    for digit in digits {
        let digit = u64::from(char::from(*digit).to_digit(10)?);
        number = Some(number.unwrap_or(0u64).saturating_mul(10).saturating_add(digit));
    }
    number
}

pub fn join(parts: &[&str]) -> String {
    let mut text = String::new();
    parts.iter().for_each(|part| text.push_str(part));
    text
}

pub fn find(bytes: &[u8], needle: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&at| bytes[at] == needle[0] && bytes[at..].starts_with(needle))
}

pub fn has(bytes: &[u8], byte: u8) -> bool {
    find(bytes, &[byte]).is_some()
}

/// For bytes that were cut from a `str` at ASCII characters.
pub fn as_text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap_or("?")
}

/// Trims what JS trims, since slot names that were made there must not change.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}'))
}

/// The pieces between each `separator`, which must be ASCII.
pub fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    text.as_bytes().split(move |&byte| byte == separator).map(as_text)
}
