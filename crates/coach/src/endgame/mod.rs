//! Play around a block of large tiles: expectimax until the block changes, with every board remembered.

mod block;
mod table;

use crate::expert::Network;
use block::Block;
use game_2048::{Board, face_value};
use table::{Purpose, Table};

/// Below this chance, the odds say nothing of use, and the search may find another way.
const LEAST_HOPE: f32 = 0.01;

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
    Network::view(board).and_then(Block::find).is_some()
}

/// Keeps the last table of each purpose. That only spares work: no answer depends on an earlier one.
#[derive(Default)]
pub struct Endgames {
    tables: [Option<Table>; 2],
}

impl Endgames {
    /// `None` if the board has no block, or if holding it is all but hopeless.
    pub fn odds(&mut self, board: &Board, expert: &Network) -> Option<Odds> {
        let view = Network::view(board)?;
        let block = Block::find(view)?;
        let chances = self.table(block, Purpose::Twin).chances(view, expert);
        let has_hope = chances.iter().flatten().any(|&chance| chance >= LEAST_HOPE);
        has_hope.then_some(Odds { tile: face_value(block.target), chances })
    }

    /// Each move's chance of getting through. What is `None` is left to the search.
    pub fn values(&mut self, board: &Board, expert: &Network) -> Option<[Option<f32>; 4]> {
        let view = Network::view(board)?;
        let block = Block::find(view)?;
        if block.target <= Purpose::Survival.largest_target() {
            return Some(self.table(block, Purpose::Survival).chances(view, expert));
        }
        Some(self.odds(board, expert)?.chances.map(|chance| chance.or(Some(0.0))))
    }

    fn table(&mut self, block: Block, purpose: Purpose) -> &mut Table {
        let table = &mut self.tables[purpose as usize];
        // The old table goes first, so that its memory serves the new one.
        table.take_if(|table| table.block != block);
        table.get_or_insert_with(|| Table::new(block, purpose))
    }
}
