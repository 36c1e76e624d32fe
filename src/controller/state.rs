//! What a controller knows.

use super::attributes::Attributes;
use super::author::GameOptions;
use super::page::{Names, Page};
use super::update::Effect;
use crate::game::{Game, Step};
use crate::saves::{Item, Library, Session};
use std::rc::Rc;

pub struct Controller {
    pub(super) page: Rc<Page>,
    pub(super) attributes: Attributes,
    /// The size, goal and seed among the attributes.
    pub(super) options: GameOptions,
    pub(super) names: Rc<Names>,
    /// Takes the library's place under `save="off"`.
    pub(super) scratch: Rc<Library>,
    pub(super) presence: Presence,
    /// The player's own game.
    pub(super) session: Session,
    /// What is shown in front of it.
    pub(super) replay: Option<Replay>,
    /// At the move where the reader last saw it.
    pub(super) authors_replay: Option<Game>,
    /// Kept apart, since another tab may change the game behind the review.
    pub(super) reviewed: Option<Replay>,
    /// What can still be restored, each with the key that the player deleted.
    pub(super) deleted: Vec<(String, Item)>,
    pub(super) playing: bool,
    pub(super) interruptions: u64,
    /// The page's share link was opened here, and is still in the address.
    pub(super) shows_link: bool,
    /// For the next update.
    pub(super) effects: Vec<Effect>,
    pub(super) last_step: Option<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// Named, but not yet shown.
    Arriving,
    Present,
    /// Out of the document. The board keeps its game, and gives up its place.
    Parked,
}

#[derive(Clone)]
pub struct Replay {
    pub game: Game,
    /// Whether playing on may set a best score.
    pub ranked: bool,
    pub is_authors: bool,
}

/// What a command did to the board on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    None,
    Opened,
    /// By `Controller::last_step`.
    Slide,
    Undo,
    /// Another board, reached by no single move.
    Jump,
}

impl Controller {
    /// The game on screen.
    pub fn shown(&self) -> &Game {
        self.replay.as_ref().map_or(&self.session.game, |replay| &replay.game)
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.replay.as_ref().map_or(self.session.summary.ranked, |replay| replay.ranked)
    }

    pub(super) fn shows_authors_replay(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.is_authors)
    }

    /// The coach reckons with new tiles, so it has nothing to say of a puzzle.
    pub(super) fn has_coach(&self) -> bool {
        !(self.attributes.is("coach", "off")
            || self.attributes.is_diagram()
            || self.shown().is_puzzle())
    }

    pub(super) fn ask_for(&mut self, effect: Effect) -> Change {
        self.effects.push(effect);
        Change::None
    }

    pub(super) fn slid(&mut self, step: Option<Step>) -> Change {
        self.last_step = step;
        if self.last_step.is_some() { Change::Slide } else { Change::None }
    }

    /// The player has stepped in.
    pub(super) fn interrupt(&mut self) {
        self.playing = false;
        self.interruptions += 1;
    }
}
