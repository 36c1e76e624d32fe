//! IndexedDB as `www/platform/database.js` uses it.

use game_2048::saves::{Answer, Entry, Library, Need, Now, Query};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Database {
    pub games: RefCell<BTreeMap<String, Entry>>,
    mirror: RefCell<BTreeMap<String, String>>,
    /// While set, nothing can be written.
    pub is_full: Cell<bool>,
    /// While set, nothing can be read either.
    pub is_refused: Cell<bool>,
}

impl Database {
    fn saves(&self, ids: impl IntoIterator<Item = String>) -> Vec<String> {
        let games = self.games.borrow();
        ids.into_iter()
            .filter_map(|id| games.get(&id))
            .flat_map(|game| game.saves.clone())
            .collect()
    }

    /// The id of each term in a range, in the index's order.
    fn indexed(&self, from: &str, to: &str) -> Vec<String> {
        let games = self.games.borrow();
        let terms =
            games.values().flat_map(|game| game.terms.iter().map(|term| (&term[..], &game.id)));
        let mut terms: Vec<_> = terms.filter(|(term, _)| (from..=to).contains(term)).collect();
        terms.sort();
        terms.dedup();
        terms.into_iter().map(|(_, id)| id.clone()).collect()
    }

    pub fn answer(
        &self,
        library: &Library,
        Need { query, name, files_first }: Need,
        now: Now,
    ) -> Answer {
        if files_first {
            self.file(library, now);
        }
        let games = self.games.borrow();
        let found = match query {
            Query::Summaries => games.values().flat_map(|game| game.summaries.clone()).collect(),
            Query::Games { ids } => self.saves(ids),
            Query::Page { after, most } => {
                self.saves(games.keys().filter(|id| **id > after).take(most).cloned())
            }
            Query::Term { term } => self.saves(self.indexed(&term, &term)),
            Query::Last { from, to, most } => {
                self.saves(self.indexed(&from, &to).into_iter().rev().take(most))
            }
            Query::Count { from, to } => vec![self.indexed(&from, &to).len().to_string()],
            Query::Mirror { keys } => keys
                .iter()
                .map(|key| self.mirror.borrow().get(key).cloned().unwrap_or_default())
                .collect(),
        };
        Answer { name, found: (!self.is_refused.get()).then_some(found) }
    }

    pub fn file(&self, library: &Library, now: Now) {
        while let Some(batch) = self.commit_batch(library, now)
            && library.filed(batch, now)
        {}
    }

    /// One transaction, of whose completion the page has not heard yet.
    pub fn commit_batch(&self, library: &Library, now: Now) -> Option<game_2048::saves::Batch> {
        let batch =
            library.next_batch(now).filter(|_| !self.is_full.get() && !self.is_refused.get())?;
        let writes = batch.merge(self.saves(batch.ids()));
        let (mut games, mut mirror) = (self.games.borrow_mut(), self.mirror.borrow_mut());
        for entry in writes.entries {
            match entry.saves.is_empty() {
                true => games.remove(&entry.id),
                false => games.insert(entry.id.clone(), entry),
            };
        }
        for (key, value) in writes.mirror {
            match value {
                Some(value) => mirror.insert(key, value),
                None => mirror.remove(&key),
            };
        }
        Some(batch)
    }
}
