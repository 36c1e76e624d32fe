//! What one `<game-2048>` does, with no browser: a `Command` and the time go in, and an `Update`
//! comes out. `control.rs` is the place to start.

mod actions;
mod attributes;
mod author;
mod command;
mod control;
pub mod embed;
mod keys;
mod lifecycle;
mod links;
mod news;
mod opening;
mod options;
mod pace;
mod page;
mod parts;
mod past_games;
mod play;
mod policy;
mod replays;
mod seat;
mod stage;
mod standing;
mod statistics;
mod take_up;
mod today;
mod transcript;
mod update;
mod view;

pub use crate::format::names::{Address, Place};
pub use actions::Action;
pub use attributes::{Attribute, AttributeName, Face, Picture, Role, Skin, Written};
pub use command::{Command, Link, Setup};
pub use keys::Key;
pub use options::GameOptions;
pub use pace::{Motion, Timing};
pub use page::Page;
pub use parts::Controller;
pub use statistics::{Statistics, Trend};
pub use today::Today;
pub use transcript::{BY_AUTOPLAY, Transcript};
pub use update::*;
