//! Hints and reviews for 2048: expectimax over an n-tuple network on 4×4, and over a plain
//! heuristic everywhere else. It is given boards, never a seed. See `docs/coach.md`.

pub mod bitboard;
mod heuristic;
mod network;
pub mod review;
mod search;
mod solver;
mod table;
pub mod tuples;
#[cfg(target_arch = "wasm32")]
mod web;
pub mod weights;

pub use network::Network;
pub use solver::{Advice, Level, Solver};

/// The trained network, in the format of `weights`.
pub static WEIGHTS: &[u8] = include_bytes!("../weights.bin");
