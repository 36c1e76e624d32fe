//! What one `<game-2048>` does, with no browser: a `Command` and the time go in, and an `Update`
//! comes out. Times are milliseconds since 1970.

mod annotations;
mod attributes;
mod author;
mod command;
mod control;
mod keys;
mod lifecycle;
mod links;
mod opening;
mod page;
mod past_games;
mod play;
mod proofread;
mod puzzle;
mod replay;
mod state;
mod update;
mod view;

pub use attributes::{Attribute, Attributes};
pub use author::GameOptions;
pub use command::{Address, Command, Link, Setup};
pub use keys::Key;
pub use page::Page;
pub use state::Controller;
pub use update::*;
