//! What a move does to a board: the facts that reasons are made of.

use crate::chance::{self, empty_cells, percent};
use crate::endgame::Odds;
use crate::home::{Home, seats};
use game_2048::{Board, Direction, MAX_RANK, Rank};

/// How many moves ahead the end of a game is foreseen.
pub const HORIZON: usize = 3;
/// From 32 up, a tile is in the way for long.
const BIG_RANK: Rank = 5;

pub struct Outcome {
    pub direction: Direction,
    pub before: Board,
    /// Before the spawn.
    pub after: Board,
    /// The percentage of games that end within `HORIZON` moves, however well they are played.
    pub danger: u8,
    /// What exact play gives from `before`, if that is an endgame.
    pub odds: Option<Odds>,
}

impl Outcome {
    /// `None` if the move changes nothing.
    pub fn of(board: &Board, direction: Direction, odds: Option<Odds>) -> Option<Self> {
        let (after, _) = board.slid(direction)?;
        let danger = percent(chance::of_ending(&after, HORIZON));
        Some(Self { direction, before: *board, after, danger, odds })
    }

    /// In an endgame, the percentage of games that make its tile, if exact play covers the move.
    pub fn exact_percent(&self) -> Option<u8> {
        Some(percent(self.odds?.chances[self.direction as usize]?.into()))
    }

    /// The percentage of games that end with this very move.
    pub fn danger_at_once(&self) -> u8 {
        percent(chance::of_ending(&self.after, 1))
    }

    /// The likeliest move to be forced next that unseats the top tile, and its percentage.
    pub fn forced_move(&self) -> Option<(Direction, u8)> {
        let percents = chance::of_being_forced(&self.after).map(percent);
        Direction::ALL.into_iter().zip(percents).filter(|way| way.1 > 0).max_by_key(|way| way.1)
    }

    pub fn is_seated(&self) -> bool {
        seats(&self.after).next().is_some()
    }

    pub fn room(&self) -> usize {
        empty_cells(&self.after).count()
    }

    /// The largest tile that a merge made, or 0.
    pub fn made(&self) -> Rank {
        let count = |board: &Board, rank| board.ranks().iter().filter(|&&r| r == rank).count();
        let is_new = |&rank: &Rank| count(&self.after, rank) > count(&self.before, rank);
        (1..=self.after.top_rank()).rfind(is_new).unwrap_or(0)
    }

    /// The empty cells of the home edge that lie behind a big tile, each with the largest such tile.
    pub fn gaps(&self, home: Home) -> Vec<(usize, Rank)> {
        let size = self.after.size();
        let rank = |line, along| self.after.ranks()[home.cell(size, line, along)];
        let gaps = (0..size).filter(|&along| rank(0, along) == 0).map(|along| {
            let blocker = (along..size).map(|at| rank(0, at)).fold(rank(1, along), Rank::max);
            (home.cell(size, 0, along), blocker)
        });
        gaps.filter(|&(_, blocker)| blocker >= BIG_RANK).collect()
    }
}

/// Whether a line's tiles only rise or only fall. `None` if it holds no big tile.
pub fn is_in_order(board: &Board, home: Home, line: usize) -> Option<bool> {
    let ranks = (0..board.size()).map(|along| board.ranks()[home.cell(board.size(), line, along)]);
    let tiles = ranks.filter(|&rank| rank != 0);
    let matters = tiles.clone().any(|rank| rank >= BIG_RANK);
    matters.then(|| tiles.clone().is_sorted() || tiles.rev().is_sorted())
}

/// Whether two tiles of a rank touch, ready to merge.
pub fn has_pair(board: &Board, rank: Rank) -> bool {
    let (size, holds) = (board.size(), |cell| board.ranks().get(cell) == Some(&rank));
    let has_twin = |cell| holds(cell + size) || (cell + 1) % size != 0 && holds(cell + 1);
    rank < MAX_RANK && (0..size * size).any(|cell| holds(cell) && has_twin(cell))
}
