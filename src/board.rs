//! The grid and the slide.

use crate::error::{Cause, Error, Result};
use crate::text::decimal;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A tile's exponent: rank 11 is the 2048 tile, and 0 is an empty cell.
pub type Rank = u8;

/// The largest tile. Two of these do not merge, which keeps every score exact as a JS number.
pub const MAX_RANK: Rank = 40;
/// The sides that a board can have.
pub const SIZES: RangeInclusive<usize> = 3..=8;
const MAX_CELLS: usize = 64;

/// The number on a tile, or 0 for an empty cell.
#[must_use]
pub fn face_value(rank: Rank) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// Where the tiles slide. Records store these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Toward the first row.
    Up = 0,
    /// Toward the last column.
    Right = 1,
    /// Toward the last row.
    Down = 2,
    /// Toward the first column.
    Left = 3,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// `up`, `right`, `down` or `left`.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// The direction with exactly this [`name`](Self::name).
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Reads a name in any case, with or without spaces around it.
impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let direction = Self::from_name(&text.trim().to_ascii_lowercase());
        direction.ok_or_else(|| Cause::BadDirection.error().with(text))
    }
}

/// Where a tile went, as cell indexes. Two paths with the same `to` merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    /// The cell that it left.
    pub from: usize,
    /// The cell where it stopped, which may be the same.
    pub to: usize,
}

/// A square of cells, numbered row by row from the top left.
///
/// ```
/// use game_2048::Board;
///
/// let board: Board = "2,2,0\n0,4,0\n0,0,8".parse()?;
/// assert_eq!(board, Board::from_values(&[2, 2, 0, 0, 4, 0, 0, 0, 8])?);
/// assert_eq!(board.to_string(), "2 2 . / . 4 . / . . 8");
/// # Ok::<(), game_2048::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    ranks: [Rank; MAX_CELLS],
}

impl Board {
    /// A board with no tile. `size` must be one of [`SIZES`].
    pub fn empty(size: usize) -> Result<Self> {
        if !SIZES.contains(&size) {
            return Err(Cause::BadSize.error().with_number(size));
        }
        Ok(Self { size: size as u8, ranks: [0; MAX_CELLS] })
    }

    /// A board from its face values, 0 for empty.
    pub fn from_values(values: &[u64]) -> Result<Self> {
        let mut board = Self::empty(Self::size_for(values.len())?)?;
        for (index, &value) in values.iter().enumerate() {
            board.place(index, Some(value), &decimal(value))?;
        }
        Ok(board)
    }

    /// Like [`from_values`](Self::from_values), for JS numbers.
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

    /// The number of rows, and of columns.
    #[must_use]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Each cell's rank.
    #[must_use]
    #[inline(always)]
    pub fn ranks(&self) -> &[Rank] {
        &self.ranks[..(self.size() * self.size()).min(MAX_CELLS)]
    }

    /// Each cell's face value, or 0.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.ranks().iter().map(|&rank| face_value(rank))
    }

    /// For searches that try spawns of their own. `index` is a cell and `rank` at most `MAX_RANK`.
    #[inline(always)]
    pub fn set(&mut self, index: usize, rank: Rank) {
        self.ranks[index % MAX_CELLS] = rank;
    }

    /// The rank of the largest tile; 0 on an empty board.
    #[must_use]
    pub fn top_rank(&self) -> Rank {
        self.ranks().iter().fold(0, |top, &rank| top.max(rank))
    }

    /// Whether no move is left.
    #[must_use]
    pub fn is_stuck(&self) -> bool {
        Direction::ALL.iter().all(|&direction| self.slid(direction).is_none())
    }

    /// The board after a slide, before any spawn, and the points scored; `None` if nothing moves.
    #[must_use]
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

/// One line, as the `position` attribute takes it: `2 2 . / . 4 . / . . 8`.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cell = |value| if value == 0 { ".".into() } else { decimal(value) };
        let cells: Vec<String> = self.values().map(cell).collect();
        let rows: Vec<String> = cells.chunks(self.size()).map(|row| row.join(" ")).collect();
        formatter.pad(&rows.join(" / "))
    }
}
