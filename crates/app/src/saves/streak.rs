//! The days on which the daily game or puzzle was played.

use super::daily::Now;
use super::keys::{DAYS, parse_counter};
use super::storage::Storage;

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// Of the run that reaches today or yesterday.
    pub days: u64,
    pub has_today: bool,
    pub longest: u64,
}

/// Versions 1 and 2 kept a run of UTC days as `last × BASE + length`.
const BASE: u64 = 100_000;

#[derive(Clone, Copy)]
struct Run {
    first: u64,
    last: u64,
}

/// Stored as words: `FIRST-LAST` for each run, and a bare number for each old run that is
/// among them already, so that an old export moves no run twice.
#[derive(Default)]
struct Days {
    /// In order. No two of them touch.
    runs: Vec<Run>,
    old_runs: Vec<u64>,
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
                        parse_counter(word).filter(|number| !self.old_runs.contains(number));
                    self.old_runs.extend(number);
                }
            }
        }
    }

    /// A UTC day may be the player's next or last one. Where that would cost them their streak, or
    /// a day of it, the run moves by a day.
    fn add_old_run(&mut self, number: u64, now: Now) {
        let (mut last, length) = (number / BASE, number % BASE);
        if length == 0 || self.old_runs.contains(&number) {
            return;
        }
        if now.zone > 0 && last + 2 == now.day() {
            last += 1;
        } else if now.zone < 0 && last == now.day() + 1 {
            last -= 1;
        }
        self.add(Run { first: (last + 1).saturating_sub(length), last });
        self.old_runs.push(number);
    }

    fn text(&self) -> String {
        let runs = self.runs.iter().map(|run| format!("{}-{}", run.first, run.last));
        runs.chain(self.old_runs.iter().map(u64::to_string)).collect::<Vec<_>>().join(" ")
    }
}

fn read(store: &Storage) -> Days {
    let mut days = Days::default();
    days.add_text(&store.get(DAYS).unwrap_or_default());
    days
}

fn write(store: &Storage, days: &Days) {
    if days.text() != store.get(DAYS).unwrap_or_default() {
        store.set(DAYS, &days.text());
    }
}

pub fn current(store: &Storage, now: Now) -> Streak {
    let (runs, today) = (read(store).runs, now.day());
    let length = |run: &Run| (run.last.min(today) + 1).saturating_sub(run.first);
    let current = runs.iter().find(|run| run.first <= today && run.last + 1 >= today);
    Streak {
        days: current.map_or(0, length),
        has_today: current.is_some_and(|run| run.last >= today),
        longest: runs.iter().map(length).max().unwrap_or(0),
    }
}

/// The first and the last day of each, in order.
pub fn runs(store: &Storage) -> Vec<(u64, u64)> {
    read(store).runs.iter().map(|run| (run.first, run.last)).collect()
}

pub fn add_day(store: &Storage, day: u64) {
    merge_days(store, &format!("{day}-{day}"));
}

pub fn merge_days(store: &Storage, text: &str) {
    let mut days = read(store);
    days.add_text(text);
    write(store, &days);
}

pub fn merge_old_run(store: &Storage, number: u64, now: Now) {
    let mut days = read(store);
    days.add_old_run(number, now);
    write(store, &days);
}
