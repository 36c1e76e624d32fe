//! Why one move is better than another, as data for JS to put in words.

use crate::way::Way;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Comparison {
    pub better: Way,
    pub worse: Way,
    pub reason: Reason,
    /// A large tile that only the worse move makes, which is why one would want to play it.
    pub lure: Option<u64>,
}

/// Each is true of one of the two moves and false of the other. A pair of figures has the better
/// move's first. `cells` are of the board after the worse move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// How often the game ends within `moves` moves, this one included, however well it is played.
    Danger { percents: [u8; 2], moves: usize },
    /// The worse move takes the top tile out of its corner.
    KeepsCorner { tile: u64 },
    /// The better move puts the top tile into a corner.
    TakesCorner { tile: u64 },
    /// The better move doubles the smaller tile that has the top tile's corner.
    Feeds { tile: u64 },
    /// This often, every move after the worse one takes the top tile out of its corner.
    Block { tile: u64, percent: u8 },
    /// After the worse move, a new tile can land in `cells`, behind `tile`.
    Gap { tile: u64, cells: Vec<usize> },
    /// The worse move leaves `tile` between two much larger ones.
    Wedge { tile: u64, sides: [u64; 2], cells: [usize; 1] },
    /// The worse move leaves `tile` with only much larger ones around it.
    Buried { tile: u64, cells: [usize; 1] },
    /// The better move leaves `tile` in the home row or column, at the board's `side`.
    OnEdge { tile: u64, side: Way },
    /// The better move leaves `tile` nearer to the home corner.
    Nearer { tile: u64 },
    /// The better move leaves `tile` touching its double.
    Link { tile: u64 },
    /// The better move leaves the home row or column, at the board's `side`, full with no pair.
    FirmEdge { side: Way },
    /// The better move makes `tile`.
    Merge { tile: u64 },
    /// The better move leaves two of `tile` ready to merge, and perhaps makes one of them.
    #[serde(rename_all = "camelCase")]
    Pair { tile: u64, is_made: bool },
    /// The empty cells, before the new tile.
    Room { counts: [usize; 2] },
    /// The most merges that are ready for the next move.
    Ready { counts: [usize; 2] },
    /// How often exact play that holds the block of large tiles makes the twin of `tile`.
    Endgame { tile: u64, percents: [u8; 2] },
    /// The worse move shifts that block.
    ShiftsBlock { tile: u64, percent: u8 },
    /// No fact was found, but the judge clearly prefers the better move.
    Judged,
    /// Both lose within a few moves, whatever comes.
    Doomed,
    /// There is nothing to choose between them.
    AsGood,
}
