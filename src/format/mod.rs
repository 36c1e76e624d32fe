//! Games as text, and the names that they are stored and shared under. See `docs/formats.md`.

pub mod digits;
pub mod envelope;
pub mod import;
#[allow(missing_docs, reason = "its types are public for the tests alone")]
pub mod names;
pub mod record;
