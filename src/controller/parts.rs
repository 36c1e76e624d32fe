//! The parts of one board, and what can be asked of it without changing it.

use super::attributes::{Fault, Faults};
use super::author::Author;
use super::embed::Subject;
use super::pace::{Pace, Timing};
use super::past_games::Bin;
use super::seat::Seat;
use super::stage::Stage;
use super::transcript::Transcript;
use super::update::Effect;
use crate::game::Game;
use crate::state::Change;

/// Each part keeps its state to itself. The controller decides what they do together.
pub struct Controller {
    pub(super) author: Author,
    pub(super) seat: Seat,
    pub(super) stage: Stage,
    pub(super) pace: Pace,
    pub(super) bin: Bin,
    /// The page's share link was opened here, and is still in the address.
    pub(super) shows_link: bool,
    /// For the next update.
    pub(super) effects: Vec<Effect>,
}

impl Controller {
    /// The game on screen.
    pub fn shown(&self) -> &Game {
        self.stage.shown()
    }

    /// Of the coach's answer to what it was asked under `ticket`.
    pub fn timing(&self, ticket: usize) -> Timing {
        self.pace.timing(ticket, self.stage.shows_result())
    }

    pub fn transcript(&self) -> Transcript {
        Transcript::of_shown(&self.stage)
    }

    pub fn recent_transcripts(&self) -> Option<Vec<Transcript>> {
        Transcript::of_recent(&self.stage)
    }

    pub fn subject(&self) -> Subject {
        Subject::of(&self.stage)
    }

    pub(super) fn has_coach(&self) -> bool {
        let attributes = self.author.attributes();
        attributes.wants_coach && !attributes.is_diagram && self.shown().rules().has_coach()
    }

    /// For a command that leaves the board as it is.
    pub(super) fn ask_for(&mut self, effect: Effect) -> Change {
        self.effects.push(effect);
        Change::None
    }

    pub(super) fn report(&mut self, faults: Faults) {
        let effect = |Fault { attribute, error }| Effect::BadAttribute { attribute, error };
        self.effects.extend(faults.0.into_iter().map(effect));
    }
}
