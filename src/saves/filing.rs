//! Moves saves into the database, a batch to a transaction. Nothing leaves `localStorage` before
//! its transaction has completed. That is also how the past games of earlier releases migrate.

use super::daily::{self, Now};
use super::database::terms;
use super::keys::{DELETED, SLOT, digest, holds_a_save};
use super::library::Library;
use super::save::{Save, gather};
use super::summary::Summary;
use serde::Serialize;

/// Few enough that the page stays alive, and that a kill loses little work.
pub(super) const BATCH: usize = 250;

/// The work of one transaction.
pub struct Batch {
    /// Saves from `localStorage`, each with its key.
    stored: Vec<(String, Save)>,
    imported: Vec<Save>,
    deletions: Vec<(String, Summary)>,
    mirror: Vec<(String, Option<String>)>,
}

/// What the database holds under one id. With no saves, it is deleted.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
pub struct Entry {
    pub id: String,
    pub saves: Vec<String>,
    pub summaries: Vec<String>,
    pub terms: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Writes {
    pub entries: Vec<Entry>,
    /// Keys of `localStorage`, with their values unless they were removed.
    pub mirror: Vec<(String, Option<String>)>,
}

impl Batch {
    fn saves(&self) -> impl Iterator<Item = &Save> {
        let stored = self.stored.iter().map(|(_, save)| save);
        stored.chain(&self.imported).filter(|save| save.summary.kind.is_kept())
    }

    /// The games to read in the transaction.
    pub fn ids(&self) -> Vec<String> {
        let deleted = self.deletions.iter().map(|(_, gone)| gone.id);
        self.saves().map(|save| save.summary.id).chain(deleted).map(|id| id.to_string()).collect()
    }

    /// What to write, given the saves that were read.
    pub fn merge(&self, filed: Vec<String>) -> Writes {
        let mut games = gather(filed.into_iter().map(Save::read));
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
        Writes { entries: entries.collect(), mirror: self.mirror.clone() }
    }
}

/// A `daily` board has a slot for each day, and never opens an old one again.
fn is_old_daily_slot(key: &str, now: Now) -> bool {
    let day = key
        .rsplit_once("daily=")
        .and_then(|(_, rest)| daily::day_of(rest.trim_start_matches("puzzle")));
    day.is_some_and(|day| day + 1 < now.day())
}

fn stays_in_local_storage(key: &str, now: Now) -> bool {
    key.starts_with(SLOT) && !is_old_daily_slot(key, now)
}

impl Library {
    /// The saves in `localStorage` that this page does not know to be in the database.
    fn waiting(&self) -> impl Iterator<Item = (String, Save)> {
        self.store.keys().into_iter().filter(|key| holds_a_save(key)).filter_map(|key| {
            let text = self.store.get(&key)?;
            let is_filed = self.outbox.borrow().filed.get(&key) == Some(&digest(&text));
            (!is_filed).then(|| (key, Save::read(text)))
        })
    }

    /// Of the games that `fit`, the saves that the database may lack.
    pub(super) fn unfiled(&self, fits: impl Fn(&Summary) -> bool) -> Vec<Save> {
        let is_wanted = |save: &Save| save.summary.kind.is_kept() && fits(&save.summary);
        let mut saves: Vec<_> = self.waiting().map(|(_, save)| save).filter(is_wanted).collect();
        saves.extend(self.outbox.borrow().imports().filter(|save| is_wanted(save)).cloned());
        saves
    }

    /// Whether `next_batch` is worth calling. It is cheap enough for every key.
    pub fn may_have_filing(&self) -> bool {
        let outbox = self.outbox.borrow();
        self.store.has_disk()
            && (self.store.has_changed() || outbox.has_imports() || !outbox.has_looked)
    }

    pub fn next_batch(&self, now: Now) -> Option<Batch> {
        if !self.store.has_disk() {
            return None;
        }
        self.outbox.borrow_mut().has_looked = true;
        let deletions = self.deletions();
        let emptied = deletions.iter().filter_map(|(key, _)| key.strip_prefix(DELETED));
        let mut mirror = self.store.changes();
        mirror.extend(
            emptied
                .filter(|key| key.starts_with(SLOT))
                .map(|key| (key.into(), self.store.get(key))),
        );
        // An earlier release may yet undo and play otherwise there, which would read as two games.
        let is_settled = |(key, save): &(String, Save)| {
            !(save.summary.version.is_released() && stays_in_local_storage(key, now))
        };
        let batch = Batch {
            stored: self.waiting().filter(is_settled).take(BATCH).collect(),
            imported: self.outbox.borrow().imports().take(BATCH).cloned().collect(),
            deletions,
            mirror,
        };
        let Batch { stored, imported, deletions, mirror } = &batch;
        let is_empty =
            stored.is_empty() && imported.is_empty() && deletions.is_empty() && mirror.is_empty();
        (!is_empty).then_some(batch)
    }

    /// The batch's transaction has completed. Returns whether it was too small for all that waited.
    pub fn filed(&self, batch: Batch, now: Now) -> bool {
        let was_full = batch.stored.len() == BATCH || batch.imported.len() == BATCH;
        // Earlier releases and their exports kept no note of it.
        for save in batch.saves() {
            self.note_top_tile(&save.summary);
        }
        for (key, save) in batch.stored {
            if stays_in_local_storage(&key, now) {
                self.outbox.borrow_mut().filed.insert(key, digest(&save.text));
            } else if self.store.get(&key).as_ref() == Some(&save.text) {
                self.store.remove(&key);
            }
        }
        batch.imported.iter().for_each(|save| self.outbox.borrow_mut().forget(save));
        batch.deletions.iter().for_each(|(key, _)| self.store.remove(key));
        self.store.mark_mirrored(&batch.mirror);
        was_full
    }
}
