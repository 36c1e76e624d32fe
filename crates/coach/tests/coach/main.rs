//! The coach's tests, as one program.

mod common;
mod endgame;
mod reasons;
mod review;
mod small;
mod solver;
mod teacher;
