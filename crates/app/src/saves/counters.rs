//! What only grows: best scores and splits, the top tile, the days played, and the puzzles and lessons solved.
//!
//! Each is in `localStorage` and has a copy in the database. Either may fall behind, so wherever the
//! two meet they are merged, and neither is ever written over the other.

use super::database::KeyCopy;
use super::keys::{DAYS, PUZZLES, SPLITS, counter_keys, parse_counter, splits_key};
use super::storage::Storage;
use super::{bests, puzzles, streak};
use game_2048::SIZES;

/// It loses nothing that is stored already. `false` if the key or the value is no such thing.
pub fn merge(store: &Storage, key: &str, value: &str) -> bool {
    if let Some(size) = SIZES.into_iter().find(|&size| splits_key(size) == key) {
        bests::merge_splits(store, size, value);
        return true;
    }
    match parse_counter(value) {
        _ if key == DAYS => streak::merge_days(store, value),
        _ if key == PUZZLES => puzzles::merge(store, value),
        Some(score) if counter_keys().iter().any(|known| known == key) => store.raise(key, score),
        _ => return false,
    }
    true
}

/// Copies of other keys are passed over.
pub fn merge_copies(store: &Storage, copies: &[KeyCopy]) {
    for KeyCopy { key, value } in copies {
        merge(store, key, value);
    }
}

/// Each that has a value which `merge` would take, with its key.
pub fn all(store: &Storage) -> impl Iterator<Item = (String, String)> {
    let is_list = |key: &str| [DAYS, PUZZLES].contains(&key) || key.starts_with(SPLITS);
    counter_keys().into_iter().filter_map(move |key| {
        let value =
            store.get(&key).filter(|text| is_list(&key) || parse_counter(text).is_some())?;
        Some((key, value))
    })
}
