//! A game as plain data: what `Game` and `<game-2048>` both hand to JS.

use crate::board::{Path, face_value};
use crate::game::{Game, MAX_EXACT, Step};
use serde::Serialize;

/// What a call did to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing.
    None,
    /// A move, or a redo.
    Slide(Step),
    /// A move was taken back.
    Undo,
    /// Another board, reached by no single move.
    Jump,
}

impl From<Option<Step>> for Change {
    fn from(step: Option<Step>) -> Self {
        step.map_or(Self::None, Self::Slide)
    }
}

/// A game as JS is given it.
#[allow(missing_docs, reason = "docs/reference.md describes each field")]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub size: usize,
    pub seed: String,
    pub goal: u64,
    pub cells: Vec<u64>,
    pub score: u64,
    pub moves: u64,
    pub won: bool,
    pub over: bool,
    pub assisted: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub moved: bool,
    pub paths: Vec<Path>,
    pub spawn: Option<NewTile>,
}

/// The tile that a move added.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NewTile {
    /// Its cell.
    pub index: usize,
    /// 2 or 4.
    pub value: u64,
}

impl State {
    /// The game as it stands after `change`.
    #[must_use]
    pub fn new(game: &Game, change: Change) -> Self {
        let moved = change != Change::None;
        let (paths, spawn) = match change {
            Change::Slide(Step { paths, spawn }) => (paths, spawn),
            Change::None | Change::Undo | Change::Jump => (Vec::new(), None),
        };
        Self {
            size: game.board().size(),
            seed: game.seed().into(),
            goal: game.goal(),
            cells: game.board().values().collect(),
            score: game.score(),
            moves: game.moves().min(MAX_EXACT),
            won: game.is_won(),
            over: game.is_over(),
            assisted: game.is_assisted(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            moved,
            paths,
            spawn: spawn.map(|spawn| NewTile { index: spawn.index, value: face_value(spawn.rank) }),
        }
    }
}
