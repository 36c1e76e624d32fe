//! A board arrives on its page, has its attributes changed, hears of a link, leaves and returns.

use super::attributes::{Attributes, Faults};
use super::author::{Author, Origin};
use super::command::{Address, Link, Setup};
use super::pace::Pace;
use super::page::Page;
use super::parts::Controller;
use super::past_games::Bin;
use super::seat::{Presence, Seat};
use super::stage::Stage;
use super::update::Effect;
use super::{links, take_up};
use crate::error::Result;
use crate::saves::daily;
use crate::state::Change;
use std::rc::Rc;

/// The slot's saved game comes before the author's.
fn set_stage(seat: &Seat, author: &Author, now: u64) -> Result<(Stage, Faults)> {
    let mut faults = author.attributes().game.faults.clone();
    let authors = author.game(&seat.page().fresh_seed(), &mut faults)?;
    let session = seat.open_session(author, authors.game.clone(), authors.is_ranked(), now);
    let seed = session.game().seed();
    let is_old_daily = daily::date_of(seed).is_some() && !daily::is_todays(seed, now);
    let replay = (authors.origin == Origin::Replay).then(|| authors.game.clone());
    let mut stage = Stage::new(session, replay);
    // Another day's link, opened on a `daily` board, does not keep it.
    if is_old_daily && author.daily_seed().is_some() && authors.origin == Origin::Fresh {
        // If the earlier try cannot be opened, the board still starts.
        let _ = take_up::daily(&mut stage, authors.game, now);
    }
    Ok((stage, faults))
}

impl Controller {
    /// Takes a name and finds the game. Nothing shows until `Command::Open`, so that all the
    /// boards of a page can be named before one of them takes its link.
    pub fn new(page: Rc<Page>, setup: Setup, now: u64) -> Result<Self> {
        let author = Author::new(Attributes::parse(&setup.written), now);
        let seat = Seat::take(page, author.attributes(), &setup.address);
        let (stage, faults) = set_stage(&seat, &author, now)?;
        let mut controller = Self {
            author,
            seat,
            stage,
            pace: Pace::default(),
            bin: Bin::default(),
            shows_link: false,
            effects: Vec::new(),
        };
        controller.report(faults);
        Ok(controller)
    }

    /// Returns whether a game has come on screen: for the first time, or after a time away.
    pub(super) fn open(&mut self, setup: Setup, link: &Link, now: u64) -> Result<bool> {
        let attributes = Attributes::parse(&setup.written);
        let is_restyled = !attributes.has_look_of(self.author.attributes());
        if attributes.has_game_of(self.author.attributes()) {
            self.author.restyle(attributes);
        } else {
            self.change_game(attributes, &setup.address, now)?;
        }

        let presence = self.seat.presence();
        if presence == Presence::Parked {
            self.unpark(&setup.address, now);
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
        if presence == Presence::Arriving {
            self.open_link(link, now);
        }
        Ok(presence != Presence::Present)
    }

    fn change_game(&mut self, attributes: Attributes, address: &Address, now: u64) -> Result<()> {
        self.seat.change(&attributes, address);
        self.author = Author::new(attributes, now);
        let (stage, faults) = set_stage(&self.seat, &self.author, now)?;
        (self.stage, self.bin, self.shows_link) = (stage, Bin::default(), false);
        self.pace.interrupt();
        self.effects.clear();
        self.report(faults);
        Ok(())
    }

    /// If a newcomer has its place, the board keeps its game under another name.
    fn unpark(&mut self, address: &Address, now: u64) {
        let session = self.stage.session_mut();
        if self.seat.unpark(self.author.attributes(), address) {
            session.follow();
        } else {
            let (game, ranked) = (session.game().clone(), session.is_ranked());
            *session = self.seat.open_session(&self.author, game, ranked, now);
        }
    }

    /// Opens the page's share link, if there is one and it is for this board.
    pub(super) fn open_link(&mut self, link: &Link, now: u64) -> Change {
        let opened = match links::read(link, &self.seat, self.author.attributes()) {
            Ok(Some(game)) => self.open_foreign(game, now),
            // The reader has gone back from a linked replay.
            Ok(None) if std::mem::take(&mut self.shows_link) => {
                self.pace.interrupt();
                return self.stage.close_replay();
            }
            Ok(None) => return Change::None,
            Err(error) => Err(error),
        };
        self.pace.interrupt();
        self.effects.insert(0, Effect::ClearMessage);
        self.effects.push(Effect::Reveal);
        self.shows_link = opened.is_ok();
        opened.unwrap_or_else(|error| {
            self.effects.push(Effect::BadLink { error });
            self.ask_for(Effect::ForgetLink)
        })
    }
}
