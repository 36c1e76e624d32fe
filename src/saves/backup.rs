//! Everything in one text file, and back.

use super::cap::{KINDS, USUAL_MOST, weight, worths};
use super::keys::{IMPORTED, best_key, past_key};
use super::library::{Item, Library, parse_counter};
use super::save::Summary;
use super::streak::STREAK_KEYS;
use crate::board::SIZES;
use crate::error::{Cause, Result};
use crate::text::{as_text, decimal, find, join};

const HEADING: &str = "game-2048-export";

/// What became of an export's games.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// They were here already, or have been played on since.
    pub known: usize,
    pub no_room: usize,
    /// Counted from 1.
    pub damaged_lines: Vec<usize>,
    pub is_cut_off: bool,
    /// The page may not use storage, so what was added is only in memory.
    pub lasts_for_visit: bool,
}

fn counter_keys() -> Vec<String> {
    let mut keys = Vec::new();
    for size in SIZES {
        keys.push(best_key(size, false));
        keys.push(best_key(size, true));
    }
    STREAK_KEYS.iter().for_each(|&key| keys.push(key.into()));
    keys
}

fn with_plain_line_ends(text: &str) -> Vec<u8> {
    let (mut plain, mut previous) = (Vec::new(), 0);
    for byte in text.bytes() {
        if (previous, byte) != (b'\r', b'\n') {
            plain.push(if byte == b'\r' { b'\n' } else { byte });
        }
        previous = byte;
    }
    plain
}

impl Library {
    pub fn export(&self) -> String {
        let mut file = join(&[HEADING, " 1\n"]);
        let mut line = |name: &str, value: &str| {
            file.push_str(name);
            file.push(' ');
            // Only an unreadable save can hold a line break.
            value.chars().for_each(|character| file.push(character.max(' ')));
            file.push('\n');
        };
        let items = self.items();
        for save in items.iter().map(|item| &item.save).chain(self.evicted.borrow().iter()) {
            line(if Summary::open(save).is_ok() { "game" } else { "aside" }, save);
        }
        for key in &counter_keys() {
            if let number @ 1.. = self.number(key) {
                line(key, &decimal(number));
            }
        }
        file + "end\n"
    }

    /// Adds what is new in an export, as far as there is room. `None` if the text is no export.
    pub fn import(&self, text: &str, time: u64) -> Result<Option<Imported>, Cause> {
        let text = with_plain_line_ends(text);
        let Some(start) = find(&text, join(&[HEADING, " "]).as_bytes()) else { return Ok(None) };
        let lines_before = text[..start].iter().filter(|&&byte| byte == b'\n').count();

        let mut report = Imported { is_cut_off: true, ..Imported::default() };
        let (mut arrivals, counter_keys) = (Vec::new(), counter_keys());
        for (at, line) in text[start..].split(|&byte| byte == b'\n').enumerate() {
            let line = line.trim_ascii();
            let (name, value) = line.split_at(find(line, b" ").unwrap_or(line.len()));
            let (name, value) = (as_text(name), as_text(value.trim_ascii()));
            match (name, parse_counter(value)) {
                ("", _) | (HEADING, Some(1)) => {}
                (HEADING, Some(2..)) if at == 0 => return Err(Cause::NewerVersion),
                ("end", _) => {
                    report.is_cut_off = false;
                    break;
                }
                ("game" | "aside", _) if name == "aside" || Summary::open(value).is_ok() => {
                    arrivals.push(Item::new(past_key(value) + IMPORTED, value.into()));
                }
                (key, Some(run)) if STREAK_KEYS.contains(&key) => self.add_run(run, time),
                (key, Some(score)) if counter_keys.iter().any(|known| known == key) => {
                    self.raise(key, score);
                }
                _ => report.damaged_lines.push(lines_before + at + 1),
            }
        }
        self.admit(&arrivals, &mut report);
        report.lasts_for_visit = self.store.has_waiting_writes();
        Ok(Some(report))
    }

    /// The games that are worth most go first.
    fn admit(&self, arrivals: &[Item], report: &mut Imported) {
        let (stored, worths) = (self.items(), worths(arrivals));
        let mut total = weight(&stored);
        for kind in (1..KINDS).rev() {
            for (at, item) in arrivals.iter().enumerate().filter(|&(at, _)| worths[at].0 == kind) {
                let heavier = total + weight(&arrivals[at..=at]);
                let is_known = stored.iter().any(|stored| stored.covers(item))
                    || self.store.get(&item.key).is_some();
                let count = if is_known {
                    &mut report.known
                } else if heavier <= USUAL_MOST && self.store.try_set(&item.key, &item.save) {
                    total = heavier;
                    &mut report.added
                } else {
                    &mut report.no_room
                };
                *count += usize::from(item.outline.is_some());
            }
        }
    }
}
