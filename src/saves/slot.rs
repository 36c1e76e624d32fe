//! Where one board saves its game. Other tabs may write there too, and `localStorage` has no
//! compare-and-swap, so the slot is read before each write and whatever else is there is filed.

use super::keys::{SLOT, digest};
use super::library::Library;
use super::save::Save;
use super::storage::NAMESPACE;
use super::summary::Summary;
use crate::error::Cause;
use crate::format::names::{Address, Place};
use crate::game::{Game, MAX_EXACT};
use serde::Serialize;
use std::rc::Rc;

/// A slot's name holds attributes, which a stranger's link can make any length.
const LONGEST_NAME: usize = 20_000;

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    SaveDamaged,
    SaveNewer,
    Diverged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotName {
    pub own: String,
    /// What earlier releases called it. They took more from the page's query, and no route.
    pub released: String,
    /// The page is one route of many, which all had the released name.
    pub is_routed: bool,
}

/// The whole key of the standalone page's slot, where its address chooses nothing.
pub fn plain_slot_key(path: &str) -> String {
    let place = Place { path: path.into(), ..Place::default() };
    let page = Address { place, is_standalone: true, ..Address::default() }.name(|_| false);
    format!("{NAMESPACE}{SLOT}{page}#0|")
}

pub(super) struct Slot {
    library: Rc<Library>,
    key: String,
    /// As this board last read or wrote it.
    last: Option<Save>,
    wrote_last: bool,
    notice: Option<Notice>,
}

fn key_for(library: &Library, name: &str) -> String {
    let key = format!("{SLOT}{name}");
    let is_too_long = name.len() > LONGEST_NAME && library.store.get(&key).is_none();
    if is_too_long { format!("{SLOT}{}", digest(name)) } else { key }
}

impl Slot {
    /// A game that was saved under the released name stays there, unless routes would share it.
    /// Then it moves to the first route that is opened.
    pub fn open(library: Rc<Library>, name: &SlotName) -> Self {
        let (mut key, released) = (key_for(&library, &name.own), key_for(&library, &name.released));
        if let Some(text) = library.store.get(&released).filter(|_| released != key) {
            if !name.is_routed {
                key = released;
            } else if library.store.get(&key).is_none()
                && Save::read(text.clone()).summary.version.is_released()
            {
                library.store.set(&key, &text);
                if !library.store.is_behind() {
                    library.store.remove(&released);
                }
            }
        }
        Self { library, key, last: None, wrote_last: false, notice: None }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn save(&self) -> Option<&Save> {
        self.last.as_ref()
    }

    pub fn wrote_last(&self) -> bool {
        self.wrote_last
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// The slot's save, if someone else wrote it.
    fn foreign(&self) -> Option<Save> {
        if self
            .last
            .as_ref()
            .is_some_and(|last| self.library.store.has_landed(&self.key, &last.text))
        {
            return None;
        }
        let text = self.library.store.get(&self.key)?;
        self.last.as_ref().is_none_or(|last| last.text != text).then(|| Save::read(text))
    }

    /// Takes over what someone else has saved here, if that can be read.
    pub fn read_news(&mut self) -> Option<(Summary, Game)> {
        let theirs = self.foreign()?;
        // A tab of a newer version may be playing there. Our next write sets its game aside.
        let game = theirs.open().ok()?;
        if let Some(ours) = self.last.as_ref().filter(|_| self.wrote_last)
            && !theirs.summary.continues(&ours.summary)
        {
            // They may have written without having seen our last move.
            self.library.keep(ours);
            if ours.summary.id == theirs.summary.id && !ours.replaces(&theirs) {
                self.notice = Some(Notice::Diverged);
            }
        }
        let summary = theirs.summary.clone();
        (self.last, self.wrote_last) = (Some(theirs), false);
        Some((summary, game))
    }

    /// Empties the slot of a save that `read_news` could not read.
    pub fn set_aside(&mut self) {
        if let Some(unreadable) = self.foreign() {
            self.file_foreign(&unreadable);
            if !self.library.store.is_behind() {
                self.library.store.remove(&self.key);
            }
        }
    }

    fn file_foreign(&mut self, theirs: &Save) {
        self.library.keep(theirs);
        self.notice = match theirs.open() {
            Ok(_) if theirs.summary.kind.is_kept() => Some(Notice::Diverged),
            Ok(_) => self.notice,
            Err(Cause::NewerVersion) => Some(Notice::SaveNewer),
            Err(_) => Some(Notice::SaveDamaged),
        };
    }

    /// The game that was here joins the past games, unless it is this one.
    pub fn write(&mut self, summary: &mut Summary, game: &Game) {
        let theirs = self.foreign();
        let stamps = self.last.iter().chain(&theirs).map(|save| save.summary.stamp);
        let latest = stamps.fold(summary.stamp.max(summary.time), u64::max);
        summary.stamp = MAX_EXACT.min(latest + 1);
        let save = Save::new(summary.clone(), game);

        if let Some(ours) = self.last.take().filter(|ours| !save.replaces(ours)) {
            self.library.keep(&ours);
        }
        if let Some(theirs) = theirs.filter(|theirs| !save.replaces(theirs)) {
            self.file_foreign(&theirs);
        }
        self.library.store.set(&self.key, &save.text);
        (self.last, self.wrote_last) = (Some(save), true);
    }
}
