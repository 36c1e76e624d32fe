//! The daily puzzle and the endless series, and how the player has fared in them.

use super::daily;
use super::keys::{LEVEL, solved_key, tries_key};
use super::library::Library;
use crate::game::Game;
use crate::puzzle::{HARDEST_LEVEL, puzzle_of_level};
use serde::Serialize;

/// Each day of the week is one harder than the last. This is kept for ever, like the maker.
const MONDAYS_LEVEL: u64 = 3;

pub fn daily_puzzle(day: u64) -> Game {
    // Day 0 was a Thursday.
    puzzle_of_level(MONDAYS_LEVEL + (day % 7 + 3) % 7, &daily::seed(day))
}

/// What a daily puzzle's result tells. It stays as it is once the puzzle is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Attempts {
    pub tries: u64,
    pub saw_solution: bool,
    pub is_solved: bool,
}

/// A place in the endless series of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesPlace {
    /// How many came before.
    number: u64,
    pub level: u64,
}

impl SeriesPlace {
    /// Of two stored places, the later is the larger.
    const BASE: u64 = 100;

    pub fn of(puzzle: &Game) -> Option<Self> {
        let (number, level) = puzzle.seed().strip_prefix("puzzle-")?.split_once("-level-")?;
        let place = Self { number: number.parse().ok()?, level: level.parse().ok()? };
        (puzzle.rules().is_puzzle() && (1..=HARDEST_LEVEL).contains(&place.level)).then_some(place)
    }

    pub fn puzzle(self) -> Game {
        puzzle_of_level(self.level, &format!("puzzle-{}-level-{}", self.number, self.level))
    }
}

impl Library {
    pub fn attempts(&self, puzzle: &Game) -> Attempts {
        let stored = self.number(&tries_key(puzzle));
        Attempts {
            tries: stored / 2,
            saw_solution: stored % 2 == 1,
            is_solved: self.number(&solved_key(puzzle)) > 0,
        }
    }

    fn change_attempts(&self, puzzle: &Game, change: impl FnOnce(&mut Attempts)) {
        let mut attempts = self.attempts(puzzle);
        if daily::day_of(puzzle.seed()).is_some() && !attempts.is_solved {
            change(&mut attempts);
            let stored = 2 * attempts.tries + u64::from(attempts.saw_solution);
            self.set_number(&tries_key(puzzle), stored);
        }
    }

    /// The player is about to move. A try begins at the start, and after each undo.
    pub(super) fn note_puzzle_move(&self, puzzle: &Game) {
        if puzzle.cursor() == 0 || puzzle.can_redo() {
            self.change_attempts(puzzle, |attempts| attempts.tries += 1);
        }
    }

    pub(super) fn note_puzzle_over(&self, puzzle: &Game) {
        self.settle_in_series(puzzle, puzzle.is_won());
        // Those of the series never come again.
        if puzzle.is_won() && SeriesPlace::of(puzzle).is_none() {
            self.set_number(&solved_key(puzzle), 1);
        }
    }

    pub fn note_solution_shown(&self, puzzle: &Game) {
        self.change_attempts(puzzle, |attempts| attempts.saw_solution = true);
        self.settle_in_series(puzzle, false);
    }

    /// Of the next puzzle.
    pub fn series_place(&self) -> SeriesPlace {
        let stored = self.number(LEVEL);
        let level = (stored % SeriesPlace::BASE).clamp(1, HARDEST_LEVEL);
        SeriesPlace { number: stored / SeriesPlace::BASE, level }
    }

    /// Only a puzzle's first ending moves the level.
    fn settle_in_series(&self, puzzle: &Game, is_solved: bool) {
        let place = self.series_place();
        if SeriesPlace::of(puzzle) == Some(place) {
            let level = if is_solved { place.level + 1 } else { place.level - 1 };
            self.raise(
                LEVEL,
                (place.number + 1) * SeriesPlace::BASE + level.clamp(1, HARDEST_LEVEL),
            );
        }
    }
}
