//! The best splits of each size.

use super::clock::FIRST_SPLIT;
use super::identity::Origin;
use super::keys::{parse_counter, splits_key};
use super::library::Library;
use super::summary::Summary;
use crate::board::MAX_RANK;

fn parse_splits(text: &str) -> Vec<u64> {
    text.split(' ').map_while(parse_counter).take((MAX_RANK - FIRST_SPLIT).into()).collect()
}

impl Library {
    /// For each tile from 512 up.
    pub fn best_splits(&self, size: usize) -> Vec<u64> {
        parse_splits(&self.store.get(&splits_key(size)).unwrap_or_default())
    }

    /// Only a game that was dealt here, timed throughout and played without help sets one.
    pub(super) fn note_splits(&self, game: &Summary) {
        let sets_best = game.origin == Origin::Fresh && !game.assisted;
        if let Some(clock) = game.clock.as_ref().filter(|clock| sets_best && clock.is_whole) {
            self.lower_splits(game.size, clock.splits.iter().map(|&(_, time)| time));
        }
    }

    /// Takes in those of an export.
    pub(super) fn add_splits(&self, size: usize, text: &str) {
        self.lower_splits(size, parse_splits(text).into_iter());
    }

    fn lower_splits(&self, size: usize, times: impl Iterator<Item = u64>) {
        let mut best = self.best_splits(size);
        for (at, time) in times.enumerate() {
            match best.get_mut(at) {
                Some(best) => *best = time.min(*best),
                None => best.push(time),
            }
        }
        if best != self.best_splits(size) {
            let times: Vec<_> = best.iter().map(u64::to_string).collect();
            self.store.set(&splits_key(size), &times.join(" "));
        }
    }
}
