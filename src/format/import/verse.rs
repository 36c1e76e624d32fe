//! 2048verse's replays, current and old. They list each new tile. `docs/formats.md` has the formats.

use crate::board::{Board, Direction, Direction::*};
use crate::error::{Cause, Result};
use crate::format::digits::split_digits;
use crate::game::{Game, MAX_LISTED, Options, Snapshot};
use crate::spawn::{Listed, Spawn};

const OPENING_TILES: usize = 2;
/// The old format's values from 95 up. Those below are ASCII from the space.
const OLD_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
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
/// What people and programs put around pasted text.
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

struct Entry {
    direction: Direction,
    row: u32,
    column: u32,
    /// 0 for a 2, and 1 for a 4.
    tile: u32,
    time: Option<u32>,
}

enum Fault {
    Character(char),
    CutShort,
}

/// `None` if the text holds no such replay.
pub fn read(text: &str, options: &Options) -> Result<Option<Game>> {
    let old = find_old(text);
    if let Some((shape, body)) =
        old.as_deref().and_then(|rest| rest.strip_prefix('_')).map(split_shape)
    {
        return read_old(shape, body, options).map(Some);
    }
    if let Some((shape, body)) = find_current(text) {
        return play(shape, current_entries(body), options).map(Some);
    }
    // Its shorter headers are also a word, so they count only if a game follows.
    let Some(rest) = old else { return Ok(None) };
    let (shape, body) = split_shape(rest.strip_prefix(':').unwrap_or(&rest));
    Ok(read_old(shape, body, options).ok().filter(|game| !game.history().is_empty()))
}

/// A file's text. 2048verse writes a byte a character, which is no UTF-8, so the file is also
/// given as `latin1`.
pub fn choose_reading<'a>(text: &'a str, latin1: &'a str) -> &'a str {
    let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
    let is_replay = || find_old(latin1).is_some() || find_current(latin1).is_some();
    if is_garbled && is_replay() { latin1 } else { text }
}

/// The lines up to a blank one, or to the end of a block of code.
fn paragraph(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.take_while(|&line| !line.is_empty() && line != "```")
}

/// What follows the word `replay` at the start of a line. Spaces and quotes are entries, so only
/// line ends go, and the quotes that close those before the word.
fn find_old(text: &str) -> Option<String> {
    let (before, rest) = text
        .match_indices("replay")
        .map(|(at, word)| (&text[..at], &text[at + word.len()..]))
        .find_map(|(before, rest)| {
            let margin = before.rsplit(['\n', '\r']).next()?;
            // A longer margin is a sentence.
            let is_margin = |character: char| {
                QUOTES.contains(&character)
                    || character.is_whitespace()
                    || "\u{feff}\u{200b}".contains(character)
            };
            margin.chars().all(is_margin).then_some((margin, rest))
        })?;
    let mut body: String = paragraph(rest).collect();
    for _ in before.matches(QUOTES) {
        body.truncate(body.strip_suffix(QUOTES).unwrap_or(&body).len());
    }
    Some(body.replace('\u{a0}', " "))
}

fn split_shape(body: &str) -> ((usize, usize), &str) {
    let shapes = [("2x4", (2, 4)), ("3x3", (3, 3)), ("3x4", (3, 4))];
    let named =
        shapes.into_iter().find_map(|(name, shape)| Some((shape, body.strip_prefix(name)?)));
    named.unwrap_or(((4, 4), body))
}

fn read_old(shape: (usize, usize), body: &str, options: &Options) -> Result<Game> {
    let entry = |character: char| {
        let value = match character {
            ' '..='~' => character as u32 - 32,
            _ => {
                95 + OLD_LETTERS
                    .chars()
                    .position(|letter| letter == character)
                    .ok_or(Fault::Character(character))? as u32
            }
        };
        let direction = Direction::ALL[value as usize >> 5];
        Ok(Entry {
            direction,
            row: value & 3,
            column: value >> 2 & 3,
            tile: value >> 4 & 1,
            time: None,
        })
    };
    // Spaces at the end are moves if they can be, and else an editor's.
    let read = |body: &str| play(shape, body.chars().map(entry), options);
    read(body).or_else(|_| read(body.trim_end()))
}

/// The shape and what follows the header, such as `4x4-1_`, which starts a word.
fn find_current(text: &str) -> Option<((usize, usize), &str)> {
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

fn current_entries(body: &str) -> impl Iterator<Item = Result<Entry, Fault>> {
    let is_filler = |character: char| {
        character.is_whitespace()
            || QUOTES.contains(&character)
            || ">\u{feff}\u{200b}\u{ad}".contains(character)
    };
    let digit = |character: char| match character {
        '0'..='9' => Ok(character as u32 - '0' as u32),
        'a'..='z' => Ok(character as u32 - 'a' as u32 + 10),
        'A'..='Z' => Ok(character as u32 - 'A' as u32 + 36),
        'À'..='ÿ' => Ok(character as u32 - 'À' as u32 + 62),
        '¤' => Ok(126),
        '¾' => Ok(127),
        _ => Err(Fault::Character(character)),
    };
    let characters = paragraph(body.trim_start()).flat_map(str::chars);
    let mut digits =
        characters.filter(move |&character| !is_filler(character)).map(digit).peekable();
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

fn play(
    (rows, columns): (usize, usize),
    entries: impl Iterator<Item = Result<Entry, Fault>>,
    options: &Options,
) -> Result<Game> {
    if rows != columns {
        return Err(Cause::BadShape.error().with(rows).with(columns));
    }
    let mut board = Board::empty(rows)?;
    // The opening tiles are move 0.
    let mut moves = entries.enumerate().map(|(at, entry)| {
        let number = at.saturating_sub(OPENING_TILES - 1);
        let damage = move || Cause::BadMove.error().with(number);
        let Entry { direction, row, column, tile, time } = entry.map_err(|fault| match fault {
            Fault::Character(found) => Cause::BadCharacter.error().with(number).with(found),
            Fault::CutShort => damage(),
        })?;
        if number > MAX_LISTED {
            return Err(Cause::ReplayTooLong.error());
        }
        if tile > 1 || row.max(column) as usize >= rows {
            return Err(damage());
        }
        let tile = Spawn { index: row as usize * rows + column as usize, rank: 1 + tile as u8 };
        Ok((direction, Listed { tile, time }, damage))
    });
    for _ in 0..OPENING_TILES {
        let (_, Listed { tile, .. }, damage) = moves.next().ok_or(Cause::CutOff)??;
        if board.ranks()[tile.index] != 0 {
            return Err(damage());
        }
        board.set(tile.index, tile.rank);
    }
    let mut game = Game::starting_at(Snapshot { board, score: 0, moves: 0 }, options)?;
    for next in moves {
        let (direction, listed, damage) = next?;
        if !game.play_listed(direction, listed) {
            return Err(damage());
        }
    }
    Ok(game)
}
