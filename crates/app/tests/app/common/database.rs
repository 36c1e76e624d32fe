//! IndexedDB as `www/platform/database.js` uses it.

use game_2048_app::saves::{Answer, Batch, Entry, KeyCopy, Library, Now, Query, Question};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Database {
    pub games: RefCell<BTreeMap<String, Entry>>,
    pub mirror: RefCell<BTreeMap<String, String>>,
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

    fn copies(&self, keys: Vec<String>) -> Vec<KeyCopy> {
        let copy = |key| Some(KeyCopy { value: self.mirror.borrow().get(&key)?.clone(), key });
        keys.into_iter().filter_map(copy).collect()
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

    pub fn answer(&self, library: &Library, question: Question, now: Now) -> Answer {
        let Some(query) = question.query else { return Answer::default() };
        if question.syncs_first {
            self.sync(library, now);
        }
        if self.is_refused.get() {
            return Answer { is_partial: true, ..Answer::default() };
        }
        let games = self.games.borrow();
        let texts = match query {
            Query::Summaries => games.values().flat_map(|game| game.summaries.clone()).collect(),
            Query::Find { ids, terms } => self.saves(
                ids.into_iter().chain(terms.iter().flat_map(|term| self.indexed(term, term))),
            ),
            Query::Page { after, most } => {
                self.saves(games.keys().filter(|id| **id > after).take(most).cloned())
            }
            Query::Last { from, to, most } => {
                self.saves(self.indexed(&from, &to).into_iter().rev().take(most))
            }
            Query::Count { from, to } => vec![self.indexed(&from, &to).len().to_string()],
        };
        Answer { texts, copies: self.copies(question.keys), is_partial: false }
    }

    pub fn sync(&self, library: &Library, now: Now) {
        while let Some(batch) = self.commit_batch(library)
            && batch.finish(library, now)
        {}
    }

    /// One transaction, of whose completion the page has not heard yet.
    pub fn commit_batch(&self, library: &Library) -> Option<Batch> {
        let batch =
            Batch::next(library).filter(|_| !self.is_full.get() && !self.is_refused.get())?;
        let (texts, copies) = (self.saves(batch.ids()), self.copies(batch.keys()));
        let writes = batch.merge(library, Answer { texts, copies, is_partial: false });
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
