//! What one `<game-2048>` does, with no browser: a [`Command`] and the time go in, and a [`Reply`]
//! comes out. `controller.rs` is the place to start.

#[macro_use]
extern crate macro_rules_attribute;
#[macro_use]
mod bridge;

mod actions;
mod activity;
mod address;
mod analysis;
mod attributes;
mod changes;
mod clock;
mod command;
mod controller;
mod element;
pub mod embed;
mod file;
mod games;
mod keys;
mod links;
mod lookup;
mod migration;
mod opening;
mod page;
pub mod past_games;
mod policy;
mod ranking;
mod replays;
pub mod saves;
mod slots;
mod statistics;
mod today;
mod tools;
mod transcript;
mod update;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;

pub use activity::{Motion, Timing};
pub use address::{Address, Place};
pub use analysis::{Aim, Tally};
pub use attributes::{Attribute, AttributeName, Face, Markup, Picture, Role, Skin};
pub use clock::{Reading, Split};
pub use command::{Command, Link, Setup};
pub use controller::Controller;
pub use file::file_encoding;
pub use games::{Games, WayBack};
pub use keys::Key;
pub use page::Page;
pub use statistics::{Best, Slope, Statistics, Trend};
pub use transcript::Transcript;
pub use update::*;
