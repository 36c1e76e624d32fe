//! The current format: three digits of base 128 an entry, with times.

use super::entries::{Entry, Fault, INVISIBLE, QUOTES, play};
use crate::board::Direction::*;
use crate::error::Result;
use crate::format::digits::split_digits;
use crate::game::Game;
use crate::options::Options;

/// For each scale, its first time and its step, in milliseconds.
const TIMES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
const NO_TIME: u32 = 0x7ff;
/// No word of a sentence is as long, and every wrapped line but the last is.
const LONG_WORD: usize = 24;

/// `None` if the text has no such header.
pub fn read(text: &str, options: &Options) -> Option<Result<Game>> {
    let (shape, body) = find(text)?;
    let words = body.split(|character: char| character.is_whitespace() || character == '>');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let read =
        |count: usize| play(shape, entries(&words[..count.min(words.len())].concat()), options);
    // It has no end mark. If not all that follows is play, it ends with its long words, or one after.
    let long = 1 + words.iter().skip(1).take_while(|word| word.len() >= LONG_WORD).count();
    // Only a plain word may be left out. Anything else is the replay's own, and damaged.
    let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_digit());
    let ends = [long + 1, long].into_iter().filter(|&end| words.get(end).is_some_and(is_plain));
    Some(
        read(words.len()).or_else(|error| ends.map(read).find(Result::is_ok).unwrap_or(Err(error))),
    )
}

/// The shape and what follows the header, such as `4x4-1_`, which starts a word.
pub fn find(text: &str) -> Option<((usize, usize), &str)> {
    let is_in_word = |character: char| character.is_alphanumeric() || "-_".contains(character);
    text.match_indices('x').find_map(|(at, _)| {
        let before = text[..at].strip_suffix(|digit: char| digit.is_ascii_digit())?;
        let (columns, rest) = split_digits(&text[at + 1..]);
        let mode = rest.strip_prefix('-').filter(|_| !before.ends_with(is_in_word))?;
        let end =
            mode.bytes().take(64).position(|byte| byte == b'_' || byte.is_ascii_whitespace())?;
        let shape = (text[before.len()..at].parse().ok()?, columns.parse().ok()?);
        Some((shape, mode[end..].strip_prefix('_')?))
    })
}

fn entries(body: &str) -> impl Iterator<Item = Result<Entry, Fault>> {
    let digit = |character: char| match character {
        '0'..='9' => Ok(character as u32 - '0' as u32),
        'a'..='z' => Ok(character as u32 - 'a' as u32 + 10),
        'A'..='Z' => Ok(character as u32 - 'A' as u32 + 36),
        'À'..='ÿ' => Ok(character as u32 - 'À' as u32 + 62),
        '¤' => Ok(126),
        '¾' => Ok(127),
        _ => Err(Fault::Character(character)),
    };
    let body =
        body.trim_end_matches(|last: char| last.is_ascii_punctuation() || QUOTES.contains(&last));
    let mut digits =
        body.chars().filter(|character| !INVISIBLE.contains(character)).map(digit).peekable();
    std::iter::from_fn(move || {
        digits.peek()?;
        let bits =
            (0..3).try_fold(0, |bits, _| Ok(bits << 7 | digits.next().ok_or(Fault::CutShort)??));
        Some(bits.map(|bits| {
            let (first, step) = TIMES[bits as usize >> 10 & 7];
            Entry {
                direction: [Up, Down, Left, Right][bits as usize & 3],
                tile: bits >> 2 & 3,
                column: bits >> 4 & 7,
                row: bits >> 7 & 7,
                time: (bits >> 10 != NO_TIME).then_some(first + step * (bits >> 13)),
            }
        }))
    })
}
