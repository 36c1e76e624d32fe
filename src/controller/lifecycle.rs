//! A board arrives on its page, has its attributes changed, leaves and returns.

use super::author::{Attributes, GameOptions, is, text};
use super::command::{Link, Setup};
use super::page::{Names, Page};
use super::state::{Change, Controller, Presence, Replay};
use super::update::Effect;
use crate::error::Result;
use crate::game::Game;
use crate::saves::{Library, Session, Storage};
use crate::text::join;
use std::rc::Rc;

fn slot(names: &Names, attributes: &Attributes, options: &GameOptions) -> String {
    let day = options.seed.as_deref().filter(|_| attributes.daily.is_some());
    join(&[&names.slot, day.unwrap_or("")])
}

impl Controller {
    /// Takes a name and finds the game. Nothing shows until `Command::Open`, so that all the
    /// boards of a page can be named before one of them takes its link.
    pub fn new(page: Rc<Page>, setup: Setup, now: u64) -> Result<Self> {
        Self::arrive(page, Rc::new(Library::new(Storage::default())), setup, now)
    }

    /// The slot's saved game comes before the author's.
    fn arrive(page: Rc<Page>, scratch: Rc<Library>, setup: Setup, now: u64) -> Result<Self> {
        let (names, attributes, mut effects) = (page.enter(&setup), setup.attributes, Vec::new());
        let options = attributes.options(now, &mut effects);
        let given = attributes.given_game(&options, &mut effects);
        let game = match &given {
            Some((game, _)) => game.clone(),
            None => options.start(&page.fresh_seed())?,
        };
        let library = if is(&attributes.save, "off") { &scratch } else { &page.library };
        let slot = slot(&names, &attributes, &options);
        let session = Session::open(library.clone(), &slot, game, given.is_none());
        let replay = given
            .filter(|(game, is_replay)| *is_replay && game.record() == session.game.record())
            .map(|(game, _)| Replay { game, ranked: false });
        Ok(Self {
            page,
            attributes,
            options,
            names,
            scratch,
            presence: Presence::Arriving,
            session,
            replay,
            reviewed: None,
            playing: false,
            interruptions: 0,
            shows_link: false,
            effects,
        })
    }

    pub(super) fn open(&mut self, setup: Setup, link: &Link, now: u64) -> Result<Change> {
        let (old, new) = (&self.attributes, &setup.attributes);
        let is_restyled = [&old.keyboard, &old.controls, &old.theme]
            != [&new.keyboard, &new.controls, &new.theme];
        if old.signature() != new.signature()
            || old.seed != new.seed
            || text(&old.save) != text(&new.save)
        {
            self.park();
            let interruptions = self.interruptions;
            *self = Self::arrive(self.page.clone(), self.scratch.clone(), setup, now)?;
            self.interruptions = interruptions;
        } else {
            if self.presence == Presence::Parked {
                self.unpark(&setup);
            }
            self.attributes = setup.attributes;
        }

        let presence = std::mem::replace(&mut self.presence, Presence::Present);
        if presence != Presence::Present || is_restyled {
            self.effects.insert(0, Effect::ClearMessage);
        }
        if presence == Presence::Arriving || is_restyled {
            self.attributes.check_keywords(&mut self.effects);
        }
        if presence == Presence::Arriving {
            self.open_link(link, now);
        }
        Ok(if presence == Presence::Present { Change::None } else { Change::Opened })
    }

    pub(super) fn park(&mut self) {
        self.interrupt();
        self.page.leave(&self.names);
        self.presence = Presence::Parked;
    }

    /// If a newcomer has its place, the board keeps its game under another name.
    fn unpark(&mut self, setup: &Setup) {
        if self.page.reenter(&self.names) {
            self.session.follow();
        } else {
            self.names = self.page.enter(setup);
            let slot = slot(&self.names, &self.attributes, &self.options);
            let game: Game = self.session.game.clone();
            self.session =
                Session::open(self.session.library.clone(), &slot, game, self.session.ranked);
        }
    }
}
