//! The player's figures at each size. They are counted from Past games, of the games that the player made all of.

use crate::saves::Summary;
use game_2048::{MAX_RANK, face_value};

const CHARTED_GAMES: usize = 30;
const FEWEST_AVERAGED: usize = 3;
const MOST_AVERAGED: usize = 10;
const MOST_TOP_TILES: usize = 6;

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    pub size: usize,
    pub played: usize,
    pub wins: usize,
    pub best: Best,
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
    pub slope: Slope,
}

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slope {
    Up,
    Down,
    /// Luck could account for the difference.
    Level,
}

impl Statistics {
    /// `stored` is newest first.
    pub fn of(stored: &[Summary], size: usize) -> Option<Self> {
        let counts =
            |game: &&Summary| game.size == size && game.counts() && game.autoplayed.is_empty();
        let own: Vec<_> = stored.iter().filter(counts).collect();
        let best = own.iter().max_by_key(|game| (game.score, !game.assisted))?;
        let with_top = |top| (face_value(top), own.iter().filter(|game| game.top == top).count());
        let top_tiles = (1..=MAX_RANK).rev().map(with_top).filter(|&(_, games)| games > 0);
        let finished = own.iter().filter(|game| game.over).take(CHARTED_GAMES);
        let mut scores: Vec<_> = finished.map(|game| game.score).collect();
        let trend = Trend::of(&scores);
        scores.reverse();
        Some(Self {
            size,
            played: own.len(),
            wins: own.iter().filter(|game| game.won).count(),
            best: Best { score: best.score, assisted: best.assisted },
            top_tiles: top_tiles.take(MOST_TOP_TILES).collect(),
            scores,
            trend,
        })
    }
}

impl Trend {
    /// `scores` is newest first. A slope needs a difference of two standard errors.
    pub fn of(scores: &[u64]) -> Option<Self> {
        let games =
            Some(MOST_AVERAGED.min(scores.len() / 2)).filter(|&games| games >= FEWEST_AVERAGED)?;
        let mean_and_variance = |scores: &[u64]| {
            let mean = scores.iter().sum::<u64>() / games as u64;
            let squares = scores.iter().map(|&score| (score.abs_diff(mean) as f64).powi(2));
            (mean, squares.sum::<f64>() / (games * (games - 1)) as f64)
        };
        let (now, variance) = mean_and_variance(&scores[..games]);
        let (before, earlier_variance) = mean_and_variance(&scores[games..2 * games]);
        let is_luck = now.abs_diff(before) as f64 <= 2.0 * (variance + earlier_variance).sqrt();
        let slope = match now > before {
            _ if is_luck => Slope::Level,
            true => Slope::Up,
            false => Slope::Down,
        };
        Some(Self { games, now, before, slope })
    }
}
