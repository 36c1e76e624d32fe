//! What Rust asks of IndexedDB. `www/platform/database.js` makes the calls.
//!
//! The database answers later, and Rust does not wait. A command that needs an answer stops with a
//! `Need`, and is given again with the answers so far. So it asks before it changes anything.

use super::identity::Origin;
use super::summary::Summary;
use crate::error::{Cause, Error};
use serde::Serialize;

/// Each is answered with texts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Query {
    /// Of every game.
    Summaries,
    /// The saves with these ids.
    Games { ids: Vec<String> },
    /// Those of the next `most` ids.
    Page { after: String, most: usize },
    /// Those of the games with this term.
    Term { term: String },
    /// Those of the games with the last `most` terms in a range.
    Last { from: String, to: String, most: usize },
    /// How many terms a range has.
    Count { from: String, to: String },
    /// The copies of these keys of `localStorage`, each empty if there is none.
    Mirror { keys: Vec<String> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Need {
    pub query: Query,
    /// The answer quotes it.
    pub name: String,
    /// What is waiting to be filed should be filed first.
    pub files_first: bool,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::from_js))]
#[derive(Clone, Debug)]
pub struct Answer {
    pub name: String,
    /// `None` if the database could not be read.
    pub found: Option<Vec<String>>,
}

/// Why a command did not finish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Halt {
    Refused(Error),
    Needs(Need),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Cause> for Halt {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

pub(super) fn seed_term(seed_tag: u32) -> String {
    format!("seed:{seed_tag}")
}

/// These sort by score among the games of one size and help.
pub(super) fn score_term(game: &Summary, score: u64) -> String {
    format!("score:{}:{}:{score:016}", game.size, u8::from(game.assisted))
}

/// These sort by time.
pub(super) fn recent_term(time: u64) -> String {
    format!("recent:{time:016}")
}

/// Whether a result is placed against this game.
pub(super) fn is_rated(game: &Summary) -> bool {
    game.counts() && game.origin == Origin::Fresh
}

/// Whether a review is set beside this game's.
pub(super) fn is_comparable(game: &Summary) -> bool {
    is_rated(game) && game.size == 4 && game.over && !game.assisted
}

/// What the database's index finds a game by.
pub(super) fn terms(game: &Summary) -> impl Iterator<Item = String> {
    let score = is_rated(game).then(|| score_term(game, game.score));
    let recent = is_comparable(game).then(|| recent_term(game.time));
    [Some(seed_term(game.seed_tag)), score, recent].into_iter().flatten()
}
