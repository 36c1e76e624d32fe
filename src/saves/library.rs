//! Every game of the origin: those in the database, and those that are not filed there yet.

use super::database::{
    Answer, Halt, Need, Query, is_comparable, is_rated, recent_term, score_term, seed_term,
};
use super::identity::GameId;
use super::keys::{DELETED, SLOT, digest, holds_a_save, past_key};
use super::outbox::Outbox;
use super::save::{Games, Save, gather};
use super::storage::Storage;
use super::summary::{Summary, seed_tag};
use crate::error::Cause;
use crate::game::MAX_EXACT;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Library {
    pub store: Storage,
    pub(super) outbox: RefCell<Outbox>,
    pub(super) random: Rc<dyn Fn() -> u64>,
    /// For the command that is being carried out.
    answers: RefCell<Vec<Answer>>,
}

impl Library {
    /// Where `store` has no disk there is no database either, and games last for the visit.
    pub fn new(store: Storage, random: Rc<dyn Fn() -> u64>) -> Self {
        Self { store, random, outbox: RefCell::default(), answers: RefCell::default() }
    }

    pub fn supply(&self, answers: Vec<Answer>) {
        self.answers.replace(answers);
    }

    /// Whether games may be missing from what was found, because the database could not be read.
    pub fn is_partial(&self) -> bool {
        self.answers.borrow().iter().any(|answer| answer.found.is_none())
    }

    pub(super) fn ask(&self, query: Query, files_first: bool) -> Result<Vec<String>, Halt> {
        if !self.store.has_disk() {
            return Ok(Vec::new());
        }
        let name = format!("{query:?}");
        match self.answers.borrow().iter().find(|answer| answer.name == name) {
            Some(answer) => Ok(answer.found.clone().unwrap_or_default()),
            None => Err(Halt::Needs(Need { query, name, files_first })),
        }
    }

    /// The saves that the database gave and those still to be filed, of the games that `fit`.
    pub(super) fn with_unfiled(
        &self,
        filed: Vec<String>,
        fits: impl Fn(&Summary) -> bool,
    ) -> Games {
        let deleted = self.deletions();
        let filed = filed.into_iter().map(Save::read);
        let filed =
            filed.filter(|save| !deleted.iter().any(|(_, gone)| gone.continues(&save.summary)));
        gather(filed.filter(|save| fits(&save.summary)).chain(self.unfiled(&fits)))
    }

    fn find(&self, query: Query, fits: impl Fn(&Summary) -> bool) -> Result<Vec<Save>, Halt> {
        let games = self.with_unfiled(self.ask(query, false)?, fits);
        Ok(games.into_values().flat_map(|versions| versions.0).collect())
    }

    pub(super) fn versions_of(&self, id: GameId) -> Result<Vec<Save>, Halt> {
        self.find(Query::Games { ids: vec![id.to_string()] }, |game| game.id == id)
    }

    /// The game that a summary stands for, as far as it has been played since.
    pub fn named(&self, key: &str) -> Result<Save, Halt> {
        Ok(self.each_named(&[key.into()])?.pop().flatten().ok_or(Cause::GameGone)?)
    }

    /// Likewise for several at once, with nothing for a game that has gone.
    pub fn each_named(&self, keys: &[String]) -> Result<Vec<Option<Save>>, Halt> {
        let named: Vec<_> = keys.iter().map(|key| Summary::parse(key)).collect::<Result<_, _>>()?;
        let query = Query::Games { ids: named.iter().map(|game| game.id.to_string()).collect() };
        let saves = self.find(query, |game| named.iter().any(|other| other.id == game.id))?;
        let latest = |game| {
            let later = saves.iter().filter(|save| save.summary.continues(game));
            later.max_by_key(|save| save.summary.stamp).cloned()
        };
        Ok(named.iter().map(latest).collect())
    }

    /// Rarely, some with another seed are among them.
    pub fn with_seed(&self, seed: &str) -> Result<Vec<Save>, Halt> {
        let tag = seed_tag(seed);
        self.find(Query::Term { term: seed_term(tag) }, |game| game.seed_tag == tag)
    }

    /// The player's last finished, unassisted 4×4 games, newest first.
    pub fn recent(&self, most: usize) -> Result<Vec<Save>, Halt> {
        let query = Query::Last { from: recent_term(0), to: recent_term(MAX_EXACT), most };
        let mut saves = self.find(query, is_comparable)?;
        let newest = || {
            let at = (0..saves.len()).max_by_key(|&at| saves[at].summary.time)?;
            Some(saves.swap_remove(at))
        };
        Ok(std::iter::from_fn(newest).take(most).collect())
    }

    /// Where a result stands among the player's games of its size and help, from 1.
    pub fn rank(&self, game: &Summary) -> Result<usize, Halt> {
        let (from, to) = (score_term(game, game.score), score_term(game, MAX_EXACT));
        let count = self.ask(Query::Count { from, to }, true)?;
        let is_as_good = |other: &Summary| {
            let is_alike = (other.size, other.assisted) == (game.size, game.assisted);
            is_rated(other) && is_alike && other.score >= game.score
        };
        let filed = count.first().and_then(|count| count.parse().ok()).unwrap_or(0);
        let as_good = filed + gather(self.unfiled(is_as_good)).len() + usize::from(!is_rated(game));
        // The best game itself may have been deleted.
        Ok(as_good.max(if game.score < self.best(game.size, game.assisted) { 2 } else { 1 }))
    }

    /// Of every game, newest first.
    pub fn summaries(&self) -> Result<Vec<Summary>, Halt> {
        let filed = self.ask(Query::Summaries, true)?;
        let mut unfiled: HashMap<_, Vec<_>> = gather(self.unfiled(|_| true))
            .into_iter()
            .map(|(id, versions)| (id, versions.0.into_iter().map(|save| save.summary).collect()))
            .collect();
        let (deleted, mut summaries) = (self.deletions(), Vec::new());
        for game in filed.iter().filter_map(|text| Summary::parse(text).ok()) {
            let is_replaced = unfiled.get_mut(&game.id).is_some_and(|others| {
                others.retain(|other| !game.replaces(other));
                others.iter().any(|other| other.replaces(&game))
            });
            if !is_replaced && !deleted.iter().any(|(_, gone)| gone.continues(&game)) {
                summaries.push(game);
            }
        }
        summaries.extend(unfiled.into_values().flatten());
        summaries.sort_by_key(|game| std::cmp::Reverse(game.time));
        Ok(summaries)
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

    /// Only the player deletes a game. It leaves other boards' slots too, or it would be filed again.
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

    pub(super) fn is_deleted(&self, game: &Summary) -> bool {
        self.deletions().iter().any(|(_, gone)| gone.continues(game))
    }

    /// The games that are still to be deleted from the database, each with the key that says so.
    pub(super) fn deletions(&self) -> Vec<(String, Summary)> {
        let keys = self.store.keys().into_iter().filter(|key| key.starts_with(DELETED));
        keys.filter_map(|key| Some((Summary::parse(&self.store.get(&key)?).ok()?, key)))
            .map(|(summary, key)| (key, summary))
            .collect()
    }
}
