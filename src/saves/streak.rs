//! The days on which the daily game or puzzle was played.

use super::daily::Now;
use super::keys::{DAYS, parse_counter};
use super::library::Library;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    /// Of the run that reaches today or yesterday.
    pub days: u64,
    pub has_today: bool,
    pub longest: u64,
}

/// Earlier releases kept two runs of UTC days, each as `last × BASE + length`.
pub(super) const RELEASED_KEYS: [&str; 2] = ["streak", "streak:other"];
const BASE: u64 = 100_000;

#[derive(Clone, Copy)]
struct Run {
    first: u64,
    last: u64,
}

/// Stored as words: `FIRST-LAST` for each run, and a bare number for each released run that is
/// among them already.
#[derive(Default)]
struct Days {
    /// In order. No two of them touch.
    runs: Vec<Run>,
    released: Vec<u64>,
}

impl Days {
    fn add(&mut self, mut run: Run) {
        let Run { first, last } = run;
        for other in
            self.runs.extract_if(.., |other| other.first <= last + 1 && first <= other.last + 1)
        {
            run = Run { first: run.first.min(other.first), last: run.last.max(other.last) };
        }
        self.runs.insert(self.runs.partition_point(|other| other.last < run.first), run);
    }

    fn add_text(&mut self, text: &str) {
        for word in text.split(' ') {
            match word
                .split_once('-')
                .map(|(first, last)| (parse_counter(first), parse_counter(last)))
            {
                Some((Some(first), Some(last))) if first <= last => self.add(Run { first, last }),
                _ => {
                    let number =
                        parse_counter(word).filter(|number| !self.released.contains(number));
                    self.released.extend(number);
                }
            }
        }
    }

    /// A UTC day may be the player's next or last one. Where that would cost them their streak, or
    /// a day of it, the run moves by a day.
    fn add_released(&mut self, number: u64, now: Now) {
        let (mut last, length) = (number / BASE, number % BASE);
        if length == 0 || self.released.contains(&number) {
            return;
        }
        if now.zone > 0 && last + 2 == now.day() {
            last += 1;
        } else if now.zone < 0 && last == now.day() + 1 {
            last -= 1;
        }
        self.add(Run { first: (last + 1).saturating_sub(length), last });
        self.released.push(number);
    }

    fn text(&self) -> String {
        let runs = self.runs.iter().map(|run| format!("{}-{}", run.first, run.last));
        runs.chain(self.released.iter().map(u64::to_string)).collect::<Vec<_>>().join(" ")
    }
}

impl Library {
    fn days(&self, now: Now) -> Days {
        let mut days = Days::default();
        days.add_text(&self.store.get(DAYS).unwrap_or_default());
        for key in RELEASED_KEYS {
            days.add_released(self.number(key), now);
        }
        days
    }

    fn change_days(&self, now: Now, change: impl FnOnce(&mut Days)) {
        let mut days = self.days(now);
        change(&mut days);
        if days.text() != self.store.get(DAYS).unwrap_or_default() {
            self.store.set(DAYS, &days.text());
        }
    }

    pub fn streak(&self, now: Now) -> Streak {
        let (runs, today) = (self.days(now).runs, now.day());
        let length = |run: &Run| (run.last.min(today) + 1).saturating_sub(run.first);
        let current = runs.iter().find(|run| run.first <= today && run.last + 1 >= today);
        Streak {
            days: current.map_or(0, length),
            has_today: current.is_some_and(|run| run.last >= today),
            longest: runs.iter().map(length).max().unwrap_or(0),
        }
    }

    /// The first and the last day of each, in order.
    pub fn runs_of_days(&self, now: Now) -> Vec<(u64, u64)> {
        self.days(now).runs.iter().map(|run| (run.first, run.last)).collect()
    }

    pub(super) fn add_day(&self, day: u64, now: Now) {
        self.change_days(now, |days| days.add(Run { first: day, last: day }));
    }

    pub(super) fn add_days(&self, text: &str, now: Now) {
        self.change_days(now, |days| days.add_text(text));
    }

    pub(super) fn add_released_run(&self, number: u64, now: Now) {
        self.change_days(now, |days| days.add_released(number, now));
    }

    /// As `add_days` takes them.
    pub(super) fn days_text(&self, now: Now) -> String {
        self.days(now).text()
    }
}
