//! A replay in front of the player's game: a link's, a past game's or the author's.

use super::attributes::whole_number;
use super::opening::todays_start;
use super::state::{Change, Controller, Replay};
use super::update::Effect;
use crate::error::{Cause, Result};
use crate::game::Game;
use crate::saves::{Item, Summary, digest};
use crate::text::join;

impl Controller {
    pub(super) fn watch(&mut self, game: Game, ranked: bool) -> Change {
        self.replay = Some(Replay { game, ranked, is_authors: false });
        Change::Jump
    }

    pub(super) fn watch_stored(&mut self, item: &Item) -> Result<Change> {
        Ok(self.watch(Summary::open(&item.save)?.1, item.summary.ranked))
    }

    /// Holds 1 + the reader's move in the author's replay, while that is what they last had in front.
    fn place_key(&self) -> String {
        join(&["place:", &digest(self.session.key().as_bytes())])
    }

    /// An author's replay opens as one, unless the reader was playing on from it.
    pub(super) fn open_authors_replay(&mut self) {
        let place = self.session.library.number(&self.place_key()) as usize;
        let (Some(film), own) = (&mut self.authors_replay, &self.session.game) else { return };
        let has_played_on = own.starts_like(film) && (own.now() != film.now());
        if place > 0 {
            film.seek(place - 1);
        }
        if place > 0 || !has_played_on {
            self.show_authors_replay();
        }
    }

    fn show_authors_replay(&mut self) -> Change {
        let replay = |game| Replay { game, ranked: false, is_authors: true };
        self.replay = self.authors_replay.clone().map(replay);
        Change::Jump
    }

    pub(super) fn return_to_authors_replay(&mut self) -> Change {
        self.show_authors_replay();
        self.keep_place(Change::Jump)
    }

    /// Notes where the reader is in the author's replay, for a reload and for the way back.
    fn keep_place(&mut self, change: Change) -> Change {
        let key = self.place_key();
        match (&mut self.authors_replay, &self.replay) {
            (Some(film), Some(Replay { game, is_authors: true, .. })) => {
                film.seek(game.cursor());
                self.session.library.set_number(&key, 1 + game.cursor() as u64);
            }
            (Some(_), None) => self.session.library.store.remove(&key),
            _ => {}
        }
        change
    }

    /// On an author's replay there may be no game behind.
    pub(super) fn has_own_game(&self) -> bool {
        self.authors_replay.is_none() || self.session.played_save().is_some()
    }

    pub(super) fn close_replay(&mut self) -> Change {
        if self.has_own_game() { self.show_own_game() } else { self.show_authors_replay() }
    }

    pub(super) fn show_own_game(&mut self) -> Change {
        self.replay = None;
        self.keep_place(Change::Jump)
    }

    pub(super) fn seek(&mut self, cursor: usize) -> Change {
        let before = self.shown().cursor();
        if let Some(replay) = &mut self.replay {
            replay.game.seek(cursor);
        }
        if self.shown().cursor() == before { Change::None } else { self.keep_place(Change::Jump) }
    }

    /// A reader who was playing on is brought back to the author's replay.
    pub(super) fn go_to(&mut self, written: &str) -> Result<Change> {
        let film = self.replay.as_ref().map(|replay| &replay.game).or(self.authors_replay.as_ref());
        let film = film.ok_or_else(|| Cause::NeedsAttribute.error().with("replay"))?;
        let cursor = whole_number(written, 0, film.history().len())?;
        if self.replay.is_some() {
            return Ok(self.seek(cursor));
        }
        self.show_authors_replay();
        self.seek(cursor);
        Ok(self.keep_place(Change::Jump))
    }

    pub(super) fn step_in_replay(&mut self, forward: bool) -> Change {
        if !forward {
            return self.seek(self.shown().cursor().saturating_sub(1));
        }
        let step = self.replay.as_mut().and_then(|replay| replay.game.redo());
        match self.slid(step) {
            Change::None => Change::None,
            change => self.keep_place(change),
        }
    }

    /// With no replay, it is the coach that plays.
    pub(super) fn toggle_playing(&mut self) -> Change {
        let game = self.shown();
        let can_play = match self.replay {
            Some(_) => !game.history().is_empty(),
            None => self.has_coach() && !game.is_over(),
        };
        if !can_play {
            return self.ask_for(Effect::NoFurther);
        }
        self.playing = !self.playing;
        if self.playing && !self.shown().can_redo() { self.seek(0) } else { Change::None }
    }

    pub(super) fn tick(&mut self, now: u64) -> Change {
        if !self.playing || self.replay.is_none() {
            return Change::None;
        }
        let change = self.step(true, now);
        self.playing = self.shown().can_redo();
        change
    }

    /// A game that is stored just so is taken up, not copied.
    pub(super) fn play_on(&mut self, now: u64) -> Result<Change> {
        let Some(Replay { mut game, ranked, .. }) = self.replay.clone() else {
            return Ok(Change::None);
        };
        if let Some(today) = todays_start(&game, now).filter(|_| game.cursor() == 0) {
            return self.take_up_daily(today, now);
        }
        let twin = |ranked: bool| {
            self.session.library.latest(&|summary, stored| {
                summary.ranked == ranked
                    && stored.holds(&game, game.history())
                    && (stored.moves.len(), stored.cursor) == (game.history().len(), game.cursor())
            })
        };
        if let Some(item) = twin(true).or_else(|| twin(false)) {
            return self.resume(&item);
        }
        // Having seen what comes next counts as help.
        if game.can_redo() {
            game.mark_assisted();
        }
        self.start(game, ranked, now)
    }

    pub(super) fn review(&mut self) -> Change {
        let own = || Replay {
            game: self.session.game.clone(),
            ranked: self.is_ranked(),
            is_authors: false,
        };
        self.reviewed = Some(self.replay.clone().unwrap_or_else(own));
        self.ask_for(Effect::ShowReview)
    }

    pub(super) fn revisit(&mut self, cursor: usize) -> Change {
        self.replay = self.reviewed.clone();
        self.seek(cursor);
        Change::Jump
    }
}
