//! What is on the board: the player's own game, or a replay in front of it.

use super::attributes::Number;
use super::replays::{Replay, Replays};
use crate::board::Direction;
use crate::error::{Cause, Result};
use crate::game::Game;
use crate::saves::{Item, Library, Session, Summary};
use crate::state::Change;

pub struct Stage {
    session: Session,
    replays: Replays,
}

impl Stage {
    /// An author's replay opens as one, unless the reader was playing on from it.
    pub fn new(session: Session, authors_replay: Option<Game>) -> Self {
        let mut replays = Replays::default();
        if let Some(mut replay) = authors_replay {
            let (own, place) = (session.game(), session.place());
            let has_played_on = own.starts_like(&replay) && own.now() != replay.now();
            replay.seek(place.unwrap_or(replay.cursor()));
            replays.set_authors(replay);
            if place.is_some() || !has_played_on {
                replays.show(Some(Replay::Authors));
            }
        }
        Self { session, replays }
    }

    /// The player's own game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn library(&self) -> &Library {
        self.session.library()
    }

    pub fn replays(&self) -> &Replays {
        &self.replays
    }

    pub fn is_replaying(&self) -> bool {
        self.replays.shown().is_some()
    }

    /// The game on screen.
    pub fn shown(&self) -> &Game {
        self.replays.shown().unwrap_or(self.session.game())
    }

    pub fn is_ranked(&self) -> bool {
        if self.is_replaying() { self.replays.is_ranked() } else { self.session.is_ranked() }
    }

    pub fn shows_win_prompt(&self) -> bool {
        !self.is_replaying() && self.session.shows_win_prompt()
    }

    /// The player's own game is over, and has a result to show.
    pub fn shows_result(&self) -> bool {
        !self.is_replaying() && self.shown().is_over() && !self.shown().rules().is_puzzle()
    }

    /// On an author's replay there may be no game behind.
    pub fn has_own_game(&self) -> bool {
        self.replays.authors().is_none() || self.session.played_save().is_some()
    }

    pub fn slide(&mut self, direction: Direction, now: u64) -> Change {
        if self.is_replaying() { Change::None } else { self.session.slide(direction, now) }
    }

    /// In a replay, this is no help.
    pub fn undo(&mut self, now: u64) -> Change {
        match self.replays.shown() {
            Some(replay) => self.seek(replay.cursor().saturating_sub(1)),
            None => self.session.undo(now),
        }
    }

    pub fn redo(&mut self, now: u64) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return self.session.redo(now) };
        let Some(step) = replay.redo() else { return Change::None };
        self.keep_place();
        Change::Slide(step)
    }

    pub fn seek(&mut self, cursor: usize) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return Change::None };
        let before = replay.cursor();
        replay.seek(cursor);
        if replay.cursor() == before {
            return Change::None;
        }
        self.keep_place();
        Change::Jump
    }

    /// A reader who was playing on is brought back to the author's replay.
    pub fn go_to(&mut self, number: &Number) -> Result<Change> {
        let replay = self.replays.shown().or(self.replays.authors());
        let replay = replay.ok_or_else(|| Cause::NeedsAttribute.error().with("replay"))?;
        let cursor = number.within(0..=replay.history().len())?;
        Ok(if self.is_replaying() {
            self.seek(cursor)
        } else {
            self.show_authors_replay_at(cursor)
        })
    }

    /// The player was shown a hint.
    pub fn assist(&mut self) {
        // One in the replay of the game being played helps that game too.
        let helps_own_game = self.replays.shown().is_none_or(|replay| {
            self.session.played_save().is_some() && replay.continues(self.session.game())
        });
        if helps_own_game {
            self.session.mark_assisted();
        }
        if let Some(replay) = self.replays.shown_mut() {
            replay.mark_assisted();
        }
    }

    /// Takes over what another tab has saved.
    pub fn follow(&mut self) -> Change {
        self.library().store.flush();
        if self.session.follow() && !self.is_replaying() { Change::Jump } else { Change::None }
    }

    pub fn start(&mut self, game: Game, ranked: bool, now: u64) -> Result<Change> {
        self.session.start(game, ranked, now)?;
        Ok(self.show_own_game())
    }

    pub fn resume(&mut self, item: &Item) -> Result<Change> {
        self.session.resume(item)?;
        Ok(self.show_own_game())
    }

    /// To the author's replay, where there is one; else to the last game.
    pub fn go_back(&mut self) -> Result<Change> {
        if self.replays.authors().is_some() {
            return Ok(self.show(Some(Replay::Authors)));
        }
        self.session.go_back()?;
        Ok(self.show_own_game())
    }

    pub fn show_own_game(&mut self) -> Change {
        self.show(None)
    }

    pub fn watch(&mut self, game: Game, ranked: bool) -> Change {
        self.show(Some(Replay::Other { game, ranked }))
    }

    pub fn watch_stored(&mut self, item: &Item) -> Result<Change> {
        Ok(self.watch(Summary::open(&item.save)?.1, item.summary.ranked))
    }

    pub fn close_replay(&mut self) -> Change {
        if self.has_own_game() {
            return self.show_own_game();
        }
        self.replays.show(Some(Replay::Authors));
        Change::Jump
    }

    pub fn restart_authors_replay(&mut self, game: Game) -> Change {
        self.replays.set_authors(game);
        self.show(Some(Replay::Authors))
    }

    pub fn show_authors_replay_at(&mut self, cursor: usize) -> Change {
        self.show(Some(Replay::Authors));
        self.seek(cursor);
        Change::Jump
    }

    pub fn begin_review(&mut self) {
        self.replays.review(self.session.game(), self.session.is_ranked());
    }

    /// Opens the game that was last reviewed as a replay.
    pub fn revisit(&mut self, cursor: usize) -> Change {
        self.replays.revisit();
        self.seek(cursor);
        Change::Jump
    }

    fn show(&mut self, replay: Option<Replay>) -> Change {
        self.replays.show(replay);
        self.keep_place();
        Change::Jump
    }

    /// Notes for a reload where the reader is in the author's replay, or that they have left it.
    fn keep_place(&self) {
        let Some(authors) = self.replays.authors() else { return };
        if self.replays.shows_authors() {
            self.session.set_place(Some(authors.cursor()));
        } else if !self.is_replaying() {
            self.session.set_place(None);
        }
    }
}
