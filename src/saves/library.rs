//! What belongs to the whole origin: past games and best scores.

use super::save::Summary;
use super::storage::Storage;
use crate::format::envelope::crc32;
use crate::game::MAX_EXACT;
use crate::text::{decimal, join, parse_decimal};
use std::cell::RefCell;

pub(super) const SLOT: &str = "slot:";
pub(super) const PAST: &str = "past:";
pub(super) const BEST: &str = "best:";

/// A stored game. One that is damaged or from a newer version has no summary.
pub struct Item {
    pub key: String,
    pub save: String,
    pub summary: Option<Summary>,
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

    /// Every stored game, in a slot or past.
    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for key in self.store.keys() {
            if (key.starts_with(SLOT) || key.starts_with(PAST))
                && let Some(save) = self.store.get(&key)
            {
                items.push(Item { key, summary: Summary::check(&save).ok(), save });
            }
        }
        items
    }

    /// Files a save among the past games, readable or not. The key comes from the game, so one
    /// that is filed twice, as by two tabs, is there once.
    pub fn keep(&self, save: &str) {
        let summary = Summary::check(save).ok();
        let identity = match Summary::read(save) {
            Ok((_, record)) if summary.is_some() => record,
            _ => save.as_bytes(),
        };
        let key = join(&[PAST, &decimal(u64::from(crc32(identity)) << 20 | identity.len() as u64)]);
        let is_untouched = summary.is_some_and(|summary| summary.untouched);
        // Opening one's own link must not turn the ranked original into an unranked copy.
        let is_copy = summary.is_some_and(|summary| !summary.ranked)
            && self.store.get(&key).is_some_and(|kept| Summary::check(&kept).is_ok());
        if !is_untouched && !is_copy {
            self.store.set(&key, save);
        }
    }

    pub(super) fn number(&self, key: &str) -> u64 {
        self.store.get(key).and_then(|text| parse_counter(&text)).unwrap_or(0)
    }

    pub(super) fn raise(&self, key: &str, number: u64) {
        if number > self.number(key) {
            self.store.set(key, &decimal(number));
        }
    }

    pub fn best(&self, size: usize, assisted: bool) -> u64 {
        self.number(&best_key(size, assisted))
    }
}

/// A best score or a streak.
pub(super) fn parse_counter(text: &str) -> Option<u64> {
    parse_decimal(text.as_bytes()).filter(|&number| number <= MAX_EXACT)
}

pub(super) fn best_key(size: usize, assisted: bool) -> String {
    join(&[BEST, &decimal(size as u64), if assisted { ":assisted" } else { "" }])
}
