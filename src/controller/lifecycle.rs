//! A board arrives on its page, has its attributes changed, leaves and returns.

use super::attributes::Attributes;
use super::author::{GameOptions, Origin};
use super::command::{Link, Setup};
use super::page::{Names, Page};
use super::state::{Change, Controller, Presence};
use super::update::Effect;
use crate::error::Result;
use crate::game::Game;
use crate::saves::{Library, Session, Storage, daily};
use crate::text::join;
use std::rc::Rc;

fn slot(names: &Names, attributes: &Attributes, options: &GameOptions) -> String {
    let day = options.seed.as_deref().filter(|_| attributes.has("daily"));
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
        let (game, origin) = attributes.game(&options, &page.fresh_seed(), &mut effects)?;
        let authors_replay = (origin == Origin::Replay).then(|| game.clone());
        let is_kept = !attributes.is("save", "off") && !attributes.is_diagram();
        let library = if is_kept { &page.library } else { &scratch };
        let slot = slot(&names, &attributes, &options);
        let session = Session::open(library.clone(), &slot, game, origin == Origin::Fresh, now);
        let mut controller = Self {
            page,
            attributes,
            options,
            names,
            scratch,
            presence: Presence::Arriving,
            session,
            replay: None,
            authors_replay,
            deleted: Vec::new(),
            reviewed: None,
            playing: false,
            interruptions: 0,
            shows_link: false,
            effects,
            last_step: None,
        };
        controller.open_authors_replay();
        let seed = controller.session.game.seed();
        // Another day's link, opened on a `daily` board, does not keep it.
        if controller.attributes.has("daily")
            && origin == Origin::Fresh
            && daily::date_of(seed).is_some()
            && !daily::is_todays(seed, now)
        {
            // If the earlier try cannot be opened, the board still starts.
            let _ = controller.daily(now);
        }
        Ok(controller)
    }

    pub(super) fn authors_game(&mut self) -> Result<(Game, Origin)> {
        self.attributes.game(&self.options, &self.page.fresh_seed(), &mut self.effects)
    }

    /// Moves a `daily` board that was opened on another day to today's slot. Says whether it did.
    pub(super) fn turn_to_today(&mut self, now: u64) -> Result<bool> {
        let today = Some(daily::seed(now));
        if !self.attributes.has("daily") || self.options.seed == today {
            return Ok(false);
        }
        self.options.seed = today;
        let yesterdays = self.session.played_save().cloned();
        let (game, origin) = self.authors_game()?;
        self.change_slot(game, origin == Origin::Fresh, now);
        self.session.displaced = yesterdays;
        self.close_replay();
        Ok(true)
    }

    fn change_slot(&mut self, game: Game, ranked: bool, now: u64) {
        let slot = slot(&self.names, &self.attributes, &self.options);
        self.session = Session::open(self.session.library.clone(), &slot, game, ranked, now);
    }

    pub(super) fn open(&mut self, setup: Setup, link: &Link, now: u64) -> Result<Change> {
        let (old, new) = (&self.attributes, &setup.attributes);
        let is_restyled = old.dress() != new.dress();
        if old.signature() != new.signature()
            || old.get("seed") != new.get("seed")
            || old.text("save") != new.text("save")
        {
            self.park();
            let interruptions = self.interruptions;
            *self = Self::arrive(self.page.clone(), self.scratch.clone(), setup, now)?;
            self.interruptions = interruptions;
        } else {
            if self.presence == Presence::Parked {
                self.unpark(&setup, now);
            }
            self.attributes = setup.attributes;
        }

        let presence = std::mem::replace(&mut self.presence, Presence::Present);
        if presence != Presence::Present || is_restyled {
            self.effects.insert(0, Effect::ClearMessage);
        }
        if presence == Presence::Arriving || is_restyled {
            self.proofread();
        }
        if presence == Presence::Arriving {
            self.open_link(link, now);
        }
        Ok(if presence == Presence::Present { Change::None } else { Change::Opened })
    }

    pub(super) fn park(&mut self) -> Change {
        self.interrupt();
        self.page.leave(&self.names);
        self.presence = Presence::Parked;
        Change::None
    }

    /// If a newcomer has its place, the board keeps its game under another name.
    fn unpark(&mut self, setup: &Setup, now: u64) {
        if self.page.reenter(&self.names) {
            self.session.follow();
        } else {
            self.names = self.page.enter(setup);
            self.change_slot(self.session.game.clone(), self.session.summary.ranked, now);
        }
    }
}
