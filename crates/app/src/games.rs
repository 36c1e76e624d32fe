//! What is on the board: a game that is being played, or a replay in front of it.

use crate::attributes::Number;
use crate::replays::{Replay, Replays, Suspended};
use crate::saves::{Answer, Library, LiveGame, Now, Origin, Save, Summary, Unsynced};
use crate::slots::{Arrival, AuthorsGame, Role, Slots};
use game_2048::{Cause, Change, Game, Result};

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// From a visit or a replay.
    MyGame,
    AuthorsReplay,
    /// Takes back New game, Resume or Import.
    LastGame,
}

pub struct Games {
    pub slots: Slots,
    pub replays: Replays,
}

impl Games {
    /// The saved game comes before the author's.
    pub fn new(own: LiveGame, mut authors: AuthorsGame, now: Now) -> Result<Self> {
        let mut replays = Replays::default();
        let fixed = if authors.origin == Origin::Replay {
            authors
                .game
                .seek(own.place(false).or(own.place(true)).unwrap_or(authors.game.cursor()));
            replays.set_authors(authors.game);
            None
        } else {
            authors.is_fixed.then_some(authors)
        };
        let mut games = Self { slots: Slots::open(own, fixed, now)?, replays };
        games.open_authors_replay();
        Ok(games)
    }

    /// Unless the reader's game was in front of it.
    fn open_authors_replay(&mut self) {
        let is_in_front = self.replays.authors().is_some()
            && (self.own().place(false).is_some() || self.live().save().is_none());
        if is_in_front {
            self.slots.leave_visit();
        }
        self.replays.show(is_in_front.then_some(Replay::Authors));
    }

    /// `Slots::recover`, and what that changes on screen.
    pub fn recover(
        &mut self,
        answer: &Answer,
        unsynced: &Unsynced,
        is_opening: bool,
        now: Now,
    ) -> Result<Change> {
        let before = (self.shown().clone(), self.is_replaying());
        self.slots.recover(answer, unsynced, is_opening, now)?;
        if is_opening {
            self.open_authors_replay();
        }
        let is_as_before = (self.shown(), self.is_replaying()) == (&before.0, before.1);
        Ok(if is_as_before { Change::None } else { Change::Jump })
    }

    /// Follows another tab, and the day.
    pub fn read_slots(&mut self, now: Now) -> Change {
        let has_changed = self.slots.read();
        match self.is_replaying() {
            false if self.slots.has_lapsed_visit(now) => self.show_own_game(now),
            false if has_changed => Change::Jump,
            _ => Change::None,
        }
    }

    /// Puts a game on the board, in place of any replay.
    pub fn admit(&mut self, arrival: Arrival, role: Role, now: Now) -> Result<Change> {
        self.slots.admit(arrival, role, now)?;
        Ok(self.show(None))
    }

    /// Ends any visit and any replay.
    pub fn show_own_game(&mut self, now: Now) -> Change {
        if !self.has_own_game() {
            return self.show_authors_replay();
        }
        self.slots.leave_visit();
        self.slots.stay_in_front(now);
        self.show(None)
    }

    pub fn way_back(&self) -> Option<WayBack> {
        let is_away = self.slots.is_visiting() || self.is_replaying();
        let is_branch = self.own().summary().origin == Origin::Replay;
        let can_take_back = self.slots.last_game.get().is_some();
        if self.replays.shows_authors() {
            None
        } else if is_away && self.has_own_game() {
            Some(WayBack::MyGame)
        } else if self.replays.authors().is_some() && (is_away || is_branch || !can_take_back) {
            Some(WayBack::AuthorsReplay)
        } else {
            can_take_back.then_some(WayBack::LastGame)
        }
    }

    /// On an author's replay there may be no game behind.
    pub fn has_own_game(&self) -> bool {
        self.replays.authors().is_none() || self.own().save().is_some()
    }

    pub fn own(&self) -> &LiveGame {
        self.slots.own()
    }

    /// The game that a move would be made in, once any replay is closed.
    pub fn live(&self) -> &LiveGame {
        self.slots.live()
    }

    pub fn library(&self) -> &Library {
        self.own().library()
    }

    pub fn is_replaying(&self) -> bool {
        self.replays.shown().is_some()
    }

    pub fn shown(&self) -> &Game {
        self.replays.shown().unwrap_or(self.live().game())
    }

    /// Unless it is someone else's.
    pub fn summary(&self) -> Option<&Summary> {
        match self.replays.source() {
            Some(source) => Some(&source.summary),
            None if self.is_replaying() => None,
            None => Some(self.live().summary()),
        }
    }

    pub fn origin(&self) -> Origin {
        self.summary().map_or(Origin::Replay, |summary| summary.origin)
    }

    /// As the player left it, wherever its replay stands. Nothing if some moves may be someone else's.
    pub fn result(&self) -> Option<Game> {
        match self.replays.source() {
            _ if self.origin() == Origin::Replay => None,
            Some(source) => source.open().ok(),
            None => Some(self.shown().clone()),
        }
    }

    pub fn shows_win_prompt(&self) -> bool {
        !self.is_replaying() && self.live().shows_win_prompt()
    }

    /// It is over, and has a result to show.
    pub fn shows_result(&self) -> bool {
        !self.is_replaying() && self.shown().is_over() && !self.shown().is_puzzle()
    }

    /// In a replay, this is no help.
    pub fn undo(&mut self, now: Now) -> Change {
        match self.replays.shown() {
            Some(replay) => self.seek(replay.cursor().saturating_sub(1)),
            None => self.slots.live_mut().undo(now),
        }
    }

    pub fn redo(&mut self, now: Now) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return self.slots.live_mut().redo(now) };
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
        let Some(replay) = self.replays.shown_mut() else {
            // Or the win would stand in front of the hint.
            self.slots.live_mut().close_win_prompt();
            return self.slots.live_mut().mark_assisted();
        };
        // One in the replay of a game being played helps that game too.
        for live in self.slots.each_mut() {
            if live.save().is_some() && !live.game().is_over() && replay.continues(live.game()) {
                live.mark_assisted();
            }
        }
        if !ends_stuck(replay) {
            replay.mark_assisted();
        }
    }

    /// A challenge link with this score may have gone out.
    pub fn note_shared(&mut self, score: u64) {
        let Some(shared) = self.summary().cloned() else { return };
        if let Some(live) = self.slots.each_mut().find(|live| shared.is_same_game(live.summary())) {
            return live.note_shared(score);
        }
        if let Some(source) = self.replays.source_mut() {
            self.slots.own().library().note_shared(source, score);
        }
    }

    pub fn watch(&mut self, game: Game) -> Change {
        self.show(Some(Replay::Foreign(game)))
    }

    pub fn watch_stored(&mut self, save: &Save) -> Result<Change> {
        Ok(self.show(Some(Replay::Stored(save.open()?, save.clone().into()))))
    }

    pub fn close_replay(&mut self, now: Now) -> Change {
        if self.slots.is_visiting() { self.show(None) } else { self.show_own_game(now) }
    }

    /// After a try at one of its positions.
    pub fn return_to_replay(&mut self, suspended: Suspended, now: Now) -> Change {
        self.show_own_game(now);
        self.replays.restore(suspended);
        self.keep_place();
        Change::Jump
    }

    pub fn restart_authors_replay(&mut self, game: Game) -> Change {
        self.replays.set_authors(game);
        self.show_authors_replay()
    }

    pub fn show_authors_replay(&mut self) -> Change {
        self.slots.leave_visit();
        self.show(Some(Replay::Authors))
    }

    pub fn show_authors_replay_at(&mut self, cursor: usize) -> Change {
        self.show_authors_replay();
        self.seek(cursor);
        Change::Jump
    }

    pub fn begin_review(&mut self) {
        let (game, summary) = (self.live().game(), self.live().summary());
        self.replays.review(Replay::Stored(game.clone(), Save::new(summary.clone(), game).into()));
    }

    /// Opens the game that was last reviewed as a replay.
    pub fn revisit(&mut self, cursor: usize, slips: Vec<usize>) -> Change {
        self.replays.revisit(slips);
        self.seek(cursor);
        Change::Jump
    }

    fn show(&mut self, replay: Option<Replay>) -> Change {
        self.replays.show(replay);
        self.keep_place();
        Change::Jump
    }

    /// Notes for a reload where the reader is in the author's replay, and whether it is in front.
    fn keep_place(&self) {
        let Some(authors) = self.replays.authors() else { return };
        if self.replays.shows_authors() || !self.is_replaying() {
            self.own().set_place(authors.cursor(), !self.is_replaying());
        }
    }
}

/// Whether the game's whole history leads to a board with no move.
pub fn ends_stuck(game: &Game) -> bool {
    game.board_at(game.history().len()).is_stuck()
}
