//! Everything in one text file, and back.

use super::daily::STREAK;
use super::library::{BEST, Library, parse_counter};
use super::save::Summary;
use crate::error::{Cause, Result};
use crate::format::import::check_length;
use crate::text::{as_text, decimal, find, join};

const HEADING: &str = "game-2048-export";

fn is_counter(key: &str) -> bool {
    (key.starts_with(BEST) && key.len() <= "best:4:assisted".len()) || key == STREAK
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
        for key in self.store.keys() {
            if is_counter(&key) {
                line(&key, &decimal(self.number(&key)));
            }
        }
        file + "end\n"
    }

    /// Adds an export to what is stored, once all of it is known to be sound.
    /// Returns how many games it held, or `None` if the text is not an export.
    pub(super) fn import(&self, text: &str) -> Result<Option<usize>, Cause> {
        check_length(text)?;
        let Some(start) = find(text.as_bytes(), join(&[HEADING, " "]).as_bytes()) else {
            return Ok(None);
        };
        let Some(body) = text.as_bytes()[start..].trim_ascii().strip_suffix(b"\nend") else {
            return Err(Cause::CutOff);
        };
        let (mut saves, mut counters, mut games) = (Vec::new(), Vec::new(), 0);
        for line in body.split(|&byte| byte == b'\n') {
            let line = line.trim_ascii();
            let (name, value) = line.split_at(find(line, b" ").unwrap_or(line.len()));
            let (name, value) = (as_text(name), as_text(value.trim_ascii()));
            match (name, parse_counter(value)) {
                ("", _) | (HEADING, Some(1)) => {}
                (HEADING, Some(2..)) => return Err(Cause::NewerVersion),
                ("game", _) => {
                    games += usize::from(!Summary::open(value)?.0.untouched);
                    saves.push(value);
                }
                ("aside", _) => saves.push(value),
                (key, Some(number)) if is_counter(key) => counters.push((key, number)),
                _ => return Err(Cause::Damaged),
            }
        }
        let stored = self.items();
        for save in saves {
            if !stored.iter().any(|item| item.save == save) {
                self.keep(save);
            }
        }
        for (key, number) in counters {
            self.raise(key, number);
        }
        Ok(Some(games))
    }
}
