//! Hints and reviews for 2048: expectimax over two networks on 4×4, the expert and the teacher, with
//! exact play in endgames, and over a plain heuristic elsewhere.
//! It is given boards, never a seed. See `docs/coach.md`.

pub mod bitboard;
mod chance;
pub mod endgame;
mod episodes;
pub mod expert;
pub mod habit;
mod heuristic;
pub mod home;
pub mod lesson;
mod outcome;
mod packing;
pub mod reason;
pub mod report;
pub mod review;
mod search;
#[cfg(not(target_arch = "wasm32"))]
pub mod simulation;
mod solver;
mod table;
pub mod teacher;
pub mod tuples;
pub mod way;
#[cfg(target_arch = "wasm32")]
mod web;

pub use expert::Network;
pub use solver::{Advice, Level, Solver};
pub use teacher::Teacher;

/// The expert's network, in the format of `expert::weights`.
pub static WEIGHTS: &[u8] = include_bytes!("../weights.bin");
/// The teacher's network, in the format of `teacher`.
pub static TEACHER_WEIGHTS: &[u8] = include_bytes!("../teacher.bin");
