//! What is on the board: the player's own game, a visit in front of it, or a replay in front of both.
//!
//! A visit is a friend's link, today's game, a puzzle or a try. It has a slot of its own, so it never
//! displaces the player's game. Of the two slots, the one with the later stamp is in front.

use crate::attributes::Number;
use crate::replays::{Replay, Replays, Suspended};
use crate::saves::keys::visit_key;
use crate::saves::{
    Answer, GameId, Kind, LastGame, Leaving, Library, LiveGame, Notice, Now, Origin, Save, Summary,
    Unsynced, daily,
};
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

/// What the attributes ask for.
pub struct AuthorsGame {
    pub game: Game,
    pub origin: Origin,
    /// Every reader gets the same.
    pub is_fixed: bool,
}

/// A game on its way to the board.
pub enum Arrival<'a> {
    New(Box<Game>, Origin),
    Stored(&'a Save),
}

impl Arrival<'_> {
    pub fn new(game: Game, origin: Origin) -> Self {
        Self::New(game.into(), origin)
    }

    fn starts_like(&self, other: &Game) -> bool {
        match self {
            Self::New(game, _) => game.starts_like(other),
            Self::Stored(save) => save.starts_like(other),
        }
    }

    fn take(self, live: &mut LiveGame, now: Now) -> Result<(), Cause> {
        match self {
            Self::New(game, origin) => live.start(*game, origin, now),
            Self::Stored(save) => live.resume(save)?,
        }
        Ok(())
    }
}

pub struct Games {
    own: LiveGame,
    /// Only while it is in front.
    visit: Option<LiveGame>,
    pub replays: Replays,
    pub last_game: LastGame,
    /// Where the author has fixed the game, only a try at that is the player's own.
    fixed: Option<AuthorsGame>,
}

/// Which game is on the board, and how another takes it.
impl Games {
    /// The saved game comes before the author's, except that a replay opens unless the reader's
    /// game was in front of it.
    pub fn new(own: LiveGame, authors: AuthorsGame, now: Now) -> Result<Self> {
        let last_game = LastGame::of(&own);
        let mut games =
            Self { own, visit: None, replays: Replays::default(), last_game, fixed: None };
        if authors.origin == Origin::Replay {
            let (in_front, behind) = (games.own.place(false), games.own.place(true));
            let mut game = authors.game;
            game.seek(in_front.or(behind).unwrap_or(game.cursor()));
            games.replays.set_authors(game);
        } else if authors.is_fixed {
            games.fixed = Some(authors);
            games.make_room_for_authors(now)?;
        }
        games.show_last_in_front(games.stored_visit().as_ref(), now, |_| {});
        Ok(games)
    }

    /// For a board that is opening. `visit` is what may be in front, and `catch_up` renews it.
    fn show_last_in_front(
        &mut self,
        visit: Option<&Save>,
        now: Now,
        catch_up: impl FnOnce(&mut LiveGame),
    ) {
        if visit.is_some_and(|visit| self.opens_on(&visit.summary, now)) {
            self.open_visit(now);
        }
        if let Some(visit) = &mut self.visit {
            catch_up(visit);
        }
        let is_in_front =
            |visit: &LiveGame| visit.save().is_some_and(|visit| self.opens_on(&visit.summary, now));
        if !self.visit.as_ref().is_some_and(is_in_front) {
            self.visit = None;
        }
        let shows_authors = self.replays.authors().is_some()
            && (self.own.place(false).is_some() || self.live().save().is_none());
        self.replays.show(shows_authors.then_some(Replay::Authors));
    }

    /// A post's puzzle always opens, and a daily game does rather than another day's.
    fn opens_on(&self, visit: &Summary, now: Now) -> bool {
        let comes_first = |AuthorsGame { game, .. }: &AuthorsGame| {
            let days = daily::day_of(game.seed()).zip(visit.day);
            game.is_puzzle() || days.is_some_and(|(authors, other)| authors != other)
        };
        visit.stamp > self.own.stamp()
            && visit.kind != Kind::Unreadable
            && !has_lapsed(visit, now)
            && !self.fixed.as_ref().is_some_and(comes_first)
            && self.own.place(false).is_none()
    }

    /// Up to version 3 a board had one slot, so another game may be where the author's belongs.
    fn make_room_for_authors(&mut self, now: Now) -> Result<()> {
        let (Some(authors), Some(save)) = (&self.fixed, self.own.save()) else { return Ok(()) };
        if !self.own.game().starts_like(&authors.game) {
            let other = save.clone();
            self.own.start(authors.game.clone(), authors.origin, now);
            self.visit(Arrival::Stored(&other), now)?;
        }
        Ok(())
    }

    pub fn own(&self) -> &LiveGame {
        &self.own
    }

    /// The game that a move would be made in, once any replay is closed.
    pub fn live(&self) -> &LiveGame {
        self.visit.as_ref().unwrap_or(&self.own)
    }

    pub fn live_mut(&mut self) -> &mut LiveGame {
        self.visit.as_mut().unwrap_or(&mut self.own)
    }

    pub fn is_visiting(&self) -> bool {
        self.visit.is_some()
    }

    /// Whether it is the player's game on this board, or the visit.
    pub fn holds(&self, game: &Summary) -> bool {
        [&self.own, self.live()].iter().any(|live| game.is_same_game(live.summary()))
    }

    fn visit_key(&self) -> String {
        visit_key(self.own.slot_key())
    }

    fn stored_visit(&self) -> Option<Save> {
        self.library().store.get(&self.visit_key()).map(Save::read)
    }

    fn open_visit(&mut self, now: Now) -> &mut LiveGame {
        let key = self.visit_key();
        self.visit.get_or_insert_with(|| self.own.open_beside(key, now))
    }

    /// It stands in front of the player's own game, unless it is that game.
    pub fn visit(&mut self, arrival: Arrival, now: Now) -> Result<Change> {
        let is_own = match (&arrival, &self.fixed) {
            (Arrival::Stored(save), _) if save.summary.is_same_game(self.own.summary()) => true,
            (_, Some(authors)) => {
                !self.own.summary().is_played && arrival.starts_like(&authors.game)
            }
            (_, None) => false,
        };
        if is_own {
            return self.replace_own(arrival, now);
        }
        self.live_mut().step_aside();
        let (was_visiting, behind) = (self.is_visiting(), self.own.stamp());
        let visit = self.open_visit(now);
        if let Err(cause) = arrival.take(visit, now) {
            self.visit.take_if(|_| !was_visiting);
            return Err(cause.into());
        }
        visit.stamp_after(behind.max(now.time));
        let arrived = visit.summary().clone();
        self.last_game.withdraw(&arrived);
        Ok(self.show(None))
    }

    /// It becomes the player's own game, and the one that was is offered for a few moves.
    pub fn make_own(&mut self, arrival: Arrival, now: Now) -> Result<Change> {
        if self.fixed.as_ref().is_some_and(|authors| !arrival.starts_like(&authors.game)) {
            return self.visit(arrival, now);
        }
        self.replace_own(arrival, now)
    }

    fn replace_own(&mut self, arrival: Arrival, now: Now) -> Result<Change> {
        self.live_mut().step_aside();
        let leaving = Leaving::of(&self.own).or_else(|| Leaving::of_visit(self.visit.as_ref()?));
        arrival.take(&mut self.own, now)?;
        self.last_game.follow(leaving, self.own.summary());
        Ok(self.show_own_game(now))
    }

    /// The last game returns as what it was: the player's own, or the visit that is still in its slot.
    pub fn take_back(&mut self, save: &Save, now: Now) -> Result<Change> {
        let visit = self.stored_visit().map(|visit| visit.summary);
        match visit.is_some() && visit.as_ref() == self.last_game.get() {
            true => self.visit(Arrival::Stored(save), now),
            false => self.make_own(Arrival::Stored(save), now),
        }
    }

    /// In place of the game on the board, be that the player's own or a visit.
    pub fn start_over(&mut self, game: Game, origin: Origin, now: Now) -> Result<Change> {
        match self.is_visiting() {
            true => self.visit(Arrival::new(game, origin), now),
            false => self.make_own(Arrival::new(game, origin), now),
        }
    }

    /// Ends any visit and any replay.
    pub fn show_own_game(&mut self, now: Now) -> Change {
        self.leave_visit();
        if !self.has_own_game() {
            return self.show(Some(Replay::Authors));
        }
        self.stay_in_front(now);
        self.show(None)
    }

    /// Has a reload open on this board's game, though another tab has put something else in front.
    pub fn stay_in_front(&mut self, now: Now) {
        let stored = self.stored_visit().map(|visit| visit.summary);
        let stamp = stored.as_ref().map_or(0, |visit| visit.stamp);
        let (own, has_own_game) = (self.own.stamp(), self.has_own_game());
        match (&mut self.visit, stored) {
            (Some(visit), Some(stored)) if stored.id != visit.summary().id || stamp <= own => {
                visit.stamp_after(own.max(now.time));
            }
            (None, Some(stored)) if stamp >= own && has_own_game && !has_lapsed(&stored, now) => {
                self.own.read_slot();
                self.own.stamp_after(stamp.max(now.time));
            }
            _ => {}
        }
    }

    fn leave_visit(&mut self) {
        self.visit.take().iter_mut().for_each(LiveGame::step_aside);
    }

    pub fn way_back(&self) -> Option<WayBack> {
        let is_away = self.is_visiting() || self.is_replaying();
        let is_branch = self.own.summary().origin == Origin::Replay;
        let can_take_back = self.last_game.get().is_some();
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
        self.replays.authors().is_none() || self.own.save().is_some()
    }

    /// Saves under another key from now on.
    pub fn move_to(&mut self, slot_key: String) {
        self.own.move_to(slot_key);
        self.last_game = LastGame::of(&self.own);
        let key = self.visit_key();
        self.visit.iter_mut().for_each(|visit| visit.move_to(key.clone()));
    }

    /// Takes over what another tab has saved. A visit there leaves this board as it is.
    pub fn read_slots(&mut self, now: Now) -> Change {
        let has_own_changed = self.own.read_slot();
        self.last_game.read();
        let is_replaying = self.is_replaying();
        let Some(visit) = &mut self.visit else { return self.jump_if(has_own_changed) };
        let has_changed = visit.catch_up();
        if has_lapsed(visit.summary(), now) && !is_replaying {
            return self.show_own_game(now);
        }
        self.jump_if(has_changed)
    }

    /// What `recover` needs from the database: these games, and the copies of `slot_keys`.
    pub fn ids(&self) -> [GameId; 2] {
        [&self.own, self.live()].map(|live| live.summary().id)
    }

    pub fn slot_keys(&self) -> Vec<String> {
        vec![self.own.slot_key().into(), self.visit_key(), self.last_game.key().into()]
    }

    /// Catches up with the database, which knows more than the slots after the browser was killed,
    /// or if a game was played on elsewhere. Only a board that is opening takes another visit from it.
    pub fn recover(
        &mut self,
        answer: &Answer,
        unsynced: &Unsynced,
        is_opening: bool,
        now: Now,
    ) -> Result<Change> {
        let before = (self.shown().clone(), self.is_replaying());
        let copy = |key: &str| answer.copy(key).map(|text| Save::read(text.into()));
        let (own_copy, visit_copy) = (copy(self.own.slot_key()), copy(&self.visit_key()));
        let own = self.own.summary().id;
        self.own.recover(own_copy, answer, unsynced);
        if self.own.summary().id != own {
            self.last_game.recover(answer);
        }
        self.make_room_for_authors(now)?;
        if is_opening {
            let recover =
                |visit: &mut LiveGame| visit.recover(visit_copy.clone(), answer, unsynced);
            self.show_last_in_front(visit_copy.as_ref(), now, recover);
        } else if let Some(visit) = &mut self.visit {
            visit.recover(None, answer, unsynced);
        }
        let is_as_before = (self.shown(), self.is_replaying()) == (&before.0, before.1);
        Ok(if is_as_before { Change::None } else { Change::Jump })
    }

    fn jump_if(&self, has_live_changed: bool) -> Change {
        if has_live_changed && !self.is_replaying() { Change::Jump } else { Change::None }
    }

    /// After each command.
    pub fn expire_last_game(&mut self) {
        if self.own.has_settled() {
            self.last_game.clear();
        }
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.own.take_notice().or_else(|| self.visit.as_mut()?.take_notice())
    }
}

/// The game on screen, which may be a replay.
impl Games {
    pub fn library(&self) -> &Library {
        self.own.library()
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
            None => self.live_mut().undo(now),
        }
    }

    pub fn redo(&mut self, now: Now) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return self.live_mut().redo(now) };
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
        let Some(replay) = self.replays.shown_mut() else { return self.live_mut().mark_assisted() };
        // One in the replay of a game being played helps that game too.
        for live in self.visit.iter_mut().chain([&mut self.own]) {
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
        if shared.is_same_game(self.live().summary()) {
            self.live_mut().note_shared(score);
        } else if shared.is_same_game(self.own.summary()) {
            self.own.note_shared(score);
        } else if let Some(source) = self.replays.source_mut() {
            self.own.library().note_shared(source, score);
        }
    }

    pub fn watch(&mut self, game: Game) -> Change {
        self.show(Some(Replay::Foreign(game)))
    }

    pub fn watch_stored(&mut self, save: &Save) -> Result<Change> {
        Ok(self.show(Some(Replay::Stored(save.open()?, save.clone().into()))))
    }

    pub fn close_replay(&mut self, now: Now) -> Change {
        if self.is_visiting() { self.show(None) } else { self.show_own_game(now) }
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
        self.leave_visit();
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

    /// Notes for a reload where the reader is in the author's replay, and whether it is in front.
    fn keep_place(&self) {
        let Some(authors) = self.replays.authors() else { return };
        if self.replays.shows_authors() || !self.is_replaying() {
            self.own.set_place(authors.cursor(), !self.is_replaying());
        }
    }
}

/// A finished visit of an earlier day gives way by itself.
fn has_lapsed(visit: &Summary, now: Now) -> bool {
    visit.over && Now { time: visit.stamp, ..now }.day() < now.day()
}

/// Whether the game's whole history leads to a board with no move.
pub fn ends_stuck(game: &Game) -> bool {
    game.board_at(game.history().len()).is_stuck()
}
