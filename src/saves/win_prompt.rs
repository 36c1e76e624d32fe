//! The banner that celebrates the goal tile.

use crate::game::Game;

/// For this many moves, a win is celebrated and the last game is offered.
pub const FEW_MOVES: usize = 5;

/// Saves store these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WinPrompt {
    #[default]
    NotYet = 0,
    Showing = 1,
    Closed = 2,
}

impl WinPrompt {
    pub(super) const ALL: [Self; 3] = [Self::NotYet, Self::Showing, Self::Closed];

    /// A game that arrives with its goal tile has nothing to celebrate.
    pub(super) fn at_start(game: &Game) -> Self {
        if game.is_won() { Self::Closed } else { Self::NotYet }
    }

    pub(super) fn after_move(self, game: &Game, was_won: bool) -> Self {
        match self {
            _ if game.is_won() && !was_won => Self::Showing,
            Self::Showing if !self.shows(game) => Self::Closed,
            unchanged => unchanged,
        }
    }

    pub(super) fn shows(self, game: &Game) -> bool {
        self == Self::Showing
            && !game.rules().is_puzzle()
            && game.is_won()
            && !game.was_won(FEW_MOVES)
    }
}
