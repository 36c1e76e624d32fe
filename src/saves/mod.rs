//! Keeps games so that none is lost. `docs/formats.md` lists the keys and the stores.
//!
//! A game in progress is saved at once in its board's slot, in `localStorage`. Every game is also
//! filed in the database, where versions of one game replace each other and branches stand side
//! by side. Filing is safe to repeat, so when in doubt, a save is filed.

mod autoplayed;
mod clock;
mod counters;
pub mod daily;
mod database;
mod export;
mod export_reader;
mod filing;
mod identity;
mod import;
mod keys;
mod library;
mod outbox;
mod puzzles;
mod released;
mod save;
mod session;
mod slot;
mod splits;
mod storage;
mod streak;
mod summary;
mod win_prompt;

pub use autoplayed::Autoplayed;
pub use clock::{Clock, FIRST_SPLIT};
pub use daily::Now;
pub use database::{Answer, Halt, Need, Query};
pub use export::ExportPart;
pub use filing::{Batch, Entry, Writes};
pub use identity::{GameId, Origin};
pub use import::{Import, Imported};
pub use library::Library;
pub use puzzles::{Attempts, SeriesPlace, daily_puzzle};
pub use save::{Save, game_in_save};
pub use session::Session;
pub use slot::{Notice, SlotName, plain_slot_key};
pub use storage::{Disk, NAMESPACE, Storage};
pub use streak::Streak;
pub use summary::{Kind, Summary};
pub use win_prompt::WinPrompt;
