//! The keys that things are stored under. `docs/formats.md` lists them.

use super::save::Summary;
use crate::format::envelope::crc32;
use crate::format::record::Share;
use crate::game::Game;

pub(super) const SLOT: &str = "slot:";
pub(super) const PAST: &str = "past:";
/// Ends the key of a save that came from an export.
pub(super) const IMPORTED: &str = ":imported";

/// A short name for a text of any length.
pub(super) fn digest(text: &[u8]) -> u64 {
    u64::from(crc32(text)) << 20 | text.len() as u64
}

/// It comes from the game, so one that is filed twice, as by two tabs, is there once.
pub(super) fn past_key(save: &str) -> String {
    let identity = match Summary::read(save) {
        Ok((_, record)) if Summary::check(save).is_ok() => record,
        _ => save.as_bytes(),
    };
    format!("{PAST}{}", digest(identity))
}

pub(super) fn best_key(size: usize, assisted: bool) -> String {
    format!("best:{size}{}", if assisted { ":assisted" } else { "" })
}

/// It comes from the puzzle alone, so a post and a link agree on what has been solved.
pub(super) fn solved_key(puzzle: &Game) -> String {
    format!("solved:{}", digest(puzzle.share(Share::Start, None).as_bytes()))
}

pub(super) fn place_key(slot_key: &str) -> String {
    format!("place:{}", digest(slot_key.as_bytes()))
}
