//! What a move does to a board: the facts that reasons are made of.

use crate::chance::{self, empty_cells, percent};
use crate::home::{Home, unseats};
use game_2048::{Board, Direction, MAX_RANK, Rank};
use std::cell::OnceCell;

/// From 32 up, a tile is in the way for long.
pub const BIG_RANK: Rank = 5;

pub struct Outcome {
    pub direction: Direction,
    pub before: Board,
    /// Before the spawn.
    pub after: Board,
    /// Of `before`.
    pub home: Home,
    /// It takes long to count, and a habit never asks.
    danger: OnceCell<u8>,
}

/// A small tile with no way out but to grow.
#[derive(Clone, Copy)]
pub struct Wedge {
    pub cell: usize,
    /// The tiles on either side of it, the larger first.
    pub sides: [Rank; 2],
}

fn count(board: &Board, rank: Rank) -> usize {
    board.ranks().iter().filter(|&&other| other == rank).count()
}

/// The cells of each row, and then of each column.
fn lines(size: usize) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
    let starts =
        (0..size).map(move |row| (row * size, 1)).chain((0..size).map(move |at| (at, size)));
    starts.map(move |(first, step)| (0..size).map(move |at| first + at * step))
}

/// The ranks of each two tiles with nothing between them, and whether they touch.
fn facing(board: &Board) -> impl Iterator<Item = (Rank, Rank, bool)> {
    lines(board.size()).flat_map(|line| {
        let tiles = line.map(|cell| board.ranks()[cell]).enumerate().filter(|tile| tile.1 != 0);
        tiles.clone().zip(tiles.skip(1)).map(|((at, a), (next, b))| (a, b, next == at + 1))
    })
}

impl Outcome {
    /// `None` if the move changes nothing.
    fn of(board: &Board, direction: Direction, home: Home) -> Option<Self> {
        let (after, _) = board.slid(direction)?;
        Some(Self { direction, before: *board, after, home, danger: OnceCell::new() })
    }

    /// Of each legal move.
    pub fn all(board: &Board) -> Vec<Self> {
        let home = Home::of(board);
        Direction::ALL.into_iter().filter_map(|way| Self::of(board, way, home)).collect()
    }

    /// The percentage of games that end within `HORIZON` moves, however well they are played.
    pub fn danger(&self) -> u8 {
        *self.danger.get_or_init(|| percent(chance::danger(&self.after)))
    }

    /// The percentage of games that end with this very move.
    pub fn danger_at_once(&self) -> u8 {
        percent(chance::of_ending(&self.after, 1))
    }

    pub fn unseats(&self) -> bool {
        unseats(&self.before, &self.after)
    }

    /// Whether it is the move away from the home edge.
    pub fn lifts(&self) -> bool {
        self.home.seen(self.direction) == Direction::Down
    }

    /// The percentage of new tiles after which every move unseats the top tile.
    pub fn forced_out(&self) -> u8 {
        percent(chance::of_next(&self.after, |board| {
            !board.is_stuck() && chance::slides(board).all(|next| unseats(board, &next))
        }))
    }

    pub fn room(&self) -> usize {
        empty_cells(&self.after).count()
    }

    pub fn makes(&self, rank: Rank) -> bool {
        // The sum of the tiles from `rank` up grows only by a merge into `rank`.
        let sum = |board: &Board| -> u64 {
            board.ranks().iter().filter(|&&other| other >= rank).map(|&other| 1 << other).sum()
        };
        sum(&self.after) > sum(&self.before)
    }

    /// The largest tile that a merge made, or 0.
    pub fn made(&self) -> Rank {
        (2..=self.after.top_rank()).rfind(|&rank| self.makes(rank)).unwrap_or(0)
    }

    /// Whether the player can see such a tile both now and after the move.
    pub fn keeps(&self, rank: Rank) -> bool {
        count(&self.before, rank) > 0 && count(&self.after, rank) > 0
    }

    /// Whether two such tiles are in line, ready to merge.
    pub fn has_pair(&self, rank: Rank) -> bool {
        rank < MAX_RANK && facing(&self.after).any(|(a, b, _)| a == rank && b == rank)
    }

    /// The most merges that the next move could make, if no new tile came.
    pub fn merges_ready(&self) -> usize {
        let gained = |next: Board| empty_cells(&next).count() - self.room();
        chance::slides(&self.after).map(gained).max().unwrap_or(0)
    }

    /// The largest tile that the move makes, or leaves a pair ready to make. Else 0.
    pub fn promise(&self) -> Rank {
        let pairs = facing(&self.after).filter(|(a, b, _)| a == b).map(|(rank, ..)| rank + 1);
        pairs.fold(self.made(), Rank::max)
    }

    /// The cells in which a merge made such a tile.
    pub fn merged(&self, rank: Rank) -> Vec<usize> {
        let paths = self.before.paths(self.direction).into_iter();
        let halves = paths.filter(|path| self.before.ranks()[path.from] + 1 == rank);
        halves.map(|path| path.to).filter(|&cell| self.after.ranks()[cell] == rank).collect()
    }

    /// The cells of each such tile that was made beside its like, and of that one.
    pub fn made_twins(&self, rank: Rank) -> Vec<usize> {
        let pairs = self.merged(rank).into_iter().flat_map(|cell| {
            let twins = self.around(cell).filter(|&other| self.after.ranks()[other] == rank);
            twins.flat_map(move |twin| [cell, twin])
        });
        pairs.collect()
    }

    /// The cells that touch this one.
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.after.size();
        let (row, column) = (cell / size, cell % size);
        let around = [
            (row > 0).then(|| cell - size),
            (row + 1 < size).then(|| cell + size),
            (column > 0).then(|| cell - 1),
            (column + 1 < size).then(|| cell + 1),
        ];
        around.into_iter().flatten()
    }

    /// Whether such a tile touches its double.
    pub fn has_link(&self, rank: Rank) -> bool {
        facing(&self.after).any(|(a, b, touch)| touch && a.min(b) == rank && a.max(b) == rank + 1)
    }

    /// The ranks along the home edge, from the corner.
    pub fn edge(&self) -> impl Iterator<Item = Rank> + Clone {
        self.snake().take(self.after.size())
    }

    pub fn snake(&self) -> impl Iterator<Item = Rank> + Clone {
        self.home.snake(self.after.size()).map(|cell| self.after.ranks()[cell])
    }

    /// Whether the home edge is full and has no pair, so that it cannot slide along itself.
    pub fn is_edge_firm(&self) -> bool {
        self.edge().all(|rank| rank != 0)
            && self.edge().zip(self.edge().skip(1)).all(|(a, b)| a != b)
    }

    pub fn distance(&self, rank: Rank) -> Option<usize> {
        self.home.distance(&self.after, rank)
    }

    /// The empty cells of the home edge that lie behind a big tile, each with the largest such tile.
    pub fn gaps(&self) -> Vec<(usize, Rank)> {
        let (size, home) = (self.after.size(), self.home);
        let rank = |line, along| self.after.ranks()[home.cell(size, line, along)];
        let gaps = (0..size).filter(|&along| rank(0, along) == 0).map(|along| {
            let blocker = (along..size).map(|at| rank(0, at)).fold(rank(1, along), Rank::max);
            (home.cell(size, 0, along), blocker)
        });
        gaps.filter(|&(_, blocker)| blocker >= BIG_RANK).collect()
    }

    /// Each tile that stands in a line between two that are at least four times as large.
    pub fn wedges(&self) -> impl Iterator<Item = Wedge> {
        let ranks = self.after.ranks();
        lines(self.after.size()).flat_map(move |line| {
            let threes = line.clone().zip(line.clone().skip(1)).zip(line.skip(2));
            threes.filter_map(move |((first, cell), last)| {
                let sides = [ranks[first].max(ranks[last]), ranks[first].min(ranks[last])];
                (ranks[cell] != 0 && sides[1] >= ranks[cell] + 2).then_some(Wedge { cell, sides })
            })
        })
    }

    /// Each tile that touches only larger ones, and no empty cell, with the least of those.
    pub fn buried(&self) -> impl Iterator<Item = (usize, Rank)> {
        let (size, ranks) = (self.after.size(), self.after.ranks());
        (0..size * size).filter(|&cell| ranks[cell] != 0).filter_map(move |cell| {
            let least = self.around(cell).map(|other| ranks[other]).min()?;
            (least >= ranks[cell] + 2).then_some((cell, least))
        })
    }
}
