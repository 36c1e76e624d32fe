//! The types of the attributes' values.

use super::markup::trim;
use game_2048::Direction;
use game_2048::format::digits::parse_digits;
use game_2048::{Cause, Result};
use std::ops::RangeInclusive;

/// A value that is one of a few words.
pub trait Keyword: Copy + 'static {
    const WORDS: &[(&str, Self)];

    fn parse(text: &str) -> Result<Self> {
        let found = Self::WORDS.iter().find(|(word, _)| text.eq_ignore_ascii_case(word));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = Self::WORDS.iter().map(|&(word, _)| word).collect();
            Cause::BadKeyword.error().with(text).with(words.join(", "))
        })
    }
}

macro_rules! keywords {
    ($($type:ident { $($value:ident $word:literal),* })*) => {$(
        #[apply(to_js)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $(#[serde(rename = $word)] $value,)* }

        impl Keyword for $type {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$value),)*];
        }
    )*};
}

// JS reads these too, for the first paint, and `tsc` holds it to the same words.
keywords! {
    Keyboard { Focus "focus", Page "page" }
    Controls { Full "full", Minimal "minimal", None "none" }
    Theme { Auto "auto", Light "light", Dark "dark" }
}

impl Keyword for Direction {
    const WORDS: &[(&str, Self)] =
        &[("up", Self::Up), ("right", Self::Right), ("down", Self::Down), ("left", Self::Left)];
}

/// Where the board's game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Save {
    /// Under the page's name and the board's.
    ByPage,
    Named(String),
    Off,
}

/// A whole number whose range depends on the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    written: String,
    value: Option<u64>,
}

impl Number {
    pub fn parse(written: &str) -> Self {
        Self { written: written.into(), value: parse_digits(trim(written)) }
    }

    pub fn within(&self, range: RangeInclusive<usize>) -> Result<usize> {
        let value = self.value.and_then(|value| usize::try_from(value).ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            Cause::BadNumber.error().with(&self.written).with(range.start()).with(range.end())
        })
    }
}

/// Cells to ring, such as `4,1 4,2`.
#[derive(Clone, Debug)]
pub struct Marks {
    written: String,
    /// A row and then a column for each cell, from 1. `None` if the text is no such list.
    lines: Option<Vec<usize>>,
}

impl Marks {
    pub fn parse(written: &str) -> Self {
        let is_gap = |character: char| character.is_whitespace() || ",;()，；".contains(character);
        // No board has ten rows.
        let line =
            |word: &str| parse_digits(word).filter(|_| word.len() == 1).map(|line| line as usize);
        let lines = written.split(is_gap).filter(|word| !word.is_empty()).map(line).collect();
        Self { written: written.into(), lines }
    }

    /// Their indexes on a board of this size.
    pub fn cells(&self, size: usize) -> Result<Vec<usize>> {
        let fits = |line: &usize| (1..=size).contains(line);
        match self.lines.as_deref().map(|lines| (lines.as_chunks(), lines.iter().all(fits))) {
            Some(((cells, []), true)) => {
                Ok(cells.iter().map(|[row, column]| (row - 1) * size + column - 1).collect())
            }
            _ => Err(Cause::BadMark.error().with(&self.written).with(size)),
        }
    }
}
