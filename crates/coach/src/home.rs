//! Where a player keeps the large tiles: a corner, and one of the two edges that meet there.

use game_2048::{Board, Direction, Rank};

/// Each cell along the snake from the corner counts this much of the one before.
const SNAKE_FADE: f64 = 0.6;

/// One of a board's eight orientations. Seen from its home, a board has the corner at the top left
/// and the edge along the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub at_bottom: bool,
    pub at_right: bool,
    /// The edge is a column, not a row.
    pub upright: bool,
}

impl Home {
    /// Goes through the four corners twice.
    pub fn numbered(number: usize) -> Self {
        Self { at_right: number & 1 != 0, at_bottom: number & 2 != 0, upright: number & 4 != 0 }
    }

    /// The home from which the tiles look most like a snake.
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let fit = |home: Self| {
            let tiles = home.snake(size).map(|cell| game_2048::face_value(board.ranks()[cell]));
            tiles.rev().fold(0.0, |fit, tile| fit * SNAKE_FADE + tile as f64)
        };
        let fits = (0..8).map(Self::numbered).map(|home| (fit(home), home));
        fits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Self::numbered(0), |(_, home)| home)
    }

    /// The index of the cell that is `line` lines from the edge and `along` cells from the corner.
    pub fn cell(self, size: usize, line: usize, along: usize) -> usize {
        let (row, column) = if self.upright { (along, line) } else { (line, along) };
        let mirrored = |at, is_far| if is_far { size - 1 - at } else { at };
        mirrored(row, self.at_bottom) * size + mirrored(column, self.at_right)
    }

    /// Every cell, from the corner: along the edge, back along the next line, and so on.
    pub fn snake(self, size: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..size).flat_map(move |line| {
            let along = move |step| if line % 2 == 0 { step } else { size - 1 - step };
            (0..size).map(move |step| self.cell(size, line, along(step)))
        })
    }

    /// The ranks of a 4×4 board as seen from here.
    pub fn view(self, board: &Board) -> Option<[u8; 16]> {
        let ranks: &[u8; 16] = board.ranks().try_into().ok()?;
        Some(std::array::from_fn(|at| ranks[self.cell(4, at / 4, at % 4)]))
    }

    /// What a move on the board is called when seen from here.
    pub fn seen(self, direction: Direction) -> Direction {
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let is_mirrored = if is_vertical { self.at_bottom } else { self.at_right };
        let code = direction as usize ^ if is_mirrored { 2 } else { 0 };
        Direction::ALL[if self.upright { 3 - code } else { code }]
    }

    /// The move toward the edge.
    pub fn side(self) -> Direction {
        match self {
            Self { upright: false, at_bottom: false, .. } => Direction::Up,
            Self { upright: false, at_bottom: true, .. } => Direction::Down,
            Self { upright: true, at_right: false, .. } => Direction::Left,
            Self { upright: true, at_right: true, .. } => Direction::Right,
        }
    }

    /// The moves from the corner to the nearest such tile.
    pub fn distance(self, board: &Board, rank: Rank) -> Option<usize> {
        let size = board.size();
        let places = (0..size * size).map(|at| (at / size, at % size));
        let held =
            places.filter(|&(line, along)| board.ranks()[self.cell(size, line, along)] == rank);
        held.map(|(line, along)| line + along).min()
    }

    /// A smaller tile that has the corner, with the top tile beside it on the edge.
    pub fn squatter(self, board: &Board) -> Option<Rank> {
        let [corner, beside] = [0, 1].map(|along| board.ranks()[self.cell(board.size(), 0, along)]);
        (beside == board.top_rank() && (1..beside).contains(&corner)).then_some(corner)
    }
}

/// The corners that hold a tile of the board's top rank.
fn seats(board: &Board) -> impl Iterator<Item = usize> {
    let top = board.top_rank();
    let corners = (0..4).map(|number| Home::numbered(number).cell(board.size(), 0, 0));
    corners.filter(move |&corner| top > 0 && board.ranks()[corner] == top)
}

pub fn is_seated(board: &Board) -> bool {
    seats(board).next().is_some()
}

/// Whether a slide took the top tile out of its corner.
pub fn unseats(before: &Board, after: &Board) -> bool {
    let is_lost = |corner: usize| after.ranks()[corner] < before.ranks()[corner];
    is_seated(before) && seats(before).all(is_lost)
}
