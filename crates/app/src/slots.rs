//! A board's two games: the player's own, and a visit that may stand in front of it.
//!
//! A visit is a friend's link, today's game, a puzzle or a try. It has a slot of its own, so it never
//! displaces the player's game. Of the two slots, the one with the later stamp is in front.

use crate::saves::keys::visit_key;
use crate::saves::{
    Answer, GameId, Kind, LastGame, Leaving, LiveGame, Notice, Now, Origin, Save, Summary,
    Unsynced, daily,
};
use game_2048::{Cause, Game, Result};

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

/// What an arriving game is to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Own,
    Visit,
}

pub struct Slots {
    own: LiveGame,
    /// Only while it is in front.
    visit: Option<LiveGame>,
    pub last_game: LastGame,
    /// Where the author has fixed the game, only a try at that is the player's own.
    fixed: Option<AuthorsGame>,
}

impl Slots {
    pub fn open(own: LiveGame, fixed: Option<AuthorsGame>, now: Now) -> Result<Self> {
        let mut slots = Self { last_game: LastGame::of(&own), own, visit: None, fixed };
        slots.make_room_for_authors(now)?;
        slots.open_visit_if_in_front(slots.stored_visit().as_ref(), now);
        slots.close_visit_if_behind(now);
        Ok(slots)
    }

    pub fn own(&self) -> &LiveGame {
        &self.own
    }

    /// The one in front.
    pub fn live(&self) -> &LiveGame {
        self.visit.as_ref().unwrap_or(&self.own)
    }

    pub fn live_mut(&mut self) -> &mut LiveGame {
        self.visit.as_mut().unwrap_or(&mut self.own)
    }

    /// Front to back.
    pub fn each(&self) -> impl Iterator<Item = &LiveGame> {
        self.visit.iter().chain([&self.own])
    }

    pub fn each_mut(&mut self) -> impl Iterator<Item = &mut LiveGame> {
        self.visit.iter_mut().chain([&mut self.own])
    }

    pub fn is_visiting(&self) -> bool {
        self.visit.is_some()
    }

    /// Of the game in front.
    pub fn role(&self) -> Role {
        if self.is_visiting() { Role::Visit } else { Role::Own }
    }

    pub fn holds(&self, game: &Summary) -> bool {
        self.each().any(|live| game.is_same_game(live.summary()))
    }

    /// Puts a game in front. The player's own game is never a visit, and on a fixed board no other is their own.
    pub fn admit(&mut self, arrival: Arrival, asked: Role, now: Now) -> Result<(), Cause> {
        let own = self.own.summary();
        let is_own = match (&arrival, &self.fixed) {
            (Arrival::Stored(save), _) if save.summary.is_same_game(own) => true,
            (_, Some(authors)) => {
                arrival.starts_like(&authors.game) && (asked == Role::Own || !own.is_played)
            }
            (_, None) => asked == Role::Own,
        };
        self.live_mut().step_aside();
        if is_own { self.replace_own(arrival, now) } else { self.replace_visit(arrival, now) }
    }

    fn replace_own(&mut self, arrival: Arrival, now: Now) -> Result<(), Cause> {
        let leaving = Leaving::of(&self.own).or_else(|| Leaving::of_visit(self.visit.as_ref()?));
        arrival.take(&mut self.own, now)?;
        self.last_game.follow(leaving, self.own.summary());
        self.visit = None;
        self.stay_in_front(now);
        Ok(())
    }

    fn replace_visit(&mut self, arrival: Arrival, now: Now) -> Result<(), Cause> {
        let (key, was_visiting) = (self.visit_key(), self.is_visiting());
        let visit = self.visit.get_or_insert_with(|| self.own.open_beside(key, now));
        if let Err(cause) = arrival.take(visit, now) {
            self.visit.take_if(|_| !was_visiting);
            return Err(cause);
        }
        visit.stamp_after(self.own.stamp().max(now.time));
        self.last_game.withdraw(visit.summary());
        Ok(())
    }

    /// The last game returns as what it was: a visit is still in its slot.
    pub fn role_of_last_game(&self) -> Role {
        let is_last = |visit: Save| Some(&visit.summary) == self.last_game.get();
        if self.stored_visit().is_some_and(is_last) { Role::Visit } else { Role::Own }
    }

    /// After each command.
    pub fn expire_last_game(&mut self) {
        if self.own.has_settled() {
            self.last_game.clear();
        }
    }

    /// It stays in its slot, and in front for a reload, until `stay_in_front`.
    pub fn leave_visit(&mut self) {
        self.visit.take().iter_mut().for_each(LiveGame::step_aside);
    }

    /// Has a reload open on the game that is in front here, whatever the slots say by now.
    pub fn stay_in_front(&mut self, now: Now) {
        let Some(Save { summary: stored, .. }) = self.stored_visit() else { return };
        let own = self.own.stamp();
        match &mut self.visit {
            Some(visit) if stored.id != visit.summary().id || stored.stamp <= own => {
                visit.stamp_after(own.max(now.time));
            }
            None if stored.stamp >= own && !has_lapsed(&stored, now) => {
                self.own.read_slot();
                self.own.stamp_after(stored.stamp.max(now.time));
            }
            _ => {}
        }
    }

    pub fn has_lapsed_visit(&self, now: Now) -> bool {
        self.visit.as_ref().is_some_and(|visit| has_lapsed(visit.summary(), now))
    }

    /// Takes over what another tab has saved, except another visit. Returns whether the game in front changed.
    pub fn read(&mut self) -> bool {
        let has_own_changed = self.own.read_slot();
        self.last_game.read();
        self.visit.as_mut().map_or(has_own_changed, LiveGame::catch_up)
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.each_mut().find_map(LiveGame::take_notice)
    }

    /// Saves under another key from now on.
    pub fn move_to(&mut self, slot_key: String) {
        self.visit.iter_mut().for_each(|visit| visit.move_to(visit_key(&slot_key)));
        self.own.move_to(slot_key);
        self.last_game = LastGame::of(&self.own);
    }

    /// What `recover` needs from the database: these games, and the copies of `keys`.
    pub fn ids(&self) -> Vec<GameId> {
        self.each().map(|live| live.summary().id).collect()
    }

    pub fn keys(&self) -> [String; 3] {
        [self.own.slot_key().into(), self.visit_key(), self.last_game.key().into()]
    }

    /// Catches up with the database, which knows more than the slots after the browser was killed,
    /// or if a game was played on elsewhere. Only a board that is opening takes another visit from it.
    pub fn recover(
        &mut self,
        answer: &Answer,
        unsynced: &Unsynced,
        is_opening: bool,
        now: Now,
    ) -> Result<()> {
        let copy = |key: &str| answer.copy(key).map(|text| Save::read(text.into()));
        let own = self.own.summary().id;
        self.own.recover(copy(self.own.slot_key()), answer, unsynced);
        if self.own.summary().id != own {
            self.last_game.recover(answer);
        }
        self.make_room_for_authors(now)?;

        let visit_copy = copy(&self.visit_key()).filter(|_| is_opening);
        self.open_visit_if_in_front(visit_copy.as_ref(), now);
        if let Some(visit) = &mut self.visit {
            visit.recover(visit_copy, answer, unsynced);
        }
        if is_opening {
            self.close_visit_if_behind(now);
        }
        Ok(())
    }

    /// Up to version 3 a board had one slot, so another game may be where the author's belongs.
    fn make_room_for_authors(&mut self, now: Now) -> Result<(), Cause> {
        let (Some(authors), Some(save)) = (&self.fixed, self.own.save()) else { return Ok(()) };
        if !self.own.game().starts_like(&authors.game) {
            let other = save.clone();
            self.own.start(authors.game.clone(), authors.origin, now);
            self.replace_visit(Arrival::Stored(&other), now)?;
        }
        Ok(())
    }

    fn open_visit_if_in_front(&mut self, visit: Option<&Save>, now: Now) {
        if self.visit.is_none() && self.opens_on(visit, now) {
            self.visit = Some(self.own.open_beside(self.visit_key(), now));
        }
    }

    fn close_visit_if_behind(&mut self, now: Now) {
        if !self.opens_on(self.visit.as_ref().and_then(LiveGame::save), now) {
            self.visit = None;
        }
    }

    /// A post's puzzle always opens, and a daily game does rather than another day's.
    fn opens_on(&self, visit: Option<&Save>, now: Now) -> bool {
        let Some(Save { summary: visit, .. }) = visit else { return false };
        let comes_first = |AuthorsGame { game, .. }: &AuthorsGame| {
            let days = daily::day_of(game.seed()).zip(visit.day);
            game.is_puzzle() || days.is_some_and(|(authors, other)| authors != other)
        };
        visit.stamp > self.own.stamp()
            && visit.kind != Kind::Unreadable
            && !has_lapsed(visit, now)
            && !self.fixed.as_ref().is_some_and(comes_first)
    }

    fn visit_key(&self) -> String {
        visit_key(self.own.slot_key())
    }

    fn stored_visit(&self) -> Option<Save> {
        self.own.library().store.get(&self.visit_key()).map(Save::read)
    }
}

/// A finished visit of an earlier day gives way by itself.
fn has_lapsed(visit: &Summary, now: Now) -> bool {
    visit.over && Now { time: visit.stamp, ..now }.day() < now.day()
}
