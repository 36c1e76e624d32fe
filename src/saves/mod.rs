//! Keeps games in a key-value store so that none is lost. `docs/formats.md` lists the keys.
//!
//! One rule does most of the work: whatever a slot holds is copied to the past games before
//! anything else takes its place, be that a new game, a link or another tab's game.

mod backup;
mod cap;
pub mod daily;
mod library;
mod save;
mod session;

pub use cap::CAP;
pub use library::{Item, Library};
pub use save::{Summary, WinPrompt};
pub use session::{Notice, Session};

/// Every key in the origin's storage starts with this. A `Store` adds and removes it.
pub const NAMESPACE: &str = "game-2048:";

/// `localStorage` in a browser, a map in tests.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str);
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Whether some writes wait in memory because the storage is full.
    fn is_behind(&self) -> bool;
}
