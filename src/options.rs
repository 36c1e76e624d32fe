//! What a game is started with.

use crate::board::{MAX_RANK, face_value};

/// A longer seed is refused.
pub const MAX_SEED_BYTES: usize = 4096;

/// What a game needs besides its board.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Decides the new tiles. Any text of at most 4,096 bytes.
    pub seed: String,
    /// The winning tile: by default 2048, or 256 on 3×3.
    pub goal: Option<u64>,
}

impl Options {
    /// This seed, and the usual goal.
    #[must_use]
    pub fn seeded(seed: &str) -> Self {
        Self { seed: seed.into(), goal: None }
    }
}

/// The goal of a game whose options name none.
#[must_use]
pub fn usual_goal(size: usize) -> u64 {
    if size == 3 { 256 } else { 2048 }
}

/// Whether a game can have this tile as its goal.
#[must_use]
pub fn is_goal(value: u64) -> bool {
    value.is_power_of_two() && (8..=face_value(MAX_RANK)).contains(&value)
}
