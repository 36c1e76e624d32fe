//! Picks the few places in a game that are worth a look. One slip often brings on more, so slips
//! that follow each other are one episode, shown where it began.

use crate::lesson::INACCURACY;

const MOST_SHOWN: usize = 3;
/// By these last moves a game is usually lost already, so only one episode may begin in them.
const ENDING: usize = 30;
/// Slips of one episode are at most this many moves apart, and at least half as bad as its worst.
const REACH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Episode {
    /// The indexes of its first and its last move.
    pub first: usize,
    pub last: usize,
    /// A new tile did the harm, not a move.
    pub is_luck: bool,
    cost: f32,
}

/// In the order of the game, from each move's loss and the loss to the tile that followed it.
pub fn worst(losses: &[f32], misfortunes: &[f32]) -> Vec<Episode> {
    let mut candidates = slips(losses);
    candidates.extend(worst_luck(losses, misfortunes));
    candidates.sort_by(|a, b| b.cost.total_cmp(&a.cost));

    let is_late = |episode: &Episode| episode.first + ENDING >= losses.len();
    let mut shown: Vec<Episode> = Vec::new();
    for next in candidates {
        let clashes = |other: &Episode| {
            (next.first <= other.last && other.first <= next.last)
                || (is_late(&next) && is_late(other))
        };
        if shown.len() < MOST_SHOWN && !shown.iter().any(clashes) {
            shown.push(next);
        }
    }
    shown.sort_by_key(|episode| episode.first);
    shown
}

/// Grows an episode around each slip that is in none yet, the worst first.
fn slips(losses: &[f32]) -> Vec<Episode> {
    let mut peaks: Vec<_> = (0..losses.len()).filter(|&at| losses[at] >= INACCURACY).collect();
    peaks.sort_by(|&a, &b| losses[b].total_cmp(&losses[a]));
    let (mut episodes, mut is_taken) = (Vec::new(), vec![false; losses.len()]);
    for peak in peaks {
        if is_taken[peak] {
            continue;
        }
        let bar = INACCURACY.max(losses[peak] / 2.0);
        let belongs = |&at: &usize| !is_taken[at] && losses[at] >= bar;
        let (mut first, mut last) = (peak, peak);
        while let Some(earlier) = (first.saturating_sub(REACH)..first).find(belongs) {
            first = earlier;
        }
        while let Some(later) = (last + 1..losses.len()).take(REACH).rfind(belongs) {
            last = later;
        }
        // Lesser slips close by are its echoes.
        is_taken[first.saturating_sub(REACH)..losses.len().min(last + REACH + 1)].fill(true);
        episodes.push(Episode { first, last, is_luck: false, cost: losses[first] });
    }
    episodes
}

/// The worst tile that followed a good move. After a slip, the slip is the lesson.
fn worst_luck(losses: &[f32], misfortunes: &[f32]) -> Option<Episode> {
    let unlucky = misfortunes.iter().enumerate();
    let blameless = unlucky.filter(|&(at, &cost)| cost > 0.0 && losses[at] < INACCURACY);
    let (at, &cost) = blameless.max_by(|a, b| a.1.total_cmp(b.1))?;
    Some(Episode { first: at, last: at, is_luck: true, cost })
}
