//! The keys of `localStorage`. `docs/formats.md` lists them.

use game_2048::format::digits::parse_digits;
use game_2048::format::envelope::crc32;
use game_2048::{MAX_EXACT, SIZES};

pub const SLOT: &str = "slot:";
/// A save on its way to the database.
pub const PAST: &str = "past:";
/// The summary of a game that is still to be deleted there.
pub const DELETED: &str = "deleted:";
pub const LAST_GAME: &str = "back:";
pub const BEST: &str = "best:";
pub const SPLITS: &str = "splits:";
pub const DAYS: &str = "days";
/// Versions 1 and 2 kept two runs of days under these.
pub const OLD_STREAKS: [&str; 2] = ["streak", "streak:other"];
/// How the player has fared in each puzzle.
pub const PUZZLES: &str = "puzzles";
/// The place in the series of puzzles.
pub const LEVEL: &str = "level";
/// The rank of the largest tile that the player has made on 4×4.
pub const TOP: &str = "top";
/// How many boards of a lesson have been solved.
const LESSON: &str = "lesson:";
/// As the coach calls them.
pub const LESSONS: [&str; 5] = ["corner", "merges", "snake", "wayOut", "room"];

/// A slot's name holds attributes, which a stranger's link can make any length.
const LONGEST_SLOT_NAME: usize = 20_000;

/// A short name for a text of any length.
pub fn digest(text: &str) -> u64 {
    u64::from(crc32(text.as_bytes())) << 20 | text.len() as u64
}

pub fn holds_a_save(key: &str) -> bool {
    key.starts_with(SLOT) || key.starts_with(PAST)
}

pub fn slot_key(name: &str) -> String {
    match name.len() {
        ..=LONGEST_SLOT_NAME => format!("{SLOT}{name}"),
        _ => format!("{SLOT}{}", digest(name)),
    }
}

/// The slot for what stands in front of the game in that one.
pub fn visit_key(own_key: &str) -> String {
    own_key.replacen(SLOT, "slot:visit:", 1)
}

pub fn past_key(save: &str) -> String {
    format!("{PAST}{}", digest(save))
}

pub fn best_key(size: usize, assisted: bool) -> String {
    format!("{BEST}{size}{}", if assisted { ":assisted" } else { "" })
}

pub fn splits_key(size: usize) -> String {
    format!("{SPLITS}{size}")
}

pub fn lesson_key(name: &str) -> String {
    format!("{LESSON}{name}")
}

/// The best scores, the streak and the like, which an export carries.
pub fn counter_keys() -> Vec<String> {
    let bests =
        SIZES.flat_map(|size| [best_key(size, false), best_key(size, true), splits_key(size)]);
    bests
        .chain(LESSONS.map(lesson_key))
        .chain([DAYS, PUZZLES, LEVEL, TOP].map(String::from))
        .collect()
}

/// The number under one of those.
pub fn parse_counter(text: &str) -> Option<u64> {
    parse_digits(text).filter(|&number| number <= MAX_EXACT)
}

/// The database holds a copy of these, since a browser that is killed loses its latest writes here.
pub fn is_mirrored(key: &str) -> bool {
    [SLOT, LAST_GAME, BEST, SPLITS, LESSON].iter().any(|start| key.starts_with(start))
        || [DAYS, PUZZLES, LEVEL, TOP].contains(&key)
}

pub fn last_game_key(slot_key: &str) -> String {
    format!("{LAST_GAME}{}", digest(slot_key))
}

/// `is_behind` for while the reader's own game is in front of the replay.
pub fn place_key(slot_key: &str, is_behind: bool) -> String {
    format!("place:{}{}", digest(slot_key), if is_behind { ":behind" } else { "" })
}
