//! The game's tests, as one program.

mod common;
mod fuzz;
mod other_programs;
mod records;
mod rules;
mod typed_boards;
