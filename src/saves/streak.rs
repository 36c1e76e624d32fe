//! Days in a row on which the daily game was played.

use super::daily::DAY;
use super::library::Library;

/// The run of days nearest to today, and the one that it displaced. The second is what brings the
/// streak back after a move under a wrong clock.
pub(super) const STREAK_KEYS: [&str; 2] = ["streak", "streak:other"];
const BASE: u64 = 100_000;

/// Stored as `last × BASE + length`.
#[derive(Clone, Copy)]
struct Run {
    last: u64,
    length: u64,
}

impl Run {
    fn from_number(number: u64) -> Self {
        Self { last: number / BASE, length: (number % BASE).min(number / BASE + 1) }
    }

    fn first(self) -> u64 {
        self.last + 1 - self.length
    }

    /// Grows to take in `other`, unless a day lies between them.
    fn join(&mut self, other: Self) -> bool {
        let touches = other.first() <= self.last + 1 && self.first() <= other.last + 1;
        if touches {
            let (first, last) = (self.first().min(other.first()), self.last.max(other.last));
            *self = Self { last, length: (last + 1 - first).min(BASE - 1) };
        }
        touches
    }
}

impl Library {
    /// The run that reaches today or yesterday.
    pub fn streak(&self, time: u64) -> u64 {
        let today = time / DAY;
        let is_alive = |run: &Run| run.first() <= today && run.last + 1 >= today;
        let run = STREAK_KEYS.iter().map(|key| Run::from_number(self.number(key))).find(is_alive);
        run.map_or(0, |run| run.last.min(today) + 1 - run.first())
    }

    pub(super) fn extend_streak(&self, time: u64) {
        self.add_run(time / DAY * BASE + 1, time);
    }

    /// Joins a run, in its stored form, to those that it touches.
    pub(super) fn add_run(&self, number: u64, time: u64) {
        let [main, other] = STREAK_KEYS.map(|key| Run::from_number(self.number(key)));
        let mut run = Run::from_number(number);
        run.join(other);
        let distance = |run: Run| run.last.abs_diff(time / DAY);
        let runs = if run.join(main) {
            [run, other]
        } else if distance(run) < distance(main) {
            [run, main]
        } else {
            [main, run]
        };
        for (key, run) in STREAK_KEYS.iter().zip(runs) {
            self.set_number(key, run.last * BASE + run.length);
        }
    }
}
