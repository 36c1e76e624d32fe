//! The numbers that belong to the whole origin: best scores, and which puzzles were solved.

use super::daily::Now;
use super::keys::{DAYS, best_key, counter_keys, parse_counter, solved_key};
use super::library::Library;
use super::streak::RELEASED_KEYS;
use crate::game::Game;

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

    pub fn was_solved(&self, puzzle: &Game) -> bool {
        self.number(&solved_key(puzzle)) > 0
    }

    /// Takes in a best score or a streak from elsewhere, and loses nothing. `false` if it is neither.
    pub(super) fn merge_counter(&self, key: &str, value: &str, now: Now) -> bool {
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
