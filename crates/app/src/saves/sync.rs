//! Moves saves into the database, a batch to a transaction. Nothing leaves `localStorage` before
//! its transaction has completed. That is also how the past games of earlier releases migrate.

use super::daily::{self, Now};
use super::database::{Answer, terms};
use super::keys::{DELETED, SLOT, counter_keys, digest};
use super::library::Library;
use super::save::{Save, gather};
use super::summary::Summary;
use super::{bests, counters};

/// Few enough that the page stays alive, and that a kill loses little work.
pub const BATCH: usize = 250;

/// The work of one transaction.
pub struct Batch {
    /// Saves from `localStorage`, each with its key.
    stored: Vec<(String, Save)>,
    imported: Vec<Save>,
    deletions: Vec<(String, Summary)>,
    mirror: Vec<(String, Option<String>)>,
}

/// What the database holds under one id. With no saves, it is deleted.
#[apply(to_js)]
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub saves: Vec<String>,
    pub summaries: Vec<String>,
    pub terms: Vec<String>,
}

#[apply(to_js)]
#[derive(Clone, Debug)]
pub struct Writes {
    pub entries: Vec<Entry>,
    /// Keys of `localStorage`, with their values unless they were removed.
    pub mirror: Vec<(String, Option<String>)>,
}

impl Batch {
    /// Nothing if all is synced.
    pub fn next(library: &Library) -> Option<Self> {
        let store = Some(&library.store).filter(|store| store.has_disk())?;
        library.outbox.borrow_mut().has_looked = true;
        let deletions = library.deletions();
        let emptied = deletions.iter().filter_map(|(key, _)| key.strip_prefix(DELETED));
        let mut mirror = store.changes();
        mirror.extend(
            emptied.filter(|key| key.starts_with(SLOT)).map(|key| (key.into(), store.get(key))),
        );
        let stored: Vec<_> = library.waiting().take(BATCH).collect();
        let imported: Vec<_> = library.outbox.borrow().imports().take(BATCH).cloned().collect();
        let is_empty =
            stored.is_empty() && imported.is_empty() && deletions.is_empty() && mirror.is_empty();
        (!is_empty).then_some(Self { stored, imported, deletions, mirror })
    }

    fn saves(&self) -> impl Iterator<Item = &Save> {
        let stored = self.stored.iter().map(|(_, save)| save);
        stored.chain(&self.imported).filter(|save| save.summary.kind.is_kept())
    }

    /// The games to read in the transaction.
    pub fn ids(&self) -> Vec<String> {
        let deleted = self.deletions.iter().map(|(_, gone)| gone.id);
        self.saves().map(|save| save.summary.id).chain(deleted).map(|id| id.to_string()).collect()
    }

    /// The keys of `localStorage` whose copies to read in it.
    pub fn keys(&self) -> Vec<String> {
        counter_keys()
    }

    /// What to write, given what was read.
    pub fn merge(&self, library: &Library, read: Answer) -> Writes {
        counters::merge_copies(&library.store, &read.copies);
        let grown =
            counters::all(&library.store).filter(|(key, value)| read.copy(key) != Some(value));
        let counters = counter_keys();
        let others = self.mirror.iter().filter(|(key, _)| !counters.contains(key)).cloned();
        let mirror = others.chain(grown.map(|(key, value)| (key, Some(value)))).collect();

        let mut games = gather(read.texts.into_iter().map(Save::read));
        let mut changed = Vec::new();
        for (_, gone) in &self.deletions {
            games.entry(gone.id).or_default().0.retain(|save| !gone.continues(&save.summary));
            changed.push(gone.id);
        }
        for save in self.saves() {
            if games.entry(save.summary.id).or_default().add(save.clone()) {
                changed.push(save.summary.id);
            }
        }
        let entries =
            changed.iter().filter_map(|id| games.remove_entry(id)).map(|(id, versions)| Entry {
                id: id.to_string(),
                summaries: versions.0.iter().map(|save| save.summary.write()).collect(),
                terms: versions.0.iter().flat_map(|save| terms(&save.summary)).collect(),
                saves: versions.0.into_iter().map(|save| save.text).collect(),
            });
        Writes { entries: entries.collect(), mirror }
    }

    /// Its transaction has completed. Returns whether it was too small for all that waited.
    pub fn finish(self, library: &Library, now: Now) -> bool {
        let (store, mut outbox) = (&library.store, library.outbox.borrow_mut());
        let was_full = self.stored.len() == BATCH || self.imported.len() == BATCH;
        // Versions 1 and 2 and their exports kept no note of it.
        for save in self.saves() {
            bests::note_top_tile(store, &save.summary);
        }
        for (key, save) in self.stored {
            if key.starts_with(SLOT) && !is_old_daily_slot(&key, now) {
                outbox.synced.insert(key, digest(&save.text));
            } else if store.get(&key).as_ref() == Some(&save.text) {
                store.remove(&key);
            }
        }
        self.imported.iter().for_each(|save| outbox.forget(save));
        self.deletions.iter().for_each(|(key, _)| store.remove(key));
        store.mark_mirrored(&self.mirror);
        was_full
    }
}

/// A `daily` board has a slot for each day, and never opens an old one again.
fn is_old_daily_slot(key: &str, now: Now) -> bool {
    let day = key
        .rsplit_once("daily=")
        .and_then(|(_, rest)| daily::day_of(rest.trim_start_matches("puzzle")));
    day.is_some_and(|day| day + 1 < now.day())
}
