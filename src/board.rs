//! The grid and the slide.

use crate::error::{Cause, Result};
use std::ops::RangeInclusive;

/// A tile's exponent: rank 11 is the 2048 tile, and 0 is an empty cell.
pub type Rank = u8;

/// The largest tile. Two of these do not merge, which keeps every score exact as a JS number.
pub const MAX_RANK: Rank = 40;
pub const SIZES: RangeInclusive<usize> = 3..=8;
const MAX_CELLS: usize = 64;

/// The number on a tile, or 0 for an empty cell.
pub fn face_value(rank: Rank) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// Records store these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up = 0,
    Right = 1,
    Down = 2,
    Left = 3,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }
}

/// Where a tile went, as cell indexes. Two paths with the same `to` merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub from: usize,
    pub to: usize,
}

/// A square of cells, numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    ranks: [Rank; MAX_CELLS],
}

impl Board {
    pub fn empty(size: usize) -> Result<Self> {
        if !SIZES.contains(&size) {
            return Err(Cause::BadSize.error().with_number(size));
        }
        Ok(Self { size: size as u8, ranks: [0; MAX_CELLS] })
    }

    /// A board from its face values, 0 for empty. They are floats because JS numbers are.
    pub fn from_numbers(numbers: &[f64]) -> Result<Self> {
        let mut board = Self::empty(Self::size_for(numbers.len())?)?;
        for (index, &number) in numbers.iter().enumerate() {
            let value = (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
            board.place(index, value, &number.to_string())?;
        }
        Ok(board)
    }

    pub(crate) fn size_for(cells: usize) -> Result<usize> {
        let size = SIZES.into_iter().find(|size| size * size == cells);
        size.ok_or_else(|| Cause::CellCount.error().with_number(cells))
    }

    /// Sets a cell from a face value that came from outside, where it was `written` like so.
    pub(crate) fn place(&mut self, index: usize, value: Option<u64>, written: &str) -> Result<()> {
        let cause = match value {
            Some(value) if value > face_value(MAX_RANK) => Cause::TileTooLarge,
            Some(value) if value == 0 || (value > 1 && value.is_power_of_two()) => {
                self.set(index, value.checked_ilog2().unwrap_or(0) as Rank);
                return Ok(());
            }
            _ => Cause::BadTile,
        };
        let (row, column) = (index / self.size() + 1, index % self.size() + 1);
        Err(cause.error().with(written).with_number(row).with_number(column))
    }

    pub(crate) fn cleared(&self) -> Self {
        Self { size: self.size, ranks: [0; MAX_CELLS] }
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    #[inline(always)]
    pub fn ranks(&self) -> &[Rank] {
        &self.ranks[..(self.size() * self.size()).min(MAX_CELLS)]
    }

    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.ranks().iter().map(|&rank| face_value(rank))
    }

    /// For searches that try spawns of their own. `index` is a cell and `rank` at most `MAX_RANK`.
    #[inline(always)]
    pub fn set(&mut self, index: usize, rank: Rank) {
        self.ranks[index % MAX_CELLS] = rank;
    }

    pub fn top_rank(&self) -> Rank {
        self.ranks().iter().fold(0, |top, &rank| top.max(rank))
    }

    /// Whether no move is left.
    pub fn is_stuck(&self) -> bool {
        Direction::ALL.iter().all(|&direction| self.slid(direction).is_none())
    }

    /// The board after a slide, before any spawn, and the points scored; `None` if nothing moves.
    pub fn slid(mut self, direction: Direction) -> Option<(Self, u64)> {
        self.slide(direction, None).map(|gain| (self, gain))
    }

    /// Slides in place. Adds every tile's path to `paths`, the tiles that stay included.
    pub(crate) fn slide(
        &mut self,
        direction: Direction,
        mut paths: Option<&mut Vec<Path>>,
    ) -> Option<u64> {
        let size = self.size() as isize;
        // A line starts at the wall that the tiles move toward, and steps away from it.
        let (mut wall, next_line, step) = match direction {
            Direction::Up => (0, 1, size),
            Direction::Right => (size - 1, size, -1),
            Direction::Down => (size * (size - 1), 1, -size),
            Direction::Left => (0, size, 1),
        };
        let (mut gain, mut moved) = (0, false);
        // `while`, because a build for size does not inline a range's iterator.
        let last_wall = wall + size * next_line;
        while wall != last_wall {
            let (mut from, mut to, end) = (wall, wall - step, wall + size * step);
            // The rank at `to`, until that tile has merged.
            let mut open = 0;
            while from != end {
                let rank = self.ranks[from as usize % MAX_CELLS];
                if rank != 0 {
                    // Arithmetic, not a branch: processors cannot predict a merge.
                    let merges = (rank == open) & (rank < MAX_RANK);
                    to += step * isize::from(!merges);
                    open = rank * Rank::from(!merges);
                    gain += (2 * u64::from(merges)) << rank;
                    self.set(from as usize, 0);
                    self.set(to as usize, rank + Rank::from(merges));
                    moved |= from != to;
                    if let Some(paths) = &mut paths {
                        paths.push(Path { from: from as usize, to: to as usize });
                    }
                }
                from += step;
            }
            wall += next_line;
        }
        moved.then_some(gain)
    }
}
