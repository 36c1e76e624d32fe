//! Games as text. `docs/formats.md` specifies each format.

pub mod digits;
pub mod envelope;
pub(crate) mod import;
pub mod record;

pub use import::{read_link, verse::is_latin1_replay};

/// What a share link has in its fragment, before the `=` and its record.
pub const LINK_KEY: &str = "game-2048";
/// The name of the envelope that a save has in front of its record.
pub const SAVE_NAME: &str = "s48v";
