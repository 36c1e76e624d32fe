//! Picks the judge and the budget for a board.

use crate::heuristic::Heuristic;
use crate::network::Network;
use crate::search::{Judge, Memo, Search};
use game_2048::{Board, Direction};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Quick,
    Normal,
    Deep,
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "quick" => Ok(Self::Quick),
            "normal" => Ok(Self::Normal),
            "deep" => Ok(Self::Deep),
            _ => Err("The level must be quick, normal or deep."),
        }
    }
}

impl Level {
    /// Evaluations for a board. Most go to crowded boards, which is where games are lost.
    pub(crate) fn budget(self, board: &Board) -> u32 {
        let base = match self {
            Self::Quick => 250,
            Self::Normal => 1500,
            Self::Deep => 10_000,
        };
        let kinds = board.ranks().iter().fold(0u64, |kinds, &rank| kinds | 1 << rank);
        // Tiles from 32 up stay for long, and each different one takes a cell.
        base << (kinds >> 5).count_ones().saturating_sub(3).min(4)
    }
}

/// The value of each move, in the order of `Direction::ALL`; `None` for one that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice(pub [Option<f32>; 4]);

impl Advice {
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// The first of the highest.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter(|&direction| self.value(direction).is_some());
        legal.reduce(|best, next| if self.value(next) > self.value(best) { next } else { best })
    }
}

pub struct Solver<'a> {
    network: &'a Network,
    memo: Memo,
}

impl<'a> Solver<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, memo: Memo::default() }
    }

    pub fn suggest(&mut self, board: &Board, level: Level) -> Advice {
        self.compare(board, level.budget(board), None)
    }

    pub(crate) fn compare(
        &mut self,
        board: &Board,
        budget: u32,
        kept: Option<Direction>,
    ) -> Advice {
        let (memo, kept) = (&mut self.memo, kept.map(|direction| direction as usize));
        Advice(match Network::view(board) {
            Some(view) => Search::new(self.network, memo).values(&view, budget, kept),
            None => Search::new(&Heuristic::around(board), memo).values(board, budget, kept),
        })
    }

    /// What a slide's result was worth before its spawn, and what it is worth with the one it got.
    pub(crate) fn fortune(&mut self, after: &Board, spawned: &Board, depth: u8) -> (f32, f32) {
        fn both<J: Judge>(mut search: Search<J>, boards: [J::Board; 2], depth: u8) -> (f32, f32) {
            (search.expect(&boards[0], depth + 1), search.best(&boards[1], depth))
        }
        let memo = &mut self.memo;
        match Network::view(after).zip(Network::view(spawned)) {
            Some(views) => both(Search::new(self.network, memo), views.into(), depth),
            None => both(Search::new(&Heuristic::around(after), memo), [*after, *spawned], depth),
        }
    }
}
