//! What both networks read of a board: its rows, its columns and its nine 2×2 squares.

use crate::bitboard::{Bitboard, transpose};

pub const TUPLES: usize = 17;
/// Each tuple has an entry for every way to fill its four cells.
pub const ENTRIES: usize = TUPLES << 16;

/// The entry of each tuple.
#[inline(always)]
pub fn read(board: Bitboard) -> [usize; TUPLES] {
    let columns = transpose(board);
    std::array::from_fn(|tuple| {
        let cells = match tuple {
            0..4 => board >> (16 * tuple),
            4..8 => columns >> (16 * (tuple - 4)),
            _ => {
                let square = board >> ((tuple - 8) / 3 * 16 + (tuple - 8) % 3 * 4);
                square & 0xff | square >> 8 & 0xff00
            }
        };
        tuple << 16 | usize::from(cells as u16)
    })
}
