//! What Past games opens with. It is counted from the list, of the games that the player made all of.

use crate::saves::Summary;
use game_2048::{MAX_RANK, face_value};

const CHARTED_GAMES: usize = 30;
const MOST_AVERAGED: usize = 10;
const MOST_TOP_TILES: usize = 6;

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// At any size.
    pub played: usize,
    pub wins: usize,
    /// The rest is of games at this size.
    pub size: usize,
    pub best: Option<Best>,
    /// The largest top tiles, each with its number of games.
    pub top_tiles: Vec<(u64, usize)>,
    /// Of the last finished games, oldest first.
    pub scores: Vec<u64>,
    pub trend: Option<Trend>,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub score: u64,
    pub assisted: bool,
}

/// The mean score of the last few finished games, and of as many before them.
#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub now: u64,
    pub before: u64,
}

impl Statistics {
    /// `stored` is newest first.
    pub fn of(stored: &[Summary], size: usize) -> Self {
        let counted = || stored.iter().filter(|game| game.counts() && game.autoplayed.is_empty());
        let own: Vec<_> = counted().filter(|game| game.size == size).collect();
        let with_top = |top| (face_value(top), own.iter().filter(|game| game.top == top).count());
        let top_tiles = (1..=MAX_RANK).rev().map(with_top).filter(|&(_, games)| games > 0);
        let finished = own.iter().filter(|game| game.over).take(CHARTED_GAMES);
        let mut scores: Vec<_> = finished.map(|game| game.score).collect();
        let games = MOST_AVERAGED.min(scores.len() / 2);
        let mean = |first: usize| scores[first..first + games].iter().sum::<u64>() / games as u64;
        let trend = (games > 0).then(|| Trend { games, now: mean(0), before: mean(games) });
        scores.reverse();
        let best = own.iter().max_by_key(|game| (game.score, !game.assisted));
        Self {
            played: counted().count(),
            wins: counted().filter(|game| game.won).count(),
            size,
            best: best.map(|game| Best { score: game.score, assisted: game.assisted }),
            top_tiles: top_tiles.take(MOST_TOP_TILES).collect(),
            scores,
            trend,
        }
    }
}
