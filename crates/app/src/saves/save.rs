//! A stored game: a summary, and then the game's record.

use super::identity::GameId;
use super::old_save;
use super::summary::{FORMAT, Kind, Summary};
use game_2048::Game;
use game_2048::format::SAVE_NAME;
use game_2048::format::envelope::Reader;
use game_2048::format::record::{self, Record};
use game_2048::{Cause, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub summary: Summary,
    pub text: String,
}

/// The save that `text` starts with, and the text after it. No move is played.
fn split(text: &[u8]) -> Result<(Summary, Record, &[u8]), Cause> {
    let (format, body, rest) = Reader::open(SAVE_NAME, FORMAT, text)?;
    let (record, rest) = record::read(rest)?;
    let summary =
        if format == FORMAT { Summary::read(body)? } else { old_save::summary(body, &record)? };
    Ok((summary, record, rest))
}

fn parse(text: &str) -> Result<(Summary, Record), Cause> {
    match split(text.as_bytes())? {
        (summary, record, []) => Ok((summary, record)),
        _ => Err(Cause::Damaged),
    }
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
    pub fn read_first(text: &str) -> Result<Self, Cause> {
        let (summary, _, rest) = split(text.as_bytes())?;
        let text = text.get(..text.len() - rest.len()).ok_or(Cause::Damaged)?;
        Ok(Self { summary, text: text.into() })
    }

    pub fn record(&self) -> Result<Record, Cause> {
        Ok(parse(&self.text)?.1)
    }

    pub fn open(&self) -> Result<Game, Cause> {
        self.record()?.play()
    }

    pub fn starts_like(&self, game: &Game) -> bool {
        self.record().is_ok_and(|stored| stored.start.starts_like(game))
    }

    /// Whether `other` holds nothing that is worth keeping beside this.
    pub fn replaces(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        if ours.is_same_game(theirs) {
            return ours.replaces(theirs);
        }
        ours.id == theirs.id
            && theirs.version.is_old()
            && ours.time >= theirs.time
            && matches!((self.record(), other.record()), (Ok(ours), Ok(theirs)) if old_save::plays_on(&ours, &theirs))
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
pub type SavesById = std::collections::HashMap<GameId, Versions>;

pub fn gather(saves: impl IntoIterator<Item = Save>) -> SavesById {
    let mut games = SavesById::new();
    for save in saves {
        games.entry(save.summary.id).or_default().add(save);
    }
    games
}
