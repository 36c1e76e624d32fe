//! Takes in the player's best scores, streak and the like from an export or the database.

use super::daily::Now;
use super::keys::{DAYS, OLD_STREAKS, counter_keys, parse_counter, splits_key};
use super::storage::Storage;
use super::{bests, streak};
use game_2048::SIZES;

/// It loses nothing that is stored already. `false` if the key or the value is no such thing.
pub fn merge(store: &Storage, key: &str, value: &str, now: Now) -> bool {
    if let Some(size) = SIZES.into_iter().find(|&size| splits_key(size) == key) {
        bests::merge_splits(store, size, value);
        return true;
    }
    match parse_counter(value) {
        _ if key == DAYS => streak::merge_days(store, value),
        Some(run) if OLD_STREAKS.contains(&key) => streak::merge_old_run(store, run, now),
        Some(score) if counter_keys().iter().any(|known| known == key) => store.raise(key, score),
        _ => return false,
    }
    true
}
