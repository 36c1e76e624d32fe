//! Keeps games in a key-value store so that none is lost. `docs/formats.md` lists the keys.
//!
//! One rule does most of the work: whatever a slot holds is copied to the past games before
//! anything else takes its place, be that a new game, a link or another tab's game.

mod backup;
mod cap;
pub mod daily;
mod keys;
mod library;
mod save;
mod session;
mod storage;
mod streak;
mod win_prompt;

pub use backup::Imported;
pub use cap::CAP;
pub use library::{Item, Library};
pub use save::{Kind, Summary};
pub use session::{Notice, Session};
pub use storage::{Disk, NAMESPACE, Storage};
pub use win_prompt::WinPrompt;
