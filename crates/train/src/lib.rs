//! Simulated people, who train the teacher and measure it. They only approximate real ones.
//!
//! The trainers and the measures themselves are the program in `bin/train`.

mod pupil;
mod sample;
mod school;
pub mod trials;

pub use pupil::{PlayedGame, Pupil, opening, random_move, random_spawn};
pub use sample::Sample;
pub use school::School;
