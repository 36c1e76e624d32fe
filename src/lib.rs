//! The rules and formats of 2048. A [`Game`] is a seed plus moves, and a [`Board`] slides.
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
pub mod format;
mod game;
mod game_options;
#[cfg(feature = "js")]
pub mod js;
mod options;
pub mod puzzle;
mod rules;
mod spawn;
mod state;
#[cfg(feature = "web")]
mod web;

/// Runs the README's Rust as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{Board, Direction, MAX_RANK, Path, Rank, SIZES, face_value};
pub use error::{Cause, Error, Result};
pub use format::import::MAX_TEXT;
pub use format::record::Share;
pub use game::{Game, MAX_EXACT, MAX_HISTORY, Rival, Step};
pub use game_options::GameOptions;
pub use options::{MAX_SEED_BYTES, Options, is_goal, usual_goal};
pub use spawn::{Listed, Spawn, hash, seed_from};
pub use state::{Change, NewTile, State};
