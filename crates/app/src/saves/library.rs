//! Every game of the origin: those in the database, and those that are not synced to it yet.
//!
//! The database answers later. So what reads it takes the `Answer` to a `Query` that was asked before.

use super::bests;
use super::database::{Answer, Query, Question, is_comparable, is_rated};
use super::keys::{DELETED, SLOT, counter_keys, digest, holds_a_save, past_key};
use super::outbox::Outbox;
use super::save::{Save, SavesById, gather};
use super::storage::Storage;
use super::summary::{Summary, seed_tag};
use game_2048::{Cause, MAX_EXACT};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

pub struct Library {
    pub store: Storage,
    pub(super) outbox: RefCell<Outbox>,
    pub random: Rc<dyn Fn() -> u64>,
    shared_unsynced: RefCell<Weak<Unsynced>>,
}

/// What the database does not know yet. Finding it reads every slot.
pub struct Unsynced {
    saves: Vec<Save>,
    deleted: Vec<Summary>,
}

impl Unsynced {
    pub fn is_deleted(&self, game: &Summary) -> bool {
        self.deleted.iter().any(|gone| gone.continues(game))
    }

    /// These saves and the database's, of the games that `fit`.
    pub fn merged(&self, answer: &Answer, fits: &dyn Fn(&Summary) -> bool) -> SavesById {
        let synced = answer.texts.iter().cloned().map(Save::read);
        let synced = synced.filter(|save| fits(&save.summary) && !self.is_deleted(&save.summary));
        gather(synced.chain(self.saves.iter().filter(|save| fits(&save.summary)).cloned()))
    }

    /// Likewise, as one list.
    pub fn find(&self, answer: &Answer, fits: &dyn Fn(&Summary) -> bool) -> Vec<Save> {
        self.merged(answer, fits).into_values().flat_map(|versions| versions.0).collect()
    }

    /// Each of these games as far as it has been played since, or nothing for one that has gone.
    pub fn latest(&self, answer: &Answer, games: &[Summary]) -> Vec<Option<Save>> {
        let saves = self.find(answer, &|game| games.iter().any(|other| other.id == game.id));
        let latest = |game| {
            let later = saves.iter().filter(|save| save.summary.continues(game));
            later.max_by_key(|save| save.summary.stamp).cloned()
        };
        games.iter().map(latest).collect()
    }

    pub fn with_seed(&self, answer: &Answer, seed: &str) -> Vec<Save> {
        let tag = seed_tag(seed);
        self.find(answer, &|game| game.seed_tag == tag)
    }
}

impl Library {
    /// Where `store` has no disk there is no database either, and games last for the visit.
    pub fn new(store: Storage, random: Rc<dyn Fn() -> u64>) -> Self {
        Self { store, random, outbox: RefCell::default(), shared_unsynced: RefCell::default() }
    }

    pub fn question(&self, query: Query, syncs_first: bool) -> Question {
        Question {
            query: self.store.has_disk().then_some(query),
            keys: counter_keys(),
            syncs_first,
        }
    }

    /// The saves in `localStorage` that this page does not know to be in the database, by their keys.
    pub(super) fn waiting(&self) -> impl Iterator<Item = (String, Save)> {
        self.store.keys().into_iter().filter(|key| holds_a_save(key)).filter_map(|key| {
            let text = self.store.get(&key)?;
            let is_synced = self.outbox.borrow().synced.get(&key) == Some(&digest(&text));
            (!is_synced).then(|| (key, Save::read(text)))
        })
    }

    pub fn unsynced(&self) -> Unsynced {
        let mut saves: Vec<_> = self.waiting().map(|(_, save)| save).collect();
        saves.retain(|save| save.summary.kind.is_kept());
        saves.extend(self.outbox.borrow().imports().cloned());
        Unsynced { saves, deleted: self.deletions().into_iter().map(|(_, gone)| gone).collect() }
    }

    /// Likewise, but found once for all who hold it. The boards of a page ask the database together,
    /// and would otherwise each read the slots of all the others.
    pub fn shared_unsynced(&self) -> Rc<Unsynced> {
        let held = self.shared_unsynced.borrow().upgrade();
        let unsynced = held.unwrap_or_else(|| Rc::new(self.unsynced()));
        self.shared_unsynced.replace(Rc::downgrade(&unsynced));
        unsynced
    }

    /// Whether `Batch::next` is worth calling. It is cheap enough for every key.
    pub fn may_need_sync(&self) -> bool {
        let outbox = self.outbox.borrow();
        self.store.has_disk()
            && (self.store.has_changed() || outbox.has_imports() || !outbox.has_looked)
    }

    /// After `Query::games`: this one, as far as it has been played since.
    pub fn latest(&self, answer: &Answer, game: Summary) -> Result<Save, Cause> {
        self.unsynced().latest(answer, &[game]).pop().flatten().ok_or(Cause::GameGone)
    }

    /// After `Query::recent`: those games, newest first.
    pub fn recent(&self, answer: &Answer) -> impl Iterator<Item = Save> {
        let mut saves = self.unsynced().find(answer, &is_comparable);
        std::iter::from_fn(move || {
            let at = (0..saves.len()).max_by_key(|&at| saves[at].summary.time)?;
            Some(saves.swap_remove(at))
        })
    }

    /// After `Query::as_good_as`: where a result stands among those games, from 1.
    pub fn rank(&self, answer: &Answer, game: &Summary) -> usize {
        let is_as_good = |other: &Summary| {
            let is_alike = (other.size, other.assisted) == (game.size, game.assisted);
            is_rated(other) && is_alike && other.score >= game.score
        };
        let synced = answer.texts.first().and_then(|count| count.parse().ok()).unwrap_or(0);
        let unsynced = self.unsynced().merged(&Answer::default(), &is_as_good).len();
        let as_good = synced + unsynced + usize::from(!is_rated(game));
        // The best game itself may have been deleted.
        let is_best = game.score >= bests::score(&self.store, game.size, game.assisted);
        as_good.max(if is_best { 1 } else { 2 })
    }

    /// After `Query::Summaries`: those of every game, newest first.
    pub fn summaries(&self, answer: &Answer) -> Vec<Summary> {
        let unsynced = self.unsynced();
        let mut waiting: HashMap<_, Vec<_>> = unsynced
            .merged(&Answer::default(), &|_| true)
            .into_iter()
            .map(|(id, versions)| (id, versions.0.into_iter().map(|save| save.summary).collect()))
            .collect();
        let mut summaries = Vec::new();
        for game in answer.texts.iter().filter_map(|text| Summary::parse(text).ok()) {
            let is_replaced = waiting.get_mut(&game.id).is_some_and(|others| {
                others.retain(|other| !game.replaces(other));
                others.iter().any(|other| other.replaces(&game))
            });
            if !is_replaced && !unsynced.is_deleted(&game) {
                summaries.push(game);
            }
        }
        summaries.extend(waiting.into_values().flatten());
        summaries.sort_by_key(|game| std::cmp::Reverse(game.time));
        summaries
    }

    /// Puts a save among the past games. It waits in `localStorage`, where a closed tab cannot lose it.
    pub fn keep(&self, save: &Save) {
        if save.summary.kind.is_kept() {
            self.withdraw_deletion(&save.summary);
            self.store.set(&past_key(&save.text), &save.text);
        }
    }

    /// A challenge link with this score may have gone out, from the replay of a past game.
    pub fn note_shared(&self, save: &mut Save, score: u64) {
        if let Ok(game) = save.open() {
            let mut summary = save.summary.clone();
            summary.stamp = MAX_EXACT.min(summary.stamp + 1);
            summary.shared.push(score);
            *save = Save::new(summary, &game);
            self.keep(save);
        }
    }

    fn withdraw_deletion(&self, game: &Summary) {
        for (key, _) in self.deletions().iter().filter(|(_, gone)| gone.is_same_game(game)) {
            self.store.remove(key);
        }
    }

    /// Only the player deletes a game. It leaves other boards' slots too, or it would be synced again.
    pub fn delete(&self, save: &Save) {
        let summary = save.summary.write();
        // It outlasts the page. One that is named after a slot removes that slot's copy too.
        let note = |name: &str| {
            if self.store.has_disk() {
                self.store.set(&format!("{DELETED}{name}"), &summary);
            }
        };
        for key in self.store.keys().iter().filter(|key| holds_a_save(key)) {
            let held = self.store.get(key).map(Save::read);
            if held
                .is_some_and(|held| save.summary.continues(&held.summary) || save.replaces(&held))
            {
                self.store.remove(key);
                if key.starts_with(SLOT) {
                    note(key);
                }
            }
        }
        self.outbox.borrow_mut().forget(save);
        note(&digest(&summary).to_string());
    }

    /// The games that are still to be deleted from the database, each with the key that says so.
    pub fn deletions(&self) -> Vec<(String, Summary)> {
        let keys = self.store.keys().into_iter().filter(|key| key.starts_with(DELETED));
        keys.filter_map(|key| Some((Summary::parse(&self.store.get(&key)?).ok()?, key)))
            .map(|(summary, key)| (key, summary))
            .collect()
    }
}
