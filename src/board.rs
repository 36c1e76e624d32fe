//! The grid and the slide.

use crate::error::{Cause, Error, Result};
use serde::Serialize;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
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
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
            return Err(Cause::BadSize.error().with(size));
        }
        Ok(Self { size: size as u8, ranks: [0; MAX_CELLS] })
    }

    /// A board from its face values, 0 for empty.
    pub fn from_values(values: &[u64]) -> Result<Self> {
        let mut board = Self::empty(Self::size_for(values.len())?)?;
        for (index, &value) in values.iter().enumerate() {
            board.place(index, Some(value), value)?;
        }
        Ok(board)
    }

    /// Like [`from_values`](Self::from_values), for JS numbers.
    pub fn from_numbers(numbers: &[f64]) -> Result<Self> {
        let mut board = Self::empty(Self::size_for(numbers.len())?)?;
        for (index, &number) in numbers.iter().enumerate() {
            let value = (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
            board.place(index, value, number)?;
        }
        Ok(board)
    }

    pub(crate) fn size_for(cells: usize) -> Result<usize> {
        let size = SIZES.into_iter().find(|size| size * size == cells);
        size.ok_or_else(|| Cause::CellCount.error().with(cells))
    }

    /// Sets a cell from a face value that came from outside, where it was `written` like so.
    pub(crate) fn place(
        &mut self,
        index: usize,
        value: Option<u64>,
        written: impl fmt::Display,
    ) -> Result<()> {
        let cause = match value {
            Some(value) if value > face_value(MAX_RANK) => Cause::TileTooLarge,
            // 0 or a power of two. Not branching on which makes `preview` a tenth faster.
            Some(value) if value.count_ones() <= 1 && value != 1 => {
                self.set(index, (value | 1).ilog2() as Rank);
                return Ok(());
            }
            _ => Cause::BadTile,
        };
        let (row, column) = (index / self.size() + 1, index % self.size() + 1);
        Err(cause.error().with(written).with(row).with(column))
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
    pub fn ranks(&self) -> &[Rank] {
        &self.ranks[..self.size() * self.size()]
    }

    /// Each cell's face value, or 0.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.ranks().iter().map(|&rank| face_value(rank))
    }

    /// For searches that try spawns of their own. `index` is a cell and `rank` at most `MAX_RANK`.
    pub fn set(&mut self, index: usize, rank: Rank) {
        self.ranks[index] = rank;
    }

    /// The rank of the largest tile; 0 on an empty board.
    #[must_use]
    pub fn top_rank(&self) -> Rank {
        self.ranks().iter().copied().max().unwrap_or(0)
    }

    /// Whether no move is left.
    #[must_use]
    pub fn is_stuck(&self) -> bool {
        Direction::ALL.iter().all(|&direction| self.slid(direction).is_none())
    }

    /// The board after a slide, before any spawn, and the points scored; `None` if nothing moves.
    #[must_use]
    pub fn slid(mut self, direction: Direction) -> Option<(Self, u64)> {
        self.slide(direction, |_| {}).map(|points| (self, points))
    }

    /// Where each tile would go in a slide. Two with one `to` merge.
    #[must_use]
    pub fn paths(mut self, direction: Direction) -> Vec<Path> {
        let mut paths = Vec::new();
        self.slide(direction, |path| paths.push(path));
        paths
    }

    /// The rules of 2048. In each line the tiles go as far as they can, the nearest to the wall
    /// first. One that meets its equal merges with it, and no tile merges twice in a move.
    ///
    /// `trace` is told where every tile went. Returns the points scored, or `None` if nothing moves.
    pub(crate) fn slide(
        &mut self,
        direction: Direction,
        mut trace: impl FnMut(Path),
    ) -> Option<u64> {
        let (mut points, mut has_moved) = (0, false);
        for line in self.lines(direction) {
            // How many tiles have come to rest in this line, and the last one if it can still merge.
            let (mut resting, mut partner) = (0, None);
            for place in 0..self.size() {
                let from = line.cell(place);
                let mut rank = std::mem::take(&mut self.ranks[from]);
                if rank == 0 {
                    continue;
                }
                if partner == Some(rank) && rank < MAX_RANK {
                    rank += 1;
                    points += face_value(rank);
                    partner = None;
                } else {
                    resting += 1;
                    partner = Some(rank);
                }
                let to = line.cell(resting - 1);
                self.ranks[to] = rank;
                has_moved |= to != from;
                trace(Path { from, to });
            }
        }
        has_moved.then_some(points)
    }

    /// The rows or the columns, as a slide in `direction` meets them.
    fn lines(&self, direction: Direction) -> impl Iterator<Item = Line> + use<> {
        let (size, last) = (self.size(), self.size() - 1);
        (0..size).map(move |number| match direction {
            Direction::Up => Line { wall: number, step: size as isize },
            Direction::Right => Line { wall: number * size + last, step: -1 },
            Direction::Down => Line { wall: last * size + number, step: -(size as isize) },
            Direction::Left => Line { wall: number * size, step: 1 },
        })
    }
}

/// A row or a column, from the wall that its tiles slide toward.
struct Line {
    /// The cell at that wall.
    wall: usize,
    /// What to add to a cell's index to reach the next.
    step: isize,
}

impl Line {
    /// The cell that is `place` cells away from the wall.
    fn cell(&self, place: usize) -> usize {
        self.wall.wrapping_add_signed(self.step * place as isize)
    }
}

/// One line, as the `position` attribute takes it: `2 2 . / . 4 . / . . 8`.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cell = |value: u64| if value == 0 { ".".into() } else { value.to_string() };
        let cells: Vec<String> = self.values().map(cell).collect();
        let rows: Vec<String> = cells.chunks(self.size()).map(|row| row.join(" ")).collect();
        formatter.pad(&rows.join(" / "))
    }
}
