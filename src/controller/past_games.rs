//! The list of stored games.

use super::state::{Change, Controller};
use super::update::{Effect, PastGame};
use crate::board::face_value;
use crate::error::{Cause, Result};
use crate::saves::{Imported, Item, daily};

impl Controller {
    pub(super) fn list_games(&mut self, imported: Option<Imported>) -> Change {
        let mut games = Vec::new();
        for Item { key, summary, outline, .. } in &self.session.library.items() {
            let start = outline.as_ref().map(|outline| &outline.start);
            let challenge = start.is_some_and(|start| start.rival.score > 0);
            if !summary.untouched {
                games.push(PastGame {
                    current: key == self.session.key(),
                    key: key.clone(),
                    time: summary.time,
                    size: summary.size,
                    score: summary.score,
                    top: face_value(summary.top),
                    won: start.is_some_and(|start| face_value(summary.top) >= start.goal()),
                    over: summary.over,
                    assisted: summary.assisted,
                    ranked: summary.ranked,
                    daily: start.and_then(|start| daily::date_of(start.seed())).map(String::from),
                    challenge,
                    counts: summary.ranked || (challenge && !summary.outside),
                });
            }
        }
        self.ask_for(Effect::ShowPastGames { games, imported })
    }

    pub(super) fn stored(&self, key: &str) -> Result<Item> {
        self.session.library.item(key).ok_or(Cause::NotAGame.error())
    }

    pub(super) fn delete(&mut self, key: &str) -> Change {
        if let Some(item) = self.session.library.item(key) {
            self.session.library.store.remove(key);
            self.session.displaced.take_if(|save| *save == item.save);
            self.deleted.push(item);
        }
        Change::None
    }

    /// Another board may have begun a game in the slot that this one had.
    pub(super) fn restore(&mut self, key: &str) -> Change {
        let library = &self.session.library;
        if let Some(item) = self.deleted.iter().rfind(|item| item.key == key) {
            match library.store.get(key) {
                None => library.store.set(key, &item.save),
                Some(_) => library.keep(&item.save),
            }
        }
        Change::None
    }
}
