//! Keeps our share of the origin's storage under a cap. Only play here ever evicts a game.

use super::library::{Item, Library};
use super::save::Summary;
use super::storage::NAMESPACE;
use std::collections::HashMap;

/// Characters of keys and values together. Browsers give an origin 2.5 to 5 million.
pub const CAP: usize = 1_000_000;
/// What games are cut back to. The rest is for settings, scores, and growth between two checks.
pub(super) const USUAL_MOST: usize = CAP - 30_000;
/// A link may use half of that rest, so that it still opens for a player whose storage is full.
const MOST_WITH_LINKS: usize = CAP - 15_000;
/// A growing game checks the cap each time it gains this many characters.
pub(super) const CHECK_EVERY: usize = 1024;

impl Item {
    pub(super) fn weight(&self) -> usize {
        NAMESPACE.len() + self.key.len() + self.save.len()
    }
}

pub(super) fn weight(items: &[Item]) -> usize {
    items.iter().map(Item::weight).sum()
}

/// How sorry the player would be to lose a game. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    Nothing,
    Outside(Standing),
    Own(Standing),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Finished,
    Unreadable,
    Unfinished,
    Best,
}

/// Each game with its worth, from the least to the most, and then from the oldest.
pub(super) fn by_worth(items: &[Item]) -> Vec<(Worth, &Item)> {
    let class = |game: &Summary| (game.size, game.assisted, game.outside);
    let mut bests = HashMap::new();
    for game in items.iter().map(|item| &item.summary).filter(|game| game.ranked) {
        let best = bests.entry(class(game)).or_insert(0);
        *best = game.score.max(*best);
    }
    let worth = |Item { summary: game, outline, .. }: &Item| {
        let standing = match outline {
            None => Standing::Unreadable,
            Some(_) if game.ranked && game.score == bests[&class(game)] => Standing::Best,
            Some(_) if game.over => Standing::Finished,
            Some(_) => Standing::Unfinished,
        };
        match (game.kind.is_kept(), game.outside) {
            (false, _) => Worth::Nothing,
            (true, true) => Worth::Outside(standing),
            (true, false) => Worth::Own(standing),
        }
    };
    let mut games: Vec<_> = items.iter().map(|item| (worth(item), item)).collect();
    games.sort_by_key(|&(worth, item)| (worth, item.summary.time));
    games
}

impl Library {
    /// Whether a game from outside fits beside everything that is stored.
    pub(super) fn has_room_for(&self, characters: usize) -> bool {
        weight(&self.items()) + characters <= MOST_WITH_LINKS
    }

    /// Deletes games other than `spared` until the rest fit. Returns whether a played one went.
    pub(super) fn enforce_cap(&self, spared: &str) -> bool {
        let items = self.items();
        let (mut total, mut has_evicted) = (weight(&items), false);
        for (worth, item) in by_worth(&items).into_iter().filter(|(_, item)| item.key != spared) {
            if total <= USUAL_MOST {
                break;
            }
            total -= item.weight();
            self.store.remove(&item.key);
            if worth != Worth::Nothing {
                self.evicted.borrow_mut().push(item.save.clone());
                has_evicted = true;
            }
        }
        has_evicted
    }
}
