//! What belongs to the whole origin: past games and best scores.

use super::keys::{IMPORTED, PAST, SLOT, best_key, past_key, solved_key};
use super::save::Summary;
use super::storage::Storage;
use crate::format::digits::parse_digits;
use crate::format::record::Outline;
use crate::game::{Game, MAX_EXACT};
use std::cell::RefCell;

/// A stored game. One that is damaged or from a newer version has no outline, and its summary is
/// all zeros.
pub struct Item {
    pub key: String,
    pub save: String,
    pub summary: Summary,
    pub outline: Option<Outline>,
}

impl Item {
    pub(super) fn new(key: String, save: String) -> Self {
        let (mut summary, outline) = match Summary::check(&save) {
            Ok((summary, outline)) => (summary, Some(outline)),
            Err(_) => (Summary::default(), None),
        };
        summary.outside |= key.starts_with(PAST) && key.ends_with(IMPORTED);
        Self { key, save, summary, outline }
    }

    /// Whether `other` is only a copy of this game, perhaps from before it was played on.
    pub fn covers(&self, other: &Self) -> bool {
        match (&self.outline, &other.outline) {
            (Some(ours), Some(theirs)) => {
                ours.holds(&theirs.start, &theirs.moves)
                    && self.summary.ranked >= other.summary.ranked
            }
            _ => self.save == other.save,
        }
    }
}

pub struct Library {
    pub store: Storage,
    /// Saves that the cap removed. They stay in memory, so that an export still has them.
    pub(super) evicted: RefCell<Vec<String>>,
}

impl Library {
    pub fn new(store: Storage) -> Self {
        Self { store, evicted: RefCell::default() }
    }

    pub fn item(&self, key: &str) -> Option<Item> {
        let is_game = key.starts_with(SLOT) || key.starts_with(PAST);
        is_game.then(|| Some(Item::new(key.into(), self.store.get(key)?)))?
    }

    /// Every stored game, in a slot or past.
    pub fn items(&self) -> Vec<Item> {
        self.store.keys().iter().filter_map(|key| self.item(key)).collect()
    }

    /// The games that `fit`, each once, though two boards or an import may hold copies of one.
    /// The one under `current` is never left out.
    pub fn distinct(&self, current: &str, fits: impl Fn(&Summary) -> bool) -> Vec<Item> {
        let mut games: Vec<Item> = Vec::new();
        for item in self.items() {
            let is_copy = || item.key != current && games.iter().any(|game| game.covers(&item));
            if item.summary.kind.is_kept() && fits(&item.summary) && !is_copy() {
                games.retain(|game| game.key == current || !item.covers(game));
                games.push(item);
            }
        }
        games
    }

    /// Of the games that were played and that `fit`, the one that was played last.
    pub fn latest(&self, fits: impl Fn(&Summary, &Outline) -> bool) -> Option<Item> {
        let fitting = self.items().into_iter().filter(|Item { summary, outline, .. }| {
            summary.kind.is_kept() && outline.as_ref().is_some_and(|outline| fits(summary, outline))
        });
        fitting.max_by_key(|item| item.summary.time)
    }

    /// Files a save among the past games, readable or not.
    pub fn keep(&self, save: &str) {
        let item = Item::new(past_key(save), save.into());
        // A copy that may set no best score must not take the place of its original.
        let is_copy =
            !item.summary.ranked && self.item(&item.key).is_some_and(|kept| kept.outline.is_some());
        if item.summary.kind.is_kept() && !is_copy {
            self.store.set(&item.key, save);
        }
    }

    pub(super) fn number(&self, key: &str) -> u64 {
        self.store.get(key).and_then(|text| parse_counter(&text)).unwrap_or(0)
    }

    pub(super) fn set_number(&self, key: &str, number: u64) {
        if number != self.number(key) {
            self.store.set(key, &number.to_string());
        }
    }

    pub(super) fn raise(&self, key: &str, number: u64) {
        if number > self.number(key) {
            self.store.set(key, &number.to_string());
        }
    }

    pub fn best(&self, size: usize, assisted: bool) -> u64 {
        self.number(&best_key(size, assisted))
    }

    pub fn was_solved(&self, puzzle: &Game) -> bool {
        self.number(&solved_key(puzzle)) > 0
    }
}

/// A best score or a streak.
pub(super) fn parse_counter(text: &str) -> Option<u64> {
    parse_digits(text).filter(|&number| number <= MAX_EXACT)
}
