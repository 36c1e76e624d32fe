//! The keys of `localStorage`. `docs/formats.md` lists them.

use crate::board::SIZES;
use crate::format::digits::parse_digits;
use crate::format::envelope::crc32;
use crate::format::record::Share;
use crate::game::{Game, MAX_EXACT};

pub(super) const SLOT: &str = "slot:";
/// A save on its way to the database.
pub(super) const PAST: &str = "past:";
/// The summary of a game that is still to be deleted there.
pub(super) const DELETED: &str = "deleted:";
pub(super) const BEST: &str = "best:";
pub(super) const SPLITS: &str = "splits:";
pub(super) const DAYS: &str = "days";
/// The place in the series of puzzles.
pub(super) const LEVEL: &str = "level";
/// The rank of the largest tile that the player has made on 4×4.
pub(super) const TOP: &str = "top";

/// A short name for a text of any length.
pub(super) fn digest(text: &str) -> u64 {
    u64::from(crc32(text.as_bytes())) << 20 | text.len() as u64
}

pub(super) fn holds_a_save(key: &str) -> bool {
    key.starts_with(SLOT) || key.starts_with(PAST)
}

pub(super) fn past_key(save: &str) -> String {
    format!("{PAST}{}", digest(save))
}

pub(super) fn best_key(size: usize, assisted: bool) -> String {
    format!("{BEST}{size}{}", if assisted { ":assisted" } else { "" })
}

pub(super) fn splits_key(size: usize) -> String {
    format!("{SPLITS}{size}")
}

/// The best scores, the streak and the like, which an export carries.
pub(super) fn counter_keys() -> Vec<String> {
    let bests =
        SIZES.flat_map(|size| [best_key(size, false), best_key(size, true), splits_key(size)]);
    bests.chain([DAYS, LEVEL, TOP].map(String::from)).collect()
}

/// The number under one of those.
pub(super) fn parse_counter(text: &str) -> Option<u64> {
    parse_digits(text).filter(|&number| number <= MAX_EXACT)
}

/// The database holds a copy of these, since a browser that is killed loses its latest writes here.
pub(super) fn is_mirrored(key: &str) -> bool {
    [SLOT, BEST, SPLITS].iter().any(|start| key.starts_with(start))
        || [DAYS, LEVEL, TOP].contains(&key)
}

/// It comes from the puzzle alone, so a post and a link agree on what has been solved.
pub(super) fn solved_key(puzzle: &Game) -> String {
    format!("solved:{}", digest(&puzzle.share(Share::Start, None)))
}

pub(super) fn tries_key(puzzle: &Game) -> String {
    format!("tries:{}", digest(&puzzle.share(Share::Start, None)))
}

/// For the summary of the game that a puzzle has taken the board from.
pub(super) fn way_back_key(slot_key: &str) -> String {
    format!("back:{}", digest(slot_key))
}

/// `is_behind` for while the reader's own game is in front of the replay.
pub(super) fn place_key(slot_key: &str, is_behind: bool) -> String {
    format!("place:{}{}", digest(slot_key), if is_behind { ":behind" } else { "" })
}
