//! What Rust asks of IndexedDB. `www/platform/database.js` makes the calls.

use super::identity::{GameId, Origin};
use super::summary::{Summary, seed_tag};
use game_2048::MAX_EXACT;

/// Each is answered with texts.
#[apply(to_js)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[serde(tag = "type")]
pub enum Query {
    /// Of every game.
    Summaries,
    /// The saves with one of these ids or terms.
    Find { ids: Vec<String>, terms: Vec<String> },
    /// The saves of the next `most` ids.
    Page { after: String, most: usize },
    /// Those of the games with the last `most` terms in a range.
    Last { from: String, to: String, most: usize },
    /// How many terms a range has.
    Count { from: String, to: String },
}

impl Query {
    /// Rarely, games with another seed are found too.
    pub fn find(ids: &[GameId], seeds: &[&str]) -> Self {
        Self::Find {
            ids: ids.iter().map(GameId::to_string).collect(),
            terms: seeds.iter().map(|seed| seed_term(seed_tag(seed))).collect(),
        }
    }

    pub fn games(ids: &[GameId]) -> Self {
        Self::find(ids, &[])
    }

    pub fn with_seed(seed: &str) -> Self {
        Self::find(&[], &[seed])
    }

    /// The player's last games that a review is set beside.
    pub fn recent(most: usize) -> Self {
        Self::Last { from: recent_term(0), to: recent_term(MAX_EXACT), most }
    }

    /// How many games of its size and help are as good as this one.
    pub fn as_good_as(game: &Summary) -> Self {
        Self::Count { from: score_term(game, game.score), to: score_term(game, MAX_EXACT) }
    }
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// `None` on a board that stores nothing. It is answered with nothing.
    pub query: Option<Query>,
    /// The keys of `localStorage` whose copies are wanted too.
    pub keys: Vec<String>,
    /// What waits to be synced goes first, and the answer may take its time.
    pub syncs_first: bool,
}

#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub texts: Vec<String>,
    /// Of those of the question's `keys` that have one.
    pub copies: Vec<KeyCopy>,
    /// The database could not be read, so games may be missing.
    pub is_partial: bool,
}

impl Answer {
    pub fn copy(&self, key: &str) -> Option<&str> {
        self.copies.iter().find(|copy| copy.key == key).map(|copy| &copy.value[..])
    }
}

/// The database's copy of a key of `localStorage`.
#[apply(from_js)]
#[derive(Clone, Debug)]
pub struct KeyCopy {
    pub key: String,
    pub value: String,
}

fn seed_term(seed_tag: u32) -> String {
    format!("seed:{seed_tag}")
}

/// These sort by score among the games of one size and help.
fn score_term(game: &Summary, score: u64) -> String {
    format!("score:{}:{}:{score:016}", game.size, u8::from(game.assisted))
}

/// These sort by time.
fn recent_term(time: u64) -> String {
    format!("recent:{time:016}")
}

/// Whether a result is placed against this game.
pub fn is_rated(game: &Summary) -> bool {
    game.counts() && game.origin == Origin::Fresh
}

/// Whether a review is set beside this game's.
pub fn is_comparable(game: &Summary) -> bool {
    is_rated(game) && game.size == 4 && game.over && !game.assisted
}

/// What the database's index finds a game by.
pub fn terms(game: &Summary) -> impl Iterator<Item = String> {
    let score = is_rated(game).then(|| score_term(game, game.score));
    let recent = is_comparable(game).then(|| recent_term(game.time));
    [Some(seed_term(game.seed_tag)), score, recent].into_iter().flatten()
}
