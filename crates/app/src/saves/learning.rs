//! How far the player has come in Learn.

use super::bests::FIRST_MILESTONE;
use super::keys::{LESSONS, TOP, lesson_key};
use super::puzzles::series_place;
use super::storage::Storage;
use game_2048::{MAX_RANK, Rank, face_value};

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learning {
    /// The tile after the largest that the player has made.
    pub aim: u64,
    /// Each lesson's name, and how many of its boards are solved.
    pub solved: Vec<(&'static str, u64)>,
    /// Of the next puzzle in the series.
    pub level: u64,
}

impl Learning {
    pub fn of(store: &Storage) -> Self {
        let top = store.number(TOP).min(u64::from(MAX_RANK) - 1) as Rank;
        Self {
            aim: face_value(FIRST_MILESTONE.max(top + 1)),
            solved: LESSONS.map(|name| (name, store.number(&lesson_key(name)))).into(),
            level: series_place(store).level,
        }
    }
}

/// The count stops at the first board that was skipped, and the lesson goes on from there.
pub fn note_solved(store: &Storage, lesson: &str, board: u64) {
    let key = lesson_key(lesson);
    if store.number(&key) == board {
        store.raise(&key, board + 1);
    }
}
