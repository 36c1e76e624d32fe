//! The game that one board is playing, and the slot that it is saved in.

use super::keys::{PAST, SLOT, best_key, digest, past_key, place_key, solved_key};
use super::library::{Item, Library};
use super::save::{Kind, Summary};
use super::win_prompt::{FEW_MOVES, WinPrompt};
use super::{cap, daily};
use crate::board::Direction;
use crate::error::{Cause, Result};
use crate::format::envelope::crc32;
use crate::game::{Game, Rival};
use crate::state::Change;
use serde::Serialize;
use std::rc::Rc;

/// A slot's name holds attributes and a query, which a stranger's link can make any length.
const LONGEST_SLOT: usize = 20_000;
/// More than the summary in front of a save's record.
const LONGEST_SUMMARY: usize = 64;

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    SaveDamaged,
    SaveNewer,
    Diverged,
    Evicted,
}

pub struct Session {
    library: Rc<Library>,
    game: Game,
    /// What a save says besides the game. Its fields that follow from the game may be stale.
    summary: Summary,
    notice: Option<Notice>,
    /// The save of the game that last had to leave the board, for the player to go back to.
    displaced: Option<String>,
    /// Moves since the game took the board.
    moves_here: usize,
    key: String,
    /// The save of `game` as this session last read or wrote it.
    last: Option<String>,
    wrote_last: bool,
}

fn first_summary(game: &Game, ranked: bool, time: u64) -> Summary {
    let (ranked, win_prompt) = (ranked && game.rules().can_rank(), WinPrompt::at_start(game));
    Summary { time, ranked, outside: !ranked, win_prompt, ..Summary::default() }
}

impl Session {
    /// Resumes the slot's game, or else plays `game`, which is not stored until it changes.
    pub fn open(library: Rc<Library>, slot: &str, game: Game, ranked: bool, time: u64) -> Self {
        let mut key = format!("{SLOT}{slot}");
        if slot.len() > LONGEST_SLOT && library.store.get(&key).is_none() {
            key = format!("{SLOT}{}", digest(slot.as_bytes()));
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

    pub fn library(&self) -> &Rc<Library> {
        &self.library
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_ranked(&self) -> bool {
        self.summary.ranked
    }

    /// Whether a move was made since the game took the board.
    pub fn was_played_here(&self) -> bool {
        self.moves_here > 0
    }

    pub fn has_ever_won(&self) -> bool {
        self.summary.win_prompt != WinPrompt::NotYet
    }

    pub fn shows_win_prompt(&self) -> bool {
        self.summary.win_prompt.shows(&self.game)
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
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
        self.last.as_ref().filter(|_| self.summary.kind.is_kept())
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

    pub fn slide(&mut self, direction: Direction, time: u64) -> Change {
        self.play(time, |game| game.slide(direction).into())
    }

    pub fn undo(&mut self, time: u64) -> Change {
        self.play(time, |game| if game.undo() { Change::Undo } else { Change::None })
    }

    pub fn redo(&mut self, time: u64) -> Change {
        self.play(time, |game| game.redo().into())
    }

    /// Makes a move, takes one back or makes one again, and stores all that follows from it.
    fn play(&mut self, time: u64, act: impl FnOnce(&mut Game) -> Change) -> Change {
        let was_won = self.game.is_won();
        let change = act(&mut self.game);
        if change == Change::None {
            return change;
        }
        let win_prompt = self.summary.win_prompt.after_move(&self.game, was_won);
        self.summary = Summary { time, outside: false, win_prompt, ..self.summary };
        self.count_move();
        self.save();
        if daily::is_todays(self.game.seed(), time) {
            self.library.extend_streak(time);
        }
        if self.game.rules().is_puzzle() && self.game.is_won() {
            self.library.set_number(&solved_key(&self.game), 1);
        }
        change
    }

    pub fn close_win_prompt(&mut self) {
        self.summary.win_prompt = WinPrompt::Closed;
        self.save();
    }

    pub fn mark_assisted(&mut self) {
        if !self.game.is_assisted() {
            self.game.mark_assisted();
            self.save();
        }
    }

    pub(crate) fn set_rival(&mut self, rival: Rival) {
        self.game.set_rival(Some(rival));
        self.save();
    }

    /// The reader's move in the author's replay, if that is what they last had in front.
    pub fn place(&self) -> Option<usize> {
        (self.library.number(&place_key(&self.key)) as usize).checked_sub(1)
    }

    pub fn set_place(&self, cursor: Option<usize>) {
        match cursor {
            Some(cursor) => self.library.set_number(&place_key(&self.key), 1 + cursor as u64),
            None => self.library.store.remove(&place_key(&self.key)),
        }
    }

    /// Stores the game as it is now, under the date that it has.
    fn save(&mut self) {
        if let Some(theirs) = self.foreign_save()
            && let Some((summary, game)) = self.open_or_set_aside(&theirs)
            && summary.kind.is_kept()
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
            kind: Kind::of(game, ranked),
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

    pub fn can_go_back(&self) -> bool {
        self.displaced.is_some()
    }

    /// Offers the game that `earlier` was playing, which this session has taken the board from.
    pub fn offer_way_back_to(&mut self, earlier: &Self) {
        self.displaced = earlier.played_save().cloned();
    }

    /// For a game that was deleted.
    pub fn withdraw_way_back_to(&mut self, save: &str) {
        self.displaced.take_if(|displaced| displaced == save);
    }

    pub fn go_back(&mut self) -> Result<(), Cause> {
        let save = self.displaced.clone().ok_or(Cause::NotAGame)?;
        let left = Item::new(past_key(&save), save);
        // Another tab may have played it on since.
        let latest = left.outline.as_ref().and_then(|left| {
            self.library.latest(|_, stored| stored.holds(&left.start, &left.moves))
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
        if self.moves_here >= FEW_MOVES && !self.game.rules().is_puzzle() {
            self.displaced = None;
        }
    }
}
