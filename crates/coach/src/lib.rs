//! Hints and reviews for 2048: expectimax over two networks on 4×4, the expert and the teacher, with
//! exact play in endgames, over a third on 3×3, and over a plain heuristic elsewhere.
//! It is given boards, never a seed. See `docs/coach.md`.

pub mod advice;
pub mod assessment;
pub mod bitboard;
mod cards;
pub mod chance;
mod chart;
pub mod choices;
mod contrast;
pub mod course;
mod diagnosis;
pub mod endgame;
pub mod exercise;
pub mod expert;
pub mod gist;
pub mod habit;
mod heuristic;
pub mod home;
pub mod merit;
mod outcome;
mod packing;
pub mod reason;
pub mod report;
pub mod review;
mod search;
pub mod small;
mod solver;
mod table;
pub mod teacher;
pub mod tip;
pub mod transcript;
pub mod tuples;
pub mod way;
#[cfg(target_arch = "wasm32")]
mod web;

pub use advice::Advice;
pub use expert::Network;
pub use small::SmallNetwork;
pub use solver::{Level, Solver, Weights};
pub use teacher::Teacher;

/// The expert's network, in the format of `expert::weights`. In a browser it is a file of its own.
#[cfg(not(target_arch = "wasm32"))]
pub static WEIGHTS: &[u8] = include_bytes!("../weights.bin");
/// The network of 3×3, in the format of `small`. Likewise.
#[cfg(not(target_arch = "wasm32"))]
pub static SMALL_WEIGHTS: &[u8] = include_bytes!("../small.bin");
/// The teacher's network, in the format of `teacher`.
pub static TEACHER_WEIGHTS: &[u8] = include_bytes!("../teacher.bin");
