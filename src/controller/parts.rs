//! The parts of one board, and what can be asked of it without changing it.

use super::analysis::Analysis;
use super::attributes::{Fault, Faults};
use super::author::Author;
use super::embed::Subject;
use super::pace::{Pace, Timing};
use super::past_games::{self, PastGames};
use super::seat::Seat;
use super::stage::Stage;
use super::standing::Standing;
use super::transcript::Transcript;
use super::update::Effect;
use crate::game::Game;
use crate::saves::{Answer, ExportPart, Halt, Now};
use crate::state::Change;

/// Each part keeps its state to itself. The controller decides what they do together.
pub struct Controller {
    pub(super) author: Author,
    pub(super) seat: Seat,
    pub(super) stage: Stage,
    pub(super) pace: Pace,
    pub(super) past_games: PastGames,
    pub(super) standing: Standing,
    pub(super) analysis: Analysis,
    /// `Now::stopwatch` at the last command.
    pub(super) stopwatch: u64,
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

    /// What the database has answered, for the next call alone.
    pub fn supply(&self, answers: Vec<Answer>) {
        self.seat.page().library.supply(answers);
    }

    pub fn recent_transcripts(&self) -> Result<Option<Vec<Transcript>>, Halt> {
        Transcript::of_recent(&self.stage)
    }

    pub fn boards_of(&self, keys: &[String]) -> Result<Vec<Vec<u64>>, Halt> {
        past_games::boards(self.stage.library(), keys)
    }

    pub fn export(&self, after: Option<u64>, now: Now) -> Result<ExportPart, Halt> {
        self.stage.library().export(after, now)
    }

    pub fn subject(&self) -> Subject {
        Subject::of(&self.stage)
    }

    pub(super) fn has_coach(&self) -> bool {
        let attributes = self.author.attributes();
        attributes.wants_coach && !attributes.is_diagram && self.shown().rules().has_coach()
    }

    /// Whether Undo and the coach have buttons.
    pub(super) fn has_tools(&self) -> bool {
        !self.author.attributes().is_minimal || self.stage.is_replaying()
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
