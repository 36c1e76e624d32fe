//! The old format: a character an entry. Spaces and quotes are entries too.

use super::entries::{Entry, Fault, INVISIBLE, QUOTES, play};
use crate::board::Direction;
use crate::error::Result;
use crate::game::Game;
use crate::options::Options;

/// The values from 95 up. Those below are ASCII from the space.
const LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// Words are sometimes legal play by chance, but not for this many moves.
pub const SURE_MOVES: usize = 12;

/// `None` if no line starts with its header.
pub fn read(text: &str, options: &Options) -> Option<Result<Game>> {
    let (quotes, lines) = find(text)?;
    let is_plain_word = !lines[0].starts_with('_');
    let read = |lines: &[&str], most: usize| {
        let joined = lines.concat().replace('\u{a0}', " ");
        let unquoted =
            (0..quotes).fold(&*joined, |rest, _| rest.strip_suffix(QUOTES).unwrap_or(rest));
        let (shape, body) = split_shape(unquoted.strip_prefix(['_', ':']).unwrap_or(unquoted));
        let read = |body: &str| play(shape, body.chars().take(most).map(entry), options);
        // Spaces at the end are moves if they can be, and else an editor's.
        read(body).or_else(|_| read(body.trim_end()))
    };
    // After a blank line comes a sentence, or more of a paste that is double-spaced.
    let blank = lines.iter().skip(1).position(|line| line.is_empty());
    let paragraph = &lines[..blank.map_or(lines.len(), |at| at + 1)];
    let game = read(paragraph, usize::MAX).and_then(|game| {
        let further = game.history().len() + SURE_MOVES;
        let goes_on =
            read(&lines, further + 2).is_ok_and(|longer| longer.history().len() == further);
        if goes_on { read(&lines, usize::MAX) } else { Ok(game) }
    });
    // `replay` and `replay:` count only if a game follows.
    let is_game = match &game {
        Ok(game) => !game.history().is_empty(),
        Err(_) => read(paragraph, SURE_MOVES).is_ok(),
    };
    (is_game || !is_plain_word).then_some(game)
}

/// The number of quotes before the word `replay`, and the lines from there to the end of any block of code.
pub fn find(text: &str) -> Option<(usize, Vec<&str>)> {
    let is_margin = |first: char| {
        first.is_whitespace() || QUOTES.contains(&first) || INVISIBLE.contains(&first)
    };
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    let (quotes, first) = lines.find_map(|line| {
        let rest = line.trim_start_matches(is_margin);
        Some((
            line[..line.len() - rest.len()].matches(QUOTES).count(),
            rest.strip_prefix("replay")?,
        ))
    })?;
    Some((quotes, [first].into_iter().chain(lines.take_while(|&line| line != "```")).collect()))
}

fn split_shape(body: &str) -> ((usize, usize), &str) {
    let shapes = [("2x4", (2, 4)), ("3x3", (3, 3)), ("3x4", (3, 4))];
    let named =
        shapes.into_iter().find_map(|(name, shape)| Some((shape, body.strip_prefix(name)?)));
    named.unwrap_or(((4, 4), body))
}

fn entry(character: char) -> Result<Entry, Fault> {
    let value = match character {
        ' '..='~' => character as u32 - 32,
        _ => {
            95 + LETTERS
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
}
