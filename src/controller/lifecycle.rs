//! A board arrives on its page, has its attributes changed, hears of a link, leaves and returns.

use super::analysis::Analysis;
use super::attributes::{Attributes, Daily, Faults};
use super::author::Author;
use super::command::{Link, Setup};
use super::links;
use super::pace::Pace;
use super::page::Page;
use super::parts::Controller;
use super::past_games::PastGames;
use super::seat::{Presence, Seat};
use super::stage::Stage;
use super::standing::Standing;
use super::update::Effect;
use crate::error::Result;
use crate::format::names::Address;
use crate::saves::{Halt, Now};
use crate::state::Change;
use std::rc::Rc;

fn set_stage(
    seat: &Seat,
    author: &Author,
    seed: Option<String>,
    now: Now,
) -> Result<(Stage, Faults)> {
    let mut faults = author.attributes().game.faults.clone();
    let authors = author.game(&seed.unwrap_or_else(|| seat.page().fresh_seed()), &mut faults)?;
    let session = seat.open_session(author, &authors, now);
    Ok((Stage::new(session, authors, now), faults))
}

impl Controller {
    /// Takes a name and finds the game. Nothing shows until `Command::Open`, so that all the
    /// boards of a page can be named before one of them takes its link.
    pub fn new(page: Rc<Page>, setup: Setup, now: Now) -> Result<Self> {
        let author = Author::new(Attributes::parse(&setup.written), now);
        let seat = Seat::take(page, author.attributes(), &setup.address);
        let (stage, faults) = set_stage(&seat, &author, setup.first_seed, now)?;
        let mut controller = Self {
            author,
            seat,
            stage,
            pace: Pace::default(),
            past_games: PastGames::default(),
            standing: Standing::default(),
            analysis: Analysis::default(),
            stopwatch: now.stopwatch,
            shows_link: false,
            effects: Vec::new(),
        };
        controller.report(faults);
        Ok(controller)
    }

    /// Returns whether a game has come on screen: for the first time, or after a time away.
    pub(super) fn open(&mut self, setup: Setup, link: &Link, now: Now) -> Result<bool, Halt> {
        let attributes = Attributes::parse(&setup.written);
        let is_restyled = !attributes.has_look_of(self.author.attributes());
        if attributes.has_game_of(self.author.attributes()) {
            self.author.restyle(attributes);
        } else {
            self.change_game(attributes, &setup.address, now)?;
        }

        let presence = self.seat.presence();
        if presence == Presence::Parked {
            self.unpark(&setup.address);
        }
        if presence == Presence::Arriving {
            self.leave_other_day(now)?;
            self.open_link(link, now)?;
        }
        self.seat.show();
        if presence != Presence::Present || is_restyled {
            self.effects.insert(0, Effect::ClearMessage);
        }
        if presence == Presence::Arriving || is_restyled {
            let (size, replay) =
                (self.stage.shown().board().size(), self.stage.replays().authors());
            self.report(self.author.attributes().proofread(size, replay));
        }
        Ok(presence != Presence::Present)
    }

    fn change_game(&mut self, attributes: Attributes, address: &Address, now: Now) -> Result<()> {
        self.seat.change(&attributes, address);
        self.author = Author::new(attributes, now);
        let (stage, faults) = set_stage(&self.seat, &self.author, None, now)?;
        (self.stage, self.shows_link) = (stage, false);
        self.pace.interrupt();
        self.effects.clear();
        self.report(faults);
        Ok(())
    }

    /// If a newcomer has its place, the board keeps its game under another name.
    fn unpark(&mut self, address: &Address) {
        if self.seat.unpark(self.author.attributes(), address) {
            self.stage.session_mut().follow();
        } else {
            self.stage.session_mut().move_to(&self.seat.slot_name(&self.author));
        }
    }

    /// Another day's link, opened on a `daily` board, does not keep it.
    fn leave_other_day(&mut self, now: Now) -> Result<(), Halt> {
        let asked = &self.author.attributes().game;
        let is_plain_daily =
            asked.daily == Some(Daily::Game) && asked.position.is_none() && asked.replay.is_none();
        let is_other_day = self.stage.session().summary().day.is_some_and(|day| day != now.day());
        // If the earlier try cannot be opened, the board still starts.
        if is_plain_daily
            && is_other_day
            && let Err(need @ Halt::Needs(_)) = self.daily(now)
        {
            return Err(need);
        }
        Ok(())
    }

    /// Opens the page's share link, if there is one and it is for this board.
    pub(super) fn open_link(&mut self, link: &Link, now: Now) -> Result<Change, Halt> {
        let opened = match links::read(link, &self.seat, self.author.attributes()) {
            Ok(Some(game)) => match self.open_foreign(game, now) {
                Ok(change) => Ok(change),
                Err(Halt::Refused(error)) => Err(error),
                Err(need) => return Err(need),
            },
            // The reader has gone back from a linked replay.
            Ok(None) if std::mem::take(&mut self.shows_link) => {
                self.pace.interrupt();
                return Ok(self.stage.close_replay());
            }
            Ok(None) => return Ok(Change::None),
            Err(error) => Err(error),
        };
        self.pace.interrupt();
        self.effects.insert(0, Effect::ClearMessage);
        self.effects.push(Effect::Reveal);
        self.shows_link = opened.is_ok();
        Ok(opened.unwrap_or_else(|error| {
            self.effects.push(Effect::BadLink { error });
            self.ask_for(Effect::ForgetLink)
        }))
    }
}
