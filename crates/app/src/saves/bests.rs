//! The player's best scores, best splits and largest tile, which all boards of a site share.

use super::identity::Origin;
use super::keys::{TOP, best_key, parse_counter, splits_key};
use super::play_time::FIRST_SPLIT;
use super::storage::Storage;
use super::summary::Summary;
use game_2048::{MAX_RANK, Rank};

/// 256. Smaller tiles come within a minute.
pub const FIRST_MILESTONE: Rank = 8;

pub fn score(store: &Storage, size: usize, assisted: bool) -> u64 {
    store.number(&best_key(size, assisted))
}

/// Returns whether the game has a larger tile than the player has made before.
pub fn note_top_tile(store: &Storage, game: &Summary) -> bool {
    let is_own = game.counts() && game.size == 4 && game.autoplayed.is_empty();
    let is_first = is_own && game.top >= FIRST_MILESTONE && store.number(TOP) < u64::from(game.top);
    if is_first {
        store.set_number(TOP, game.top.into());
    }
    is_first
}

/// For each tile from 512 up.
pub fn splits(store: &Storage, size: usize) -> Vec<u64> {
    parse_splits(&store.get(&splits_key(size)).unwrap_or_default())
}

/// Only a game that was dealt here, timed throughout and played without help sets one.
pub fn note_splits(store: &Storage, game: &Summary) {
    let sets_best = game.origin == Origin::Fresh && !game.assisted;
    if let Some(clock) = game.clock.as_ref().filter(|clock| sets_best && clock.is_whole) {
        lower_splits(store, game.size, clock.splits.iter().map(|&(_, time)| time).collect());
    }
}

pub fn merge_splits(store: &Storage, size: usize, text: &str) {
    lower_splits(store, size, parse_splits(text));
}

fn parse_splits(text: &str) -> Vec<u64> {
    text.split(' ').map_while(parse_counter).take((MAX_RANK - FIRST_SPLIT).into()).collect()
}

fn lower_splits(store: &Storage, size: usize, times: Vec<u64>) {
    let stored = splits(store, size);
    let mut best = stored.clone();
    for (at, time) in times.into_iter().enumerate() {
        match best.get_mut(at) {
            Some(best) => *best = time.min(*best),
            None => best.push(time),
        }
    }
    if best != stored {
        let times: Vec<_> = best.iter().map(u64::to_string).collect();
        store.set(&splits_key(size), &times.join(" "));
    }
}
