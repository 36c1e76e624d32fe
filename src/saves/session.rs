//! The game that one board is playing, and the slot that it is saved in.

use super::library::{Library, PAST, SLOT, best_key};
use super::save::{Summary, WinPrompt};
use super::{cap, daily};
use crate::error::{Cause, Result};
use crate::format::envelope::crc32;
use crate::game::{Game, Options};
use crate::text::{find, join};
use std::rc::Rc;

/// Something that the player should be told.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SaveDamaged,
    SaveNewer,
    Diverged,
    Evicted,
    Unsaved,
}

pub struct Session {
    pub library: Rc<Library>,
    /// After changing it, call `save`.
    pub game: Game,
    pub ranked: bool,
    pub win_prompt: WinPrompt,
    pub notice: Option<Notice>,
    key: String,
    /// The save of `game` as this session last read or wrote it.
    last: Option<String>,
    wrote_last: bool,
    base: u32,
}

fn first_prompt(game: &Game) -> WinPrompt {
    if game.is_won() { WinPrompt::Closed } else { WinPrompt::NotYet }
}

impl Session {
    /// Resumes the slot's game, or else plays `game`, which is not stored until it changes.
    pub fn open(library: Rc<Library>, slot: &str, game: Game, ranked: bool) -> Self {
        let mut session = Self {
            library,
            win_prompt: first_prompt(&game),
            game,
            ranked,
            notice: None,
            key: join(&[SLOT, slot]),
            last: None,
            wrote_last: false,
            base: 0,
        };
        if !session.follow()
            && let Some(unreadable) = session.foreign_save()
        {
            session.open_or_set_aside(&unreadable);
            if !session.library.store.is_behind() {
                session.library.store.remove(&session.key);
            }
        }
        session
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// The slot's save, if someone else wrote it.
    fn foreign_save(&self) -> Option<String> {
        self.library.store.get(&self.key).filter(|save| Some(save) != self.last.as_ref())
    }

    /// Takes over what another tab has saved in the slot. Returns whether the game changed.
    pub fn follow(&mut self) -> bool {
        let Some(save) = self.foreign_save() else { return false };
        // A tab of a newer version may be playing there. Our next save sets its game aside.
        let Ok((summary, game)) = Summary::open(&save) else { return false };
        // The other tab wrote without having seen our last move.
        if let Some(ours) = self.last.as_ref().filter(|_| self.wrote_last)
            && summary.base != crc32(ours.as_bytes())
            && !game.continues(&self.game)
        {
            self.library.keep(ours);
            self.notice = Some(Notice::Diverged);
        }
        (self.game, self.ranked, self.win_prompt) = (game, summary.ranked, summary.win_prompt);
        (self.base, self.wrote_last, self.last) = (crc32(save.as_bytes()), false, Some(save));
        true
    }

    fn open_or_set_aside(&mut self, save: &str) -> Option<(Summary, Game)> {
        let opened = Summary::open(save);
        if let Err(cause) = opened {
            self.library.keep(save);
            let is_newer = cause == Cause::NewerVersion;
            self.notice = Some(if is_newer { Notice::SaveNewer } else { Notice::SaveDamaged });
        }
        opened.ok()
    }

    /// Stores the game as it is now, with what it has earned: a best score, a win, a streak.
    pub fn save(&mut self, time: u64) {
        if let Some(theirs) = self.foreign_save()
            && let Some((summary, game)) = self.open_or_set_aside(&theirs)
            && !summary.untouched
            && !self.game.continues(&game)
        {
            self.library.keep(&theirs);
            self.notice = Some(Notice::Diverged);
            self.wrote_last = false;
        }
        self.win_prompt = match (self.win_prompt, self.game.is_won()) {
            (WinPrompt::NotYet, true) => WinPrompt::Showing,
            (WinPrompt::Showing, false) => WinPrompt::Closed,
            (unchanged, _) => unchanged,
        };
        let summary = self.summary(time);
        let save = summary.write(&self.game);
        self.library.store.set(&self.key, &save);
        if self.ranked {
            self.library.raise(&best_key(summary.size, summary.assisted), summary.score);
            if !summary.untouched && self.is_daily(time) {
                self.library.extend_streak(time);
            }
        }

        let blocks = |save: &String| save.len() / cap::CHECK_EVERY;
        if !self.wrote_last || self.last.as_ref().map(blocks) != Some(blocks(&save)) {
            self.enforce_cap();
        }
        (self.wrote_last, self.last) = (true, Some(save));
    }

    fn summary(&self, time: u64) -> Summary {
        let game = &self.game;
        Summary {
            time,
            base: self.base,
            ranked: self.ranked,
            assisted: game.is_assisted(),
            over: game.is_over(),
            untouched: self.ranked && game.history().is_empty(),
            win_prompt: self.win_prompt,
            size: game.board().size(),
            top: game.board().top_rank(),
            score: game.score(),
        }
    }

    fn enforce_cap(&mut self) {
        if self.library.enforce_cap(&self.key) {
            self.notice = Some(Notice::Evicted);
        }
    }

    fn is_daily(&self, time: u64) -> bool {
        self.game.seed().starts_with("daily-") && self.game.seed() == daily::seed(time)
    }

    /// Plays another game. The one that it displaces joins the past games.
    pub fn start(&mut self, game: Game, ranked: bool, time: u64) {
        self.displace(first_prompt(&game), game, ranked, time);
    }

    fn displace(&mut self, win_prompt: WinPrompt, game: Game, ranked: bool, time: u64) {
        if let Some(save) = &self.last {
            self.library.keep(save);
        }
        (self.game, self.ranked, self.win_prompt) = (game, ranked, win_prompt);
        self.wrote_last = false;
        self.save(time);
    }

    /// Takes up a stored game. One from another board's slot stays there too.
    pub fn resume(&mut self, key: &str, time: u64) -> Result<()> {
        let save = self.library.store.get(key).ok_or_else(|| Cause::NotAGame.error())?;
        let (summary, game) = Summary::open(&save)?;
        if key != self.key {
            self.displace(summary.win_prompt, game, summary.ranked, time);
        }
        if key.starts_with(PAST) && !self.library.store.is_behind() {
            self.library.store.remove(key);
        }
        Ok(())
    }

    /// Goes back to the player's latest try at today's 4×4 game, or starts it.
    pub fn start_daily(&mut self, time: u64) -> Result<()> {
        let seed = daily::seed(time);
        let mut latest = (0, None);
        for item in self.library.items() {
            // A record spells out a seed of letters, digits and hyphens.
            if let Some(game) = item.summary.filter(|game| game.ranked && game.size == 4)
                && game.time >= latest.0
                && find(item.save.as_bytes(), seed.as_bytes()).is_some()
            {
                latest = (game.time, Some(item.key));
            }
        }
        match latest.1 {
            Some(key) => return self.resume(&key, time),
            None => self.start(Game::new(4, &Options { seed, goal: None })?, true, time),
        }
        Ok(())
    }

    /// Adds an export to the past games. See `Library::import`.
    pub fn import(&mut self, text: &str) -> Result<Option<usize>> {
        let games = self.library.import(text)?;
        self.enforce_cap();
        Ok(games)
    }
}
