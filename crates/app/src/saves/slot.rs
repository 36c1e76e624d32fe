//! Where one board saves its game. Other tabs may write there too, and `localStorage` has no
//! compare-and-swap, so the slot is read before each write and whatever else is there is kept.

use super::identity::GameId;
use super::library::Library;
use super::save::Save;
use super::summary::Summary;
use game_2048::Cause;
use game_2048::{Game, MAX_EXACT};
use std::rc::Rc;

/// Something that the player should be told.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SaveDamaged,
    SaveNewer,
    Diverged,
}

pub struct Slot {
    library: Rc<Library>,
    key: String,
    /// As this board last read or wrote it.
    last: Option<Save>,
    wrote_last: bool,
    notice: Option<Notice>,
}

impl Slot {
    pub fn new(library: Rc<Library>, key: String) -> Self {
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

    pub fn has_news(&self) -> bool {
        self.foreign().is_some()
    }

    pub fn has_news_of(&self, game: GameId) -> bool {
        self.foreign().is_some_and(|theirs| theirs.summary.id == game)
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
            self.keep_foreign(&unreadable, None);
            self.library.store.remove_once_replaced(&self.key);
        }
    }

    fn keep_foreign(&mut self, theirs: &Save, ours: Option<GameId>) {
        self.library.keep(theirs);
        self.notice = match theirs.open() {
            Ok(_) if theirs.summary.kind.is_kept() && Some(theirs.summary.id) == ours => {
                Some(Notice::Diverged)
            }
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
            self.keep_foreign(&theirs, Some(summary.id));
        }
        self.library.store.set(&self.key, &save.text);
        (self.last, self.wrote_last) = (Some(save), true);
    }
}
