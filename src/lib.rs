//! The rules and formats of 2048. A game is a seed plus moves.
//!
//! ```
//! use game_2048::{Direction, Game, Options};
//!
//! let mut game = Game::load("2 2 . / . . . / . . .", &Options::seeded("demo"))?;
//! game.slide(Direction::Left);
//! assert_eq!(game.score(), 4);
//!
//! let copy = Game::load(&game.record(), &Options::default())?;
//! assert_eq!(copy.board(), game.board());
//! # Ok::<(), game_2048::Error>(())
//! ```

#![deny(missing_docs)]

mod board;
mod error;
mod format;
mod game;
mod rules;
mod spawn;

// Public for the project's own tests; not part of the stable interface.
#[doc(hidden)]
pub mod controller;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod state;

/// Runs the README's Rust as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(feature = "element")]
mod bridge;
#[cfg(feature = "bindings")]
mod web;

pub use board::{Board, Direction, MAX_RANK, Path, Rank, SIZES, face_value};
pub use error::{Cause, Error, Result};
pub use format::import::MAX_TEXT;
pub use format::record::Share;
pub use game::{Game, MAX_HISTORY, Options, Step};
pub use spawn::Spawn;
