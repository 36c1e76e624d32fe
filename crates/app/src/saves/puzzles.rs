//! The daily puzzle and the endless series, and how the player has fared in them.

use super::daily;
use super::keys::{LEVEL, PUZZLES, digest, parse_counter};
use super::storage::Storage;
use game_2048::puzzle::{HARDEST_LEVEL, puzzle_of_level};
use game_2048::{Game, MAX_EXACT, Share};

/// Each day of the week is one harder than the last. This is kept for ever, like the maker.
const MONDAYS_LEVEL: u64 = 3;

pub fn daily_puzzle(day: u64) -> Game {
    // Day 0 was a Thursday.
    puzzle_of_level(MONDAYS_LEVEL + (day % 7 + 3) % 7, &daily::seed(day))
}

/// What a daily puzzle's result tells. It stays as it is once the puzzle is solved.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempts {
    pub tries: u64,
    pub saw_solution: bool,
    pub is_solved: bool,
}

impl Attempts {
    fn from_number(number: u64) -> Self {
        Self { tries: number / 4, saw_solution: number & 2 != 0, is_solved: number & 1 != 0 }
    }

    fn number(self) -> u64 {
        4 * self.tries.min(MAX_EXACT / 4)
            + 2 * u64::from(self.saw_solution)
            + u64::from(self.is_solved)
    }

    /// Of two notes on one puzzle, the further stands.
    fn progress(self) -> (bool, bool, u64) {
        (self.is_solved, self.saw_solution, self.tries)
    }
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
        (puzzle.is_puzzle() && (1..=HARDEST_LEVEL).contains(&place.level)).then_some(place)
    }

    pub fn puzzle(self) -> Game {
        puzzle_of_level(self.level, &format!("puzzle-{}-level-{}", self.number, self.level))
    }
}

/// It comes from the puzzle alone, so a post and a link agree on what has been solved.
fn name_of(puzzle: &Game) -> u64 {
    digest(&puzzle.share(Share::Start, None))
}

/// Stored as words, `NAME:NUMBER`, in the order of their names.
fn parse(text: &str) -> impl Iterator<Item = (u64, Attempts)> {
    text.split(' ').filter_map(|word| {
        let (name, number) = word.split_once(':')?;
        Some((parse_counter(name)?, Attempts::from_number(parse_counter(number)?)))
    })
}

pub fn attempts(store: &Storage, puzzle: &Game) -> Attempts {
    let (stored, name) = (store.get(PUZZLES).unwrap_or_default(), name_of(puzzle));
    parse(&stored).find(|(other, _)| *other == name).unwrap_or_default().1
}

pub fn merge(store: &Storage, text: &str) {
    note(store, parse(text));
}

/// By the names of their puzzles.
pub fn note(store: &Storage, news: impl IntoIterator<Item = (u64, Attempts)>) {
    let stored = store.get(PUZZLES).unwrap_or_default();
    let mut all: Vec<_> = parse(&stored).collect();
    for (name, attempts) in news {
        match all.binary_search_by_key(&name, |(name, _)| *name) {
            Ok(at) if all[at].1.progress() < attempts.progress() => all[at].1 = attempts,
            Ok(_) => {}
            Err(at) => all.insert(at, (name, attempts)),
        }
    }
    let words: Vec<_> =
        all.iter().map(|(name, attempts)| format!("{name}:{}", attempts.number())).collect();
    if words.join(" ") != stored {
        store.set(PUZZLES, &words.join(" "));
    }
}

fn change_attempts(store: &Storage, puzzle: &Game, change: impl FnOnce(&mut Attempts)) {
    let mut attempts = attempts(store, puzzle);
    if daily::day_of(puzzle.seed()).is_some() && !attempts.is_solved {
        change(&mut attempts);
        note(store, [(name_of(puzzle), attempts)]);
    }
}

/// The player is about to move. A try begins at the start, and after each undo.
pub fn note_move(store: &Storage, puzzle: &Game) {
    if puzzle.cursor() == 0 || puzzle.can_redo() {
        change_attempts(store, puzzle, |attempts| attempts.tries += 1);
    }
}

pub fn note_ending(store: &Storage, puzzle: &Game) {
    settle_in_series(store, puzzle, puzzle.is_won());
    // Those of the series never come again.
    if puzzle.is_won() && SeriesPlace::of(puzzle).is_none() {
        note(store, [(name_of(puzzle), Attempts { is_solved: true, ..attempts(store, puzzle) })]);
    }
}

pub fn note_solution_shown(store: &Storage, puzzle: &Game) {
    change_attempts(store, puzzle, |attempts| attempts.saw_solution = true);
    settle_in_series(store, puzzle, false);
}

/// Of the next puzzle.
pub fn series_place(store: &Storage) -> SeriesPlace {
    let stored = store.number(LEVEL);
    let level = (stored % SeriesPlace::BASE).clamp(1, HARDEST_LEVEL);
    SeriesPlace { number: stored / SeriesPlace::BASE, level }
}

/// Only a puzzle's first ending moves the level.
fn settle_in_series(store: &Storage, puzzle: &Game, is_solved: bool) {
    let place = series_place(store);
    if SeriesPlace::of(puzzle) == Some(place) {
        let level = if is_solved { place.level + 1 } else { place.level - 1 };
        store.raise(LEVEL, (place.number + 1) * SeriesPlace::BASE + level.clamp(1, HARDEST_LEVEL));
    }
}
