//! Simulated people, who train the teacher and measure it. They only approximate real ones.

mod pupil;
mod sample;
mod school;
pub mod trials;

pub use pupil::{PlayedGame, Pupil, opening, random_move};
pub use sample::Sample;
pub use school::School;
