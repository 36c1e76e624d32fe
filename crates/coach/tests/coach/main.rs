//! The coach's tests, as one program.

mod common;
mod course;
mod endgame;
mod hints;
mod reasons;
mod review;
mod small;
mod solver;
mod teacher;
