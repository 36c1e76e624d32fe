//! A board's place on its page: its names, its slot, and whether it is in the document.

use super::attributes::{Attributes, Save};
use super::author::Author;
use super::command::Address;
use super::page::{Names, Page};
use crate::game::Game;
use crate::saves::{Library, Session, Storage};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// Named, but not yet shown.
    Arriving,
    Present,
    /// Out of the document. The board keeps its game, and gives up its place.
    Parked,
}

pub struct Seat {
    page: Rc<Page>,
    names: Rc<Names>,
    presence: Presence,
    /// Takes the place of the page's library on a board that stores nothing.
    scratch: Rc<Library>,
}

impl Seat {
    pub fn take(page: Rc<Page>, attributes: &Attributes, address: &Address) -> Self {
        let names = page.enter(attributes, address);
        let scratch = Rc::new(Library::new(Storage::default()));
        Self { page, names, presence: Presence::Arriving, scratch }
    }

    /// Gives up this place for the one that other attributes lead to.
    pub fn change(&mut self, attributes: &Attributes, address: &Address) {
        self.page.leave(&self.names);
        self.names = self.page.enter(attributes, address);
        self.presence = Presence::Arriving;
    }

    pub fn park(&mut self) {
        self.page.leave(&self.names);
        self.presence = Presence::Parked;
    }

    /// `false` if a newcomer has the place, so that the board now has another name.
    pub fn unpark(&mut self, attributes: &Attributes, address: &Address) -> bool {
        let has_place = self.page.reenter(&self.names);
        if !has_place {
            self.names = self.page.enter(attributes, address);
        }
        has_place
    }

    pub fn presence(&self) -> Presence {
        self.presence
    }

    pub fn show(&mut self) {
        self.presence = Presence::Present;
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn board_name(&self) -> &str {
        &self.names.board
    }

    pub fn shares_slot(&self) -> bool {
        self.page.shares_slot(&self.names)
    }

    /// Resumes the game in this board's slot, or else plays `game`.
    pub fn open_session(&self, author: &Author, game: Game, ranked: bool, now: u64) -> Session {
        let attributes = author.attributes();
        let stores_nothing = attributes.save == Save::Off || attributes.is_diagram;
        let library = if stores_nothing { &self.scratch } else { &self.page.library };
        let slot = format!("{}{}", self.names.slot, author.daily_seed().unwrap_or_default());
        Session::open(library.clone(), &slot, game, ranked, now)
    }

    /// Whether play is being lost that was meant to be saved.
    pub fn is_losing(&self, session: &Session) -> bool {
        Rc::ptr_eq(session.library(), &self.page.library) && session.is_unsaved()
    }
}
