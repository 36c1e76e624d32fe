//! Where new tiles appear. This is a file format: records depend on every constant here.
//!
//! `docs/formats.md` specifies it, and `tests/golden` pins it.

use crate::board::{Board, Rank};

/// The tile that a move added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// Its cell.
    pub index: usize,
    /// 1 for a 2, or 2 for a 4.
    pub rank: Rank,
}

/// The tile that followed a move in another program, which has no seed to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Where it appeared, and its rank.
    pub tile: Spawn,
    /// How long the move took in milliseconds, if that is known.
    pub time: Option<u32>,
}

/// A counter-based generator: spawn `n` needs no earlier draw, so undo and seeking are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawner(u64);

impl Spawner {
    /// Hashes the seed with 64-bit FNV-1a.
    pub fn new(seed: &str) -> Self {
        Self(seed.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3)
        }))
    }

    /// Output `number` of SplitMix64, counted from 0.
    pub fn draw(self, number: u64) -> u64 {
        let mut bits = self.0.wrapping_add((number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// Adds tile `number` of the game to a board that has an empty cell.
    pub fn spawn(self, board: &mut Board, number: u64) -> Spawn {
        let bits = self.draw(number);
        let empty_cells = || (0..board.ranks().len()).filter(|&cell| board.ranks()[cell] == 0);
        let place = ((bits >> 32) * empty_cells().count() as u64) >> 32;
        let index = empty_cells().nth(place as usize).expect("the board has an empty cell");
        let is_four = ((bits & 0xffff_ffff) * 10) >> 32 == 0;
        let spawn = Spawn { index, rank: if is_four { 2 } else { 1 } };
        board.set(spawn.index, spawn.rank);
        spawn
    }
}

/// 64 well-mixed bits for a text, the same in every release.
#[must_use]
pub fn hash(text: &str) -> u64 {
    Spawner::new(text).draw(0)
}

/// A seed of ten characters that are easy to read aloud.
#[must_use]
pub fn seed_from(random_bits: u64) -> String {
    const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    (0..10).map(|at| char::from(DIGITS[(random_bits >> (5 * at) & 31) as usize])).collect()
}
