//! Everything in one text file, and back.

use super::cap::{USUAL_MOST, Worth, by_worth, weight};
use super::keys::{IMPORTED, best_key, past_key};
use super::library::{Item, Library, parse_counter};
use super::save::Summary;
use super::streak::STREAK_KEYS;
use crate::board::SIZES;
use crate::error::{Cause, Result};
use serde::Serialize;

const HEADING: &str = "game-2048-export";

/// What became of an export's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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
    let bests = SIZES.flat_map(|size| [best_key(size, false), best_key(size, true)]);
    bests.chain(STREAK_KEYS.map(String::from)).collect()
}

impl Library {
    pub fn export(&self) -> String {
        let mut file = format!("{HEADING} 1\n");
        let items = self.items();
        for save in items.iter().map(|item| &item.save).chain(self.evicted.borrow().iter()) {
            let name = if Summary::open(save).is_ok() { "game" } else { "aside" };
            // Only an unreadable save can hold a line break.
            file += &format!("{name} {}\n", save.replace(|character| character < ' ', " "));
        }
        for key in counter_keys() {
            if let number @ 1.. = self.number(&key) {
                file += &format!("{key} {number}\n");
            }
        }
        file + "end\n"
    }

    /// Adds what is new in an export, as far as there is room. `None` if the text is no export.
    pub fn import(&self, text: &str, time: u64) -> Result<Option<Imported>, Cause> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let Some(start) = text.find(&format!("{HEADING} ")) else { return Ok(None) };
        let lines_before = text[..start].matches('\n').count();

        let mut report = Imported { is_cut_off: true, ..Imported::default() };
        let (mut arrivals, counter_keys) = (Vec::new(), counter_keys());
        for (at, line) in text[start..].lines().map(str::trim_ascii).enumerate() {
            let (name, value) = line.split_once(' ').unwrap_or((line, ""));
            let value = value.trim_ascii();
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
        let stored = self.items();
        let mut total = weight(&stored);
        let games = by_worth(arrivals).into_iter().rev();
        for (_, item) in games.filter(|&(worth, _)| worth != Worth::Nothing) {
            let heavier = total + item.weight();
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
