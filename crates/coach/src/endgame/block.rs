//! Finds the block of large tiles that an endgame is played around.

use crate::bitboard::{Bitboard, TOP_RANK, from_ranks};
use crate::home::Home;
use game_2048::{Board, Rank};

/// The tiles of a block. With more cells free, the table would not fit; with fewer, holding them all
/// still would throw away too many moves.
pub const WALLS: usize = 8;
/// Making a smaller tile hardly ever fails, and a larger one has too many boards.
pub const TARGETS: [Rank; 2] = [6, 7];
/// Stands for any tile of a block: it merges with nothing.
const WALL: Rank = TOP_RANK;

/// The eight largest tiles, all different, packed into the top left corner. The aim is a twin beside
/// the smallest. What the others are does not matter, so one block serves many stages of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// `WALL` in each of its cells, which makes it their mask too.
    pub walls: Bitboard,
    /// The rank of the smallest tile, and its cell.
    pub target: Rank,
    pub target_cell: usize,
}

impl Block {
    /// A board's block, the home from which it is seen, and the board from there with its walls.
    pub fn find(board: &Board) -> Option<(Self, Home, Bitboard)> {
        let mut sorted: [Rank; 16] = board.ranks().try_into().ok()?;
        sorted.sort_unstable_by(|a, b| b.cmp(a));
        let target = sorted[WALLS - 1];
        if !TARGETS.contains(&target) || !sorted[..=WALLS].is_sorted_by(|a, b| a > b) {
            return None;
        }
        // A twin that merges only once leaves as tight a board, and exact play would not prepare it.
        if !touches_its_double(board, target) {
            return None;
        }
        let seen_from = |home: Home| {
            let ranks = home.view(board)?;
            let is_wall = |cell: usize| ranks[cell] >= target;
            let is_backed = |cell: usize| {
                (cell < 4 || is_wall(cell - 4)) && (cell.is_multiple_of(4) || is_wall(cell - 1))
            };
            (0..16).filter(|&cell| is_wall(cell)).all(is_backed).then_some(())?;
            let walls = from_ranks(ranks.map(|rank| if rank >= target { WALL } else { 0 }));
            let target_cell = ranks.iter().position(|&rank| rank == target)?;
            let view = from_ranks(ranks.map(|rank| if rank >= target { WALL } else { rank }));
            Some((Self { walls, target, target_cell }, home, view))
        };
        // Every orientation of a board must give the same block, or turning it would cost a table.
        let candidates = (0..8).map(Home::numbered).filter_map(seen_from);
        candidates.min_by_key(|&(block, _, view)| (block.walls, block.target_cell, view))
    }

    /// The cells outside the block.
    pub fn free_cells(self) -> impl Iterator<Item = usize> {
        (0..16).filter(move |&cell| !self.is_wall(cell))
    }

    /// The cells where the twin may be made: those beside the smallest tile that the block shelters most.
    pub fn twin_cells(self) -> impl Iterator<Item = usize> {
        let beside = move || self.free_cells().filter(move |&cell| touch(cell, self.target_cell));
        let shelter =
            move |cell| (0..16).filter(|&other| touch(cell, other) && self.is_wall(other)).count();
        let most = beside().map(shelter).max();
        beside().filter(move |&cell| Some(shelter(cell)) == most)
    }

    fn is_wall(self, cell: usize) -> bool {
        self.walls >> (4 * cell) & 1 != 0
    }
}

fn touches_its_double(board: &Board, rank: Rank) -> bool {
    let cell_of = |rank| board.ranks().iter().position(|&other| other == rank);
    cell_of(rank).zip(cell_of(rank + 1)).is_some_and(|(cell, double)| touch(cell, double))
}

fn touch(a: usize, b: usize) -> bool {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1
}
