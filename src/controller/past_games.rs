//! The list of stored games.

use super::state::{Change, Controller};
use super::update::{Effect, PastGame};
use crate::board::face_value;
use crate::error::{Cause, Result};
use crate::saves::{Imported, Item, daily};

impl Controller {
    pub(super) fn list_games(&mut self, imported: Option<Imported>) -> Change {
        let mut games = Vec::new();
        let library = &self.session.library;
        for Item { key, summary, outline, .. } in &library.distinct(self.session.key(), &|_| true) {
            let start = outline.as_ref().map(|outline| &outline.start);
            let challenge = start.is_some_and(|start| start.rival().score > 0);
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
        let best = library.best(self.shown().board().size(), false);
        self.ask_for(Effect::ShowPastGames { games, best, imported })
    }

    pub(super) fn stored(&self, key: &str) -> Result<Item> {
        self.session.library.item(key).ok_or(Cause::NotAGame.error())
    }

    /// Its copies go too, or one of them would take its place in the list.
    pub(super) fn delete(&mut self, key: &str) -> Change {
        let library = &self.session.library;
        let Some(doomed) = library.item(key) else { return Change::None };
        for item in library.items() {
            if doomed.covers(&item) && !item.summary.untouched && item.key != self.session.key() {
                library.store.remove(&item.key);
                self.session.displaced.take_if(|save| *save == item.save);
                self.deleted.push((key.into(), item));
            }
        }
        Change::None
    }

    /// Another board may have begun a game in the slot that this one had.
    pub(super) fn restore(&mut self, key: &str) -> Change {
        let library = &self.session.library;
        for (_, item) in self.deleted.iter().filter(|(chosen, _)| chosen == key) {
            match library.store.get(&item.key) {
                None => library.store.set(&item.key, &item.save),
                Some(_) => library.keep(&item.save),
            }
        }
        self.deleted.retain(|(chosen, _)| chosen != key);
        Change::None
    }
}
