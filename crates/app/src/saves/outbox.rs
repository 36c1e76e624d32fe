//! What a page knows of its syncing.

use super::save::{Save, SavesById};
use std::collections::HashMap;

#[derive(Default)]
pub struct Outbox {
    /// SavesById from an import. There may be too many for `localStorage`, and the file still has them.
    imported: SavesById,
    /// The digest of each slot's save as this page last synced it.
    pub synced: HashMap<String, u64>,
    /// Whether this page has looked for what other visits and releases left.
    pub has_looked: bool,
}

impl Outbox {
    pub fn add(&mut self, save: Save) {
        self.imported.entry(save.summary.id).or_default().add(save);
    }

    pub fn forget(&mut self, save: &Save) {
        if let Some(versions) = self.imported.get_mut(&save.summary.id) {
            versions.0.retain(|held| !save.replaces(held));
        }
        self.imported.retain(|_, versions| !versions.0.is_empty());
    }

    pub fn has_imports(&self) -> bool {
        !self.imported.is_empty()
    }

    pub fn imports(&self) -> impl Iterator<Item = &Save> {
        self.imported.values().flat_map(|versions| &versions.0)
    }
}
