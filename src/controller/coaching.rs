//! What the player asks of the coach.

use super::analysis::{Aim, Analysis};
use super::pace::{Motion, Pace};
use super::parts::Controller;
use super::update::{Effect, Question};
use crate::board::Board;
use crate::error::Result;
use crate::game::{Game, Options};
use crate::saves::{Now, Origin};
use crate::state::Change;

impl Controller {
    fn may_ask(&self) -> bool {
        self.has_coach() && !self.is_locked()
    }

    pub(super) fn hint(&mut self) -> Change {
        if !self.stage.is_replaying() && self.shown().is_over() {
            return self.ask_for(Effect::NoFurther);
        }
        self.ask_coach(if self.analysis.keeps_hint { Question::Analysis } else { Question::Hint })
    }

    pub(super) fn review(&mut self) -> Change {
        if self.may_ask() {
            self.stage.begin_review();
        }
        self.ask_coach(Question::Review)
    }

    pub(super) fn ask_coach(&mut self, question: Question) -> Change {
        if !self.has_coach() {
            return Change::None;
        }
        if self.is_locked() {
            return self.ask_for(Effect::Locked);
        }
        self.pace.note_question();
        self.ask_for(Effect::AskCoach { question })
    }

    pub(super) fn keep_hint(&mut self) -> Change {
        self.analysis.keeps_hint = self.may_ask();
        self.hint()
    }

    pub(super) fn stop_analysis(&mut self) -> Change {
        if !std::mem::take(&mut self.analysis.keeps_hint) {
            self.analysis = Analysis::default();
        }
        Change::None
    }

    /// After each command. `before` is the pace that it found.
    pub(super) fn analyse(&mut self, before: Pace) {
        self.analysis.follow(self.stage.session().game());
        self.analysis.keeps_hint = self.analysis.keeps_hint && self.may_ask();
        let has_lapsed = (before.ticket(), before.motion()) != (self.pace.ticket(), Motion::Still);
        let is_asking = self.effects.iter().any(|effect| matches!(effect, Effect::AskCoach { .. }));
        let is_wanted = self.analysis.keeps_hint && self.pace.motion() == Motion::Still;
        if is_wanted && has_lapsed && !is_asking && !self.stage.shows_result() {
            self.ask_coach(Question::Analysis);
        }
    }

    pub(super) fn try_position(&mut self, cells: &[u64], aim: Aim, now: Now) -> Result<Change> {
        let board = Board::from_values(cells)?;
        let change = self.start_try(board, now)?;
        self.analysis.begin_trial(board, aim);
        Ok(change)
    }

    pub(super) fn try_again(&mut self, now: Now) -> Result<Change> {
        match self.analysis.next_try(self.stage.session().game()) {
            Some(board) => self.start_try(board, now),
            None => Ok(Change::None),
        }
    }

    fn start_try(&mut self, board: Board, now: Now) -> Result<Change> {
        let options =
            Options { seed: self.seat.page().fresh_seed(), goal: Some(self.shown().goal()) };
        Ok(self.stage.start(Game::from_board(board, &options)?, Origin::Trial, now))
    }
}
