//! The numbers that belong to the whole origin: best scores, and the largest tile.

use super::daily::Now;
use super::keys::{DAYS, TOP, best_key, counter_keys, parse_counter, splits_key};
use super::library::Library;
use super::streak::RELEASED_KEYS;
use super::summary::Summary;
use crate::board::{Rank, SIZES};

/// 256. Smaller tiles come within a minute.
const FIRST_MILESTONE: Rank = 8;

impl Library {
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

    /// Returns whether the game has a larger tile than the player has made before.
    pub(super) fn note_top_tile(&self, game: &Summary) -> bool {
        let is_own = game.counts() && game.size == 4 && game.autoplayed.is_empty();
        let is_first =
            is_own && game.top >= FIRST_MILESTONE && self.number(TOP) < u64::from(game.top);
        if is_first {
            self.set_number(TOP, game.top.into());
        }
        is_first
    }

    /// Takes in a best score, a streak or the like from elsewhere, and loses nothing. `false` if it is none.
    pub(super) fn merge_counter(&self, key: &str, value: &str, now: Now) -> bool {
        if let Some(size) = SIZES.into_iter().find(|&size| splits_key(size) == key) {
            self.add_splits(size, value);
            return true;
        }
        match parse_counter(value) {
            _ if key == DAYS => self.add_days(value, now),
            Some(run) if RELEASED_KEYS.contains(&key) => self.add_released_run(run, now),
            Some(score) if counter_keys().iter().any(|known| known == key) => {
                self.raise(key, score)
            }
            _ => return false,
        }
        true
    }
}
