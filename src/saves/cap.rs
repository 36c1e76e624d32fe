//! Keeps our share of the origin's storage under a cap. Only play here ever evicts a game.

use super::library::{Item, Library};
use super::storage::NAMESPACE;

/// Characters of keys and values together. Browsers give an origin 2.5 to 5 million.
pub const CAP: usize = 1_000_000;
/// What games are cut back to. The rest is for settings, scores, and growth between two checks.
pub(super) const USUAL_MOST: usize = CAP - 30_000;
/// A link may use half of that rest, so that it still opens for a player whose storage is full.
const MOST_WITH_LINKS: usize = CAP - 15_000;
/// A growing game checks the cap each time it gains this many characters.
pub(super) const CHECK_EVERY: usize = 1024;

pub(super) fn weight(items: &[Item]) -> usize {
    items.iter().map(|item| NAMESPACE.len() + item.key.len() + item.save.len()).sum()
}

/// How many kinds `worths` tells apart.
pub(super) const KINDS: u64 = 9;

/// A kind and a time for each game; the lowest goes first. Untouched boards are kind 0. Then come
/// games from outside, and then the player's own, each as finished, unreadable, unfinished, best.
pub(super) fn worths(items: &[Item]) -> Vec<(u64, u64)> {
    let mut bests = [0; 36];
    let class = |Item { summary: game, .. }: &Item| {
        4 * game.size + 2 * usize::from(game.assisted) + usize::from(game.outside)
    };
    for item in items.iter().filter(|item| item.summary.ranked) {
        bests[class(item)] = item.summary.score.max(bests[class(item)]);
    }
    let mut worths = Vec::new();
    for item in items {
        let kind = match item.summary {
            _ if item.outline.is_none() => 2,
            game if game.ranked && game.score == bests[class(item)] => 4,
            game if game.over => 1,
            _ => 3,
        };
        let kind = if item.summary.outside { kind } else { kind + 4 };
        worths.push((if item.summary.untouched { 0 } else { kind }, item.summary.time));
    }
    worths
}

impl Library {
    /// Whether a game from outside fits beside everything that is stored.
    pub(super) fn has_room_for(&self, characters: usize) -> bool {
        weight(&self.items()) + characters <= MOST_WITH_LINKS
    }

    /// Deletes games other than `spared` until the rest fit. Returns whether a played one went.
    pub(super) fn enforce_cap(&self, spared: &str) -> bool {
        let items = self.items();
        let (mut total, mut worths) = (weight(&items), worths(&items));
        let mut has_evicted = false;
        while total > USUAL_MOST {
            let others = (0..items.len()).filter(|&at| items[at].key != spared);
            let cheapest = others.min_by_key(|&at| worths[at]).filter(|&at| worths[at].0 < KINDS);
            let Some(at) = cheapest else { break };
            total -= weight(&items[at..=at]);
            self.store.remove(&items[at].key);
            if std::mem::replace(&mut worths[at].0, KINDS) > 0 {
                self.evicted.borrow_mut().push(items[at].save.clone());
                has_evicted = true;
            }
        }
        has_evicted
    }
}
