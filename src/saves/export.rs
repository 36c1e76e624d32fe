//! Everything as one text, a part at a time. `import.rs` reads it.

use super::daily::Now;
use super::database::{Halt, Query};
use super::filing::BATCH;
use super::identity::GameId;
use super::keys::{DAYS, SPLITS, counter_keys};
use super::library::Library;
use super::save::Save;
use super::summary::Kind;
use crate::format::envelope::Writer;
use serde::Serialize;

pub(super) const HEADING: &str = "game-2048-export";
pub(super) const END: &str = "end";
/// An envelope with a key and a value: a best score, the streak, or an unreadable save.
pub(super) const NOTE: &str = "n48v";
pub(super) const ASIDE: &str = "aside";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ExportPart {
    pub text: String,
    /// What to ask for next, unless this is the end.
    pub next: Option<u64>,
    /// Roughly how much is done.
    pub percent: u64,
    /// The database could not be read, so games may be missing.
    pub is_partial: bool,
}

fn note(key: &str, value: &str) -> String {
    let mut out = Writer::default();
    out.text(key);
    out.text(value);
    out.seal(NOTE, 1) + "\n"
}

impl Library {
    /// The games whose ids come next `after` that one, or from the start.
    pub fn export(&self, after: Option<u64>, now: Now) -> Result<ExportPart, Halt> {
        let after = after.map(GameId);
        let query = Query::Page {
            after: after.map(|id| id.to_string()).unwrap_or_default(),
            most: 4 * BATCH,
        };
        let filed = self.ask(query, after.is_none())?;
        let last = filed.last().map(|text| Save::read(text.clone()).summary.id);
        let games = self.with_unfiled(filed, |game| {
            Some(game.id) > after && last.is_none_or(|last| game.id <= last)
        });

        let mut text = if after.is_none() { format!("{HEADING} 2\n") } else { String::new() };
        for save in games.values().flat_map(|versions| &versions.0) {
            text += &match save.summary.kind {
                Kind::Unreadable => note(ASIDE, &save.text),
                Kind::Game | Kind::FreshBoard | Kind::Puzzle => format!("{}\n", save.text),
            };
        }
        if last.is_none() {
            for key in counter_keys() {
                let value = match key.as_str() {
                    DAYS => self.days_text(now),
                    _ if key.starts_with(SPLITS) => self.store.get(&key).unwrap_or_default(),
                    _ => self.number(&key).to_string(),
                };
                if !matches!(value.as_str(), "" | "0") {
                    text += &note(&key, &value);
                }
            }
            text += &format!("{END}\n");
        }
        // Ids are random, so they are spread evenly.
        let percent = last.map_or(100, |last| 100 * last.0 / GameId::MAX);
        Ok(ExportPart { text, next: last.map(|id| id.0), percent, is_partial: self.is_partial() })
    }
}
