//! What sets one kind of game apart from another. The slide is the same in all of them.

use crate::spawn::Spawner;

/// The most moves that a puzzle allows. Each one more would triple the search.
pub const MOST_PUZZLE_MOVES: usize = 10;

/// The rules that a game is played by. They are part of its record, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub new_tiles: NewTiles,
    pub ending: Ending,
}

/// Where the tile after each move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewTiles {
    Seeded(Spawner),
    None,
}

/// What ends a game, besides a board on which nothing can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing: play goes on past the goal.
    Open,
    /// The goal tile, or else the move with this number.
    GoalOrMove(u64),
}

impl Rules {
    pub fn standard(seed: &str) -> Self {
        Self { new_tiles: NewTiles::Seeded(Spawner::new(seed)), ending: Ending::Open }
    }

    pub fn puzzle(last_move: u64) -> Self {
        Self { new_tiles: NewTiles::None, ending: Ending::GoalOrMove(last_move) }
    }

    /// The number of the last move that is allowed, if there is a limit.
    pub fn last_move(&self) -> Option<u64> {
        match self.ending {
            Ending::Open => None,
            Ending::GoalOrMove(last_move) => Some(last_move),
        }
    }

    /// A puzzle is solved or failed, where another game has a score and a result.
    pub fn is_puzzle(&self) -> bool {
        match self.ending {
            Ending::Open => false,
            Ending::GoalOrMove(_) => true,
        }
    }

    /// Only such games have scores that compare, and the coach reckons with no others.
    pub fn is_open_ended(&self) -> bool {
        match (self.new_tiles, self.ending) {
            (NewTiles::Seeded(_), Ending::Open) => true,
            (NewTiles::None, _) | (_, Ending::GoalOrMove(_)) => false,
        }
    }
}
