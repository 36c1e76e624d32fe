//! Keeps our share of the origin's storage under a cap.

use super::library::{Item, Library};
use super::storage::NAMESPACE;

/// Characters of keys and values together. Browsers give an origin 2.5 to 5 million.
pub const CAP: usize = 1_000_000;
/// Room for settings, best scores and the growth of games between two checks.
const HEADROOM: usize = 30_000;
/// A growing game checks the cap each time it gains this many characters.
pub(super) const CHECK_EVERY: usize = 1024;

fn weight(item: &Item) -> usize {
    NAMESPACE.len() + item.key.len() + item.save.len()
}

impl Library {
    /// Deletes games other than `spared` until the rest fit. Returns whether a played one went.
    pub(super) fn enforce_cap(&self, spared: &str) -> bool {
        let mut items = self.items();
        let mut total: usize = items.iter().map(weight).sum();
        let mut order = Vec::new();
        if total > CAP - HEADROOM {
            order = items.iter().map(|item| self.worth(item)).collect();
        }
        let mut evicted = self.evicted.borrow_mut();
        let evicted_before = evicted.len();
        while total > CAP - HEADROOM {
            let others = (0..items.len()).filter(|&at| items[at].key != spared);
            let Some(at) = others.min_by_key(|&at| order[at]) else { break };
            let item = items.swap_remove(at);
            total -= weight(&item);
            self.store.remove(&item.key);
            if order.swap_remove(at) > 0 {
                evicted.push(item.save);
            }
        }
        evicted.len() > evicted_before
    }

    /// The lowest goes first: untouched boards, finished games, unreadable saves, unfinished
    /// games, then best games; within each kind, the oldest.
    fn worth(&self, item: &Item) -> u64 {
        let (kind, time) = match item.summary {
            None => (2, 0),
            Some(game) if game.untouched => (0, 0),
            Some(game) if game.ranked && game.score >= self.best(game.size, game.assisted) => {
                (4, game.time)
            }
            Some(game) => (if game.over { 1 } else { 3 }, game.time),
        };
        kind << 56 | time
    }
}
