//! A game as the coach is given it: boards and moves, and never the seed.

use game_2048::{Board, Direction, MAX_RANK, Rank};

pub struct Transcript {
    /// The board before each move, and the last board.
    pub(crate) boards: Vec<Board>,
    pub(crate) moves: Vec<Direction>,
    /// For each move.
    pub(crate) by_autoplay: Vec<bool>,
    pub(crate) goal: Rank,
    /// Moves from before the first board that was given.
    earlier_moves: u64,
}

impl Transcript {
    /// `boards` has the board before each move, and the last board. `None` if that is not so, or if
    /// a move changes nothing.
    pub fn new(boards: &[Board], moves: &[Direction], goal: Rank) -> Option<Self> {
        let (boards, moves) = (boards.to_vec(), moves.to_vec());
        let is_game = boards.len() == moves.len() + 1
            && boards.iter().all(|board| board.top_rank() <= MAX_RANK)
            && boards.iter().zip(&moves).all(|(board, &played)| board.slid(played).is_some());
        let by_autoplay = vec![false; moves.len()];
        is_game.then_some(Self { boards, moves, by_autoplay, goal, earlier_moves: 0 })
    }

    /// From the game's own: each board's ranks, then unless it is the last its move, and 1 if that was
    /// autoplay's.
    pub fn from_turns(size: usize, goal: Rank, earlier_moves: u64, turns: &[u8]) -> Option<Self> {
        let mut board = Board::empty(size).ok()?;
        let (cells, mut boards) = (size * size, Vec::new());
        let (mut moves, mut by_autoplay) = (Vec::new(), Vec::new());
        for turn in turns.chunks(cells + 2) {
            turn.get(..cells)?.iter().enumerate().for_each(|(index, &rank)| board.set(index, rank));
            boards.push(board);
            if let [direction, is_autoplays] = turn[cells..] {
                moves.push(*Direction::ALL.get(usize::from(direction))?);
                by_autoplay.push(is_autoplays == 1);
            }
        }
        Some(Self { by_autoplay, earlier_moves, ..Self::new(&boards, &moves, goal)? })
    }

    /// What the game calls the move with this index.
    pub(crate) fn number(&self, at: usize) -> u64 {
        self.earlier_moves + (at + 1) as u64
    }

    /// The board after a move's slide, before its new tile.
    pub(crate) fn after(&self, at: usize) -> Board {
        self.boards[at].slid(self.moves[at]).expect("`new` saw that the move is legal").0
    }

    /// The cell of the tile that followed a move. A puzzle has none.
    pub(crate) fn spawn(&self, at: usize) -> Option<usize> {
        let after = self.after(at);
        let mut cells = after.ranks().iter().zip(self.boards[at + 1].ranks());
        cells.position(|(&slid, &next)| slid == 0 && next != 0)
    }
}
