//! The list of stored games.

use super::stage::Stage;
use super::update::{Effect, PastGame};
use crate::board::face_value;
use crate::error::{Cause, Result};
use crate::saves::{Imported, Item, Library, Session, daily};

pub fn list(stage: &Stage, imported: Option<Imported>) -> Effect {
    let (library, current) = (stage.library(), stage.session().key());
    let games = library.distinct(current, |_| true);
    Effect::ShowPastGames {
        games: games.iter().map(|item| describe(item, current)).collect(),
        best: library.best(stage.shown().board().size(), false),
        imported,
    }
}

fn describe(Item { key, summary, outline, .. }: &Item, current: &str) -> PastGame {
    let start = outline.as_ref().map(|outline| &outline.start);
    let challenge = start.is_some_and(|start| start.rival().is_some());
    PastGame {
        current: key == current,
        key: key.clone(),
        time: summary.time,
        size: summary.size,
        score: summary.score,
        top: face_value(summary.top),
        won: start.is_some_and(|start| face_value(summary.top) >= start.goal()),
        over: summary.over,
        assisted: summary.assisted,
        ranked: summary.ranked,
        daily: start.and_then(|start| daily::date_of(start.seed())).map(String::from),
        challenge,
        counts: summary.ranked || (challenge && !summary.outside),
    }
}

pub fn find(library: &Library, key: &str) -> Result<Item> {
    library.item(key).ok_or(Cause::NotAGame.error())
}

/// What can still be restored, each with the key that the player deleted.
#[derive(Default)]
pub struct Bin(Vec<(String, Item)>);

impl Bin {
    /// Its copies go too, or one of them would take its place in the list.
    pub fn delete(&mut self, session: &mut Session, key: &str) {
        let library = session.library().clone();
        let Some(doomed) = library.item(key) else { return };
        for item in library.items() {
            if doomed.covers(&item) && item.summary.kind.is_kept() && item.key != session.key() {
                library.store.remove(&item.key);
                session.withdraw_way_back_to(&item.save);
                self.0.push((key.into(), item));
            }
        }
    }

    /// Another board may have begun a game in the slot that this one had.
    pub fn restore(&mut self, library: &Library, key: &str) {
        for (_, item) in self.0.extract_if(.., |(chosen, _)| chosen == key) {
            match library.store.get(&item.key) {
                None => library.store.set(&item.key, &item.save),
                Some(_) => library.keep(&item.save),
            }
        }
    }
}
