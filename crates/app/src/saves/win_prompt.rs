//! Whether the goal tile is still being celebrated.

use game_2048::{Game, face_value};

/// For this many moves, a win is celebrated and the last game is offered.
pub const FEW_MOVES: usize = 5;

/// In milliseconds. A fast player's next keys are on their way before they can have seen the win.
pub const BURST: u64 = 700;

/// Saves store these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WinPrompt {
    #[default]
    NotYet = 0,
    Showing = 1,
    Closed = 2,
}

impl WinPrompt {
    pub const ALL: [Self; 3] = [Self::NotYet, Self::Showing, Self::Closed];

    /// A game that arrives with its goal tile has nothing to celebrate.
    pub fn at_start(game: &Game) -> Self {
        if game.is_won() { Self::Closed } else { Self::NotYet }
    }

    pub fn after_move(self, game: &Game, was_won: bool) -> Self {
        match self {
            _ if game.is_won() && !was_won => Self::Showing,
            Self::Showing if !self.shows(game) => Self::Closed,
            unchanged => unchanged,
        }
    }

    pub fn shows(self, game: &Game) -> bool {
        self == Self::Showing && !game.is_puzzle() && was_won_within(game, FEW_MOVES)
    }
}

/// Whether one of the last so many moves made the goal.
pub fn was_won_within(game: &Game, moves: usize) -> bool {
    let was_won_at = |cursor| face_value(game.board_at(cursor).top_rank()) >= game.goal();
    game.is_won() && !game.cursor().checked_sub(moves).is_some_and(was_won_at)
}
