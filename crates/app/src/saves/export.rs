//! Everything as one text, a part at a time. `import.rs` reads it.

use super::counters;
use super::database::{Answer, Query, Question};
use super::identity::GameId;
use super::library::Library;
use super::save::Save;
use super::summary::Kind;
use super::sync::BATCH;
use game_2048::format::envelope::Writer;

pub const HEADING: &str = "game-2048-export";
pub const END: &str = "end";
/// An envelope with a key and a value: a best score, the streak, or an unreadable save.
pub const NOTE: &str = "n48v";
pub const ASIDE: &str = "aside";

#[apply(to_js)]
#[derive(Clone, Debug)]
pub struct ExportPart {
    pub text: String,
    /// What to ask for next, unless this is the end.
    pub next: Option<u64>,
    /// Roughly how much is done.
    pub percent: u64,
    /// The database could not be read, so games may be missing.
    pub is_partial: bool,
}

fn note(key: &str, value: &str) -> String {
    let mut out = Writer::default();
    out.text(key);
    out.text(value);
    out.seal(NOTE, 1) + "\n"
}

/// For the games whose ids come next `after` that one, or from the start.
pub fn question(library: &Library, after: Option<u64>) -> Question {
    let after = after.map(|id| GameId(id).to_string()).unwrap_or_default();
    library.question(Query::Page { after, most: 4 * BATCH }, true)
}

pub fn part(library: &Library, after: Option<u64>, answer: &Answer) -> ExportPart {
    let after = after.map(GameId);
    let last = answer.texts.last().map(|text| Save::read(text.clone()).summary.id);
    let is_in_part = |id| Some(id) > after && last.is_none_or(|last| id <= last);
    let games = library.unsynced().find(answer, &|game| is_in_part(game.id));

    let mut text = if after.is_none() { format!("{HEADING} 3\n") } else { String::new() };
    for save in games {
        text += &match save.summary.kind {
            Kind::Unreadable => note(ASIDE, &save.text),
            Kind::Game | Kind::FreshBoard | Kind::Puzzle => format!("{}\n", save.text),
        };
    }
    if last.is_none() {
        counters::merge_copies(&library.store, &answer.copies);
        text.extend(counters::all(&library.store).map(|(key, value)| note(&key, &value)));
        text += &format!("{END}\n");
    }
    // Ids are random, so they are spread evenly.
    let percent = last.map_or(100, |last| 100 * last.0 / GameId::MAX);
    ExportPart { text, next: last.map(|id| id.0), percent, is_partial: answer.is_partial }
}
