//! The game that one board is playing, and the slot that it is saved in.

use super::keys::{PAST, SLOT, best_key, digest, past_key};
use super::library::{Item, Library};
use super::save::{Summary, WinPrompt};
use super::{cap, daily};
use crate::error::{Cause, Result};
use crate::format::envelope::crc32;
use crate::game::Game;
use crate::text::join;
use std::rc::Rc;

/// A slot's name holds attributes and a query, which a stranger's link can make any length.
const LONGEST_SLOT: usize = 20_000;
/// More than the summary in front of a save's record.
const LONGEST_SUMMARY: usize = 64;

/// For this many moves, a win is celebrated and the last game is offered.
pub const FEW_MOVES: usize = 5;

/// Something that the player should be told.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::to_js))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SaveDamaged,
    SaveNewer,
    Diverged,
    Evicted,
}

pub struct Session {
    pub library: Rc<Library>,
    /// After changing it, call `played` or `save`.
    pub game: Game,
    /// What a save says besides the game. Its fields that follow from the game may be stale.
    pub summary: Summary,
    pub notice: Option<Notice>,
    /// The save of the game that last had to leave the board, for the player to go back to.
    pub displaced: Option<String>,
    /// Moves since the game took the board.
    pub moves_here: usize,
    key: String,
    /// The save of `game` as this session last read or wrote it.
    last: Option<String>,
    wrote_last: bool,
}

fn first_summary(game: &Game, ranked: bool, time: u64) -> Summary {
    let win_prompt = if game.is_won() { WinPrompt::Closed } else { WinPrompt::NotYet };
    Summary { time, ranked, outside: !ranked, win_prompt, ..Summary::default() }
}

impl Session {
    /// Resumes the slot's game, or else plays `game`, which is not stored until it changes.
    pub fn open(library: Rc<Library>, slot: &str, game: Game, ranked: bool, time: u64) -> Self {
        let mut key = join(&[SLOT, slot]);
        if slot.len() > LONGEST_SLOT && library.store.get(&key).is_none() {
            key = join(&[SLOT, &digest(slot.as_bytes())]);
        }
        let mut session = Self {
            library,
            summary: first_summary(&game, ranked, time),
            game,
            notice: None,
            displaced: None,
            moves_here: 0,
            key,
            last: None,
            wrote_last: false,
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

    /// Whether this board has a save, and the page has writes that have not landed.
    pub fn is_unsaved(&self) -> bool {
        self.last.is_some() && self.library.store.has_waiting_writes()
    }

    /// The game's save, if there is something in it to come back to.
    pub fn played_save(&self) -> Option<&String> {
        self.last.as_ref().filter(|_| !self.summary.untouched)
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
        if game.starts_like(&self.game) {
            self.count_move();
        } else {
            self.remember_way_back(&game);
        }
        // The other tab wrote without having seen our last move.
        if let Some(ours) = self.played_save().filter(|_| self.wrote_last)
            && summary.base != crc32(ours.as_bytes())
            && !game.continues(&self.game)
        {
            self.library.keep(ours);
            self.notice = Some(Notice::Diverged);
        }
        (self.game, self.summary) = (game, Summary { base: crc32(save.as_bytes()), ..summary });
        (self.wrote_last, self.last) = (false, Some(save));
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

    /// Stores a move that was made, taken back or made again.
    pub fn played(&mut self, time: u64) {
        (self.summary.time, self.summary.outside) = (time, false);
        self.count_move();
        self.save();
        if daily::is_todays(self.game.seed(), time) {
            self.library.extend_streak(time);
        }
    }

    /// Stores the game as it is now, under the date that it has.
    pub fn save(&mut self) {
        if let Some(theirs) = self.foreign_save()
            && let Some((summary, game)) = self.open_or_set_aside(&theirs)
            && !summary.untouched
            && !self.game.continues(&game)
        {
            self.library.keep(&theirs);
            self.notice = Some(Notice::Diverged);
            self.wrote_last = false;
        }
        let (game, ranked) = (&self.game, self.summary.ranked);
        self.summary = Summary {
            assisted: game.is_assisted(),
            over: game.is_over(),
            untouched: game.is_puzzle() || (ranked && game.history().is_empty()),
            size: game.board().size(),
            top: game.board().top_rank(),
            score: game.score(),
            ..self.summary
        };
        let save = self.summary.write(game);
        self.library.store.set(&self.key, &save);
        if ranked {
            self.library.raise(&best_key(game.board().size(), game.is_assisted()), game.score());
        }

        let blocks = |save: &String| save.len() / cap::CHECK_EVERY;
        let is_due = !self.wrote_last || self.last.as_ref().map(blocks) != Some(blocks(&save));
        if is_due && !self.summary.outside && self.library.enforce_cap(&self.key) {
            self.notice = Some(Notice::Evicted);
        }
        (self.wrote_last, self.last) = (true, Some(save));
    }

    /// Plays another game. One from outside, which is never `ranked`, must fit beside the rest.
    pub fn start(&mut self, game: Game, ranked: bool, time: u64) -> Result<(), Cause> {
        let weight = self.key.len() + LONGEST_SUMMARY + game.record().len();
        if !ranked && !self.library.has_room_for(weight) {
            return Err(Cause::NoRoom);
        }
        self.displace(first_summary(&game, ranked, time), game);
        Ok(())
    }

    /// Takes up a stored game. One from another board's slot stays there too.
    pub fn resume(&mut self, item: &Item) -> Result<(), Cause> {
        let (_, game) = Summary::open(&item.save)?;
        if item.key == self.key || (self.last.is_some() && game == self.game) {
            self.follow();
            return Ok(());
        }
        self.displace(item.summary, game);
        if item.key.starts_with(PAST) && !self.library.store.is_behind() {
            self.library.store.remove(&item.key);
        }
        Ok(())
    }

    pub fn go_back(&mut self) -> Result<(), Cause> {
        let save = self.displaced.clone().ok_or(Cause::NotAGame)?;
        let left = Item::new(past_key(&save), save);
        // Another tab may have played it on since.
        let latest = left.outline.as_ref().and_then(|left| {
            self.library.latest(&|_, stored| stored.holds(&left.start, &left.moves))
        });
        self.resume(&latest.unwrap_or(left))
    }

    /// The game that leaves joins the past games.
    fn displace(&mut self, summary: Summary, game: Game) {
        self.remember_way_back(&game);
        if let Some(save) = &self.last {
            self.library.keep(save);
        }
        (self.game, self.summary) = (game, Summary { base: self.summary.base, ..summary });
        self.wrote_last = false;
        self.save();
    }

    /// A game that was only looked at does not hide the one before it.
    fn remember_way_back(&mut self, arriving: &Game) {
        self.displaced
            .take_if(|save| Summary::open(save).is_ok_and(|(_, left)| arriving.continues(&left)));
        if self.played_save().is_some() && (self.moves_here > 0 || self.displaced.is_none()) {
            self.displaced = self.last.clone();
        }
        self.moves_here = 0;
    }

    fn count_move(&mut self) {
        self.moves_here += 1;
        if self.moves_here >= FEW_MOVES && !self.game.is_puzzle() {
            self.displaced = None;
        }
    }
}
