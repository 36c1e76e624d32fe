//! The keys that things are stored under. `docs/formats.md` lists them.

use super::save::Summary;
use crate::format::envelope::crc32;
use crate::text::{decimal, join};

pub(super) const SLOT: &str = "slot:";
pub(super) const PAST: &str = "past:";
/// Ends the key of a save that came from an export.
pub(super) const IMPORTED: &str = ":imported";

/// A short name for a text of any length.
pub fn digest(text: &[u8]) -> String {
    decimal(u64::from(crc32(text)) << 20 | text.len() as u64)
}

/// It comes from the game, so one that is filed twice, as by two tabs, is there once.
pub(super) fn past_key(save: &str) -> String {
    let identity = match Summary::read(save) {
        Ok((_, record)) if Summary::check(save).is_ok() => record,
        _ => save.as_bytes(),
    };
    join(&[PAST, &digest(identity)])
}

pub(super) fn best_key(size: usize, assisted: bool) -> String {
    join(&["best:", &decimal(size as u64), if assisted { ":assisted" } else { "" }])
}
