//! Exact play around a block of large tiles: expectimax to the very end, with every board remembered.

mod block;
mod odds_table;

use crate::bitboard::Slides;
use block::{Block, TARGETS};
use game_2048::{Board, Direction, face_value};
use odds_table::OddsTable;

/// How often each move leads to a twin beside the block's smallest tile, with the best play that
/// never moves the block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The tile to make.
    pub tile: u64,
    /// In the order of `Direction::ALL`. `None` for a move that changes nothing, shifts the block, or
    /// makes the tile in another cell.
    pub chances: [Option<f32>; 4],
}

pub fn has_block(board: &Board) -> bool {
    Block::find(board).is_some()
}

/// Solves endgames, and keeps the last table for each target. A table only spares work: an answer
/// does not depend on what was asked before.
#[derive(Default)]
pub struct Endgames {
    tables: [Option<OddsTable>; TARGETS.len()],
}

impl Endgames {
    /// `None` if the board has no block, or if no move that holds it can make the twin.
    pub fn odds(&mut self, board: &Board, slides: &Slides) -> Option<Odds> {
        let (block, home, view) = Block::find(board)?;
        let table = &mut self.tables[usize::from(block.target - TARGETS[0])];
        // The old table goes first, so that its memory serves the new one.
        table.take_if(|table| table.block() != block);
        let seen = table.get_or_insert_with(|| OddsTable::new(block)).chances(view, slides);
        let chances = Direction::ALL.map(|direction| seen[home.seen(direction) as usize]);
        let has_hope = chances.iter().flatten().any(|&chance| chance > 0.0);
        has_hope.then_some(Odds { tile: face_value(block.target), chances })
    }
}
