//! Keeps games so that none is lost. `docs/formats.md` lists the keys and the stores.
//!
//! A game in progress is saved at once in its board's slot, in `localStorage`. Every game is also
//! synced to the database, where versions of one game replace each other and branches stand side
//! by side. Syncing is safe to repeat, so when in doubt, a save is synced.

mod autoplayed;
pub mod bests;
pub mod counters;
pub mod daily;
mod database;
pub mod export;
mod export_reader;
mod identity;
mod import;
pub(crate) mod keys;
mod last_game;
pub mod learning;
mod library;
mod live_game;
mod old_save;
mod outbox;
mod play_time;
pub mod puzzles;
mod save;
mod slot;
mod storage;
pub mod streak;
mod summary;
mod sync;
mod win_prompt;

pub use autoplayed::Autoplayed;
pub use daily::Now;
pub use database::{Answer, KeyCopy, Query, Question};
pub use export_reader::is_export;
pub use identity::{GameId, Origin};
pub use import::{Import, Imported};
pub use last_game::{LastGame, Leaving};
pub use library::{Library, Unsynced};
pub use live_game::LiveGame;
pub use play_time::{FIRST_SPLIT, PlayTime};
pub use puzzles::{Attempts, SeriesPlace, daily_puzzle};
pub use save::Save;
pub use slot::Notice;
pub use storage::{Disk, NAMESPACE, Storage};
pub use streak::Streak;
pub use summary::{Kind, Summary};
pub use sync::{Batch, Entry, Writes};
pub use win_prompt::WinPrompt;
