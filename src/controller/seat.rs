//! A board's place on its page: its names, its slot, and whether it is in the document.

use super::attributes::{Attributes, Save};
use super::author::{Author, AuthorsGame};
use super::page::{Names, Page};
use crate::format::names::{Address, route_name};
use crate::saves::{Library, Now, Session, SlotName};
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
        let scratch = page.scratch_library();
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

    /// Whether the page's address is still this board's. A router changes it before the boards.
    pub fn is_at(&self, fragment: &str) -> bool {
        self.names.route == route_name(fragment)
    }

    /// A `daily` board has a slot for each day.
    pub fn slot_name(&self, author: &Author) -> SlotName {
        let (SlotName { own, released, is_routed }, day) =
            (&self.names.slot, author.daily_seed().unwrap_or_default());
        SlotName {
            own: format!("{own}{day}"),
            released: format!("{released}{day}"),
            is_routed: *is_routed,
        }
    }

    /// Resumes the game in this board's slot, or else plays the author's.
    pub fn open_session(&self, author: &Author, authors: &AuthorsGame, now: Now) -> Session {
        let attributes = author.attributes();
        let stores_nothing = attributes.save == Save::Off || attributes.is_diagram;
        let library = if stores_nothing { &self.scratch } else { &self.page.library };
        Session::open(
            library.clone(),
            &self.slot_name(author),
            authors.game.clone(),
            authors.origin,
            now,
        )
    }

    /// Whether play is being lost that was meant to be saved.
    pub fn is_losing(&self, session: &Session) -> bool {
        Rc::ptr_eq(session.library(), &self.page.library) && session.is_unsaved()
    }
}
