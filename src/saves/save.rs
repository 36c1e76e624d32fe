//! A stored game: a summary, and then the game's record.

use super::identity::GameId;
use super::released;
use super::summary::{FORMAT, Kind, Summary};
use crate::error::{Cause, Result};
use crate::format::envelope::Reader;
use crate::format::names::SAVE_NAME;
use crate::format::record::{self, Outline};
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub summary: Summary,
    pub text: String,
}

/// The save that `text` starts with, and the text after it. No move is played.
fn split(text: &[u8]) -> Result<(Summary, Outline, &[u8]), Cause> {
    let (format, body, record) = Reader::open(SAVE_NAME, FORMAT, text)?;
    let (outline, rest) = record::read(record)?;
    let summary =
        if format == FORMAT { Summary::read(body)? } else { released::summary(body, &outline)? };
    Ok((summary, outline, rest))
}

fn parse(text: &str) -> Result<(Summary, Outline), Cause> {
    match split(text.as_bytes())? {
        (summary, outline, []) => Ok((summary, outline)),
        _ => Err(Cause::Damaged),
    }
}

/// The game in a save, whose summary is passed over.
pub fn game_in_save(text: &str) -> Result<Game, Cause> {
    let (_, _, record) = Reader::open(SAVE_NAME, FORMAT, text.as_bytes())?;
    record::read(record)?.0.play()
}

impl Save {
    pub fn new(summary: Summary, game: &Game) -> Self {
        Self { text: summary.write() + &game.record(), summary }
    }

    /// Any text is a save, if only an unreadable one.
    pub fn read(text: String) -> Self {
        let unreadable = || Summary {
            id: GameId::from_text(&text),
            kind: Kind::Unreadable,
            ..Summary::default()
        };
        Self { summary: parse(&text).map_or_else(|_| unreadable(), |(summary, _)| summary), text }
    }

    /// The save that `text` starts with.
    pub(super) fn read_first(text: &str) -> Result<Self, Cause> {
        let (summary, _, rest) = split(text.as_bytes())?;
        let text = text.get(..text.len() - rest.len()).ok_or(Cause::Damaged)?;
        Ok(Self { summary, text: text.into() })
    }

    pub fn outline(&self) -> Result<Outline, Cause> {
        Ok(parse(&self.text)?.1)
    }

    pub fn open(&self) -> Result<Game, Cause> {
        self.outline()?.play()
    }

    /// Whether `other` holds nothing that is worth keeping beside this.
    pub fn replaces(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        if ours.is_same_game(theirs) {
            return ours.replaces(theirs);
        }
        ours.id == theirs.id
            && theirs.version.is_released()
            && ours.time >= theirs.time
            && matches!((self.outline(), other.outline()), (Ok(ours), Ok(theirs)) if released::plays_on(&ours, &theirs))
    }
}

/// Saves with one id, none of which replaces another. There is one, unless the game was played on
/// in two places.
#[derive(Clone, Default)]
pub struct Versions(pub Vec<Save>);

impl Versions {
    pub fn holds(&self, save: &Save) -> bool {
        self.0.iter().any(|known| known.replaces(save))
    }

    /// Returns whether the save brought anything new.
    pub fn add(&mut self, save: Save) -> bool {
        let is_new = !self.holds(&save);
        if is_new {
            self.0.retain(|known| !save.replaces(known));
            self.0.push(save);
        }
        is_new
    }
}

/// Each game once, by its id.
pub type Games = std::collections::HashMap<GameId, Versions>;

pub fn gather(saves: impl IntoIterator<Item = Save>) -> Games {
    let mut games = Games::new();
    for save in saves {
        games.entry(save.summary.id).or_default().add(save);
    }
    games
}
