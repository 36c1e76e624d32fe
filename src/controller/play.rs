//! Moves: the player's, a replay's and the coach's.

use super::pace::{Motion, Timing};
use super::parts::Controller;
use super::take_up;
use super::update::Effect;
use crate::board::Direction;
use crate::saves::{Halt, Now};
use crate::state::Change;

impl Controller {
    /// Tells the player why nothing happened.
    fn unless_moved(&mut self, change: Change, effect: Effect) -> Change {
        if change == Change::None { self.ask_for(effect) } else { change }
    }

    pub(super) fn slide(&mut self, direction: Direction, now: Now) -> Change {
        let is_diagram = self.author.attributes().is_diagram;
        if is_diagram { Change::None } else { self.stage.slide(direction, now) }
    }

    pub(super) fn push(&mut self, direction: Direction, now: Now) -> Change {
        if self.stage.is_replaying() {
            return match direction {
                Direction::Right | Direction::Down => self.redo(now),
                Direction::Left | Direction::Up => self.undo(now),
            };
        }
        let change = self.slide(direction, now);
        self.unless_moved(change, Effect::Blocked { direction })
    }

    pub(super) fn undo(&mut self, now: Now) -> Change {
        if !self.stage.is_replaying() && self.is_locked() {
            return self.ask_for(Effect::Locked);
        }
        self.spare_strict_result(now);
        let change = self.stage.undo(now);
        self.unless_moved(change, Effect::NoFurther)
    }

    pub(super) fn redo(&mut self, now: Now) -> Change {
        let change = self.stage.redo(now);
        self.unless_moved(change, Effect::NoFurther)
    }

    pub(super) fn keep_going(&mut self) -> Change {
        if !self.stage.shows_win_prompt() {
            return Change::None;
        }
        self.stage.session_mut().close_win_prompt();
        self.ask_for(Effect::KeptGoing)
    }

    pub(super) fn follow(&mut self) -> Change {
        let change = self.stage.follow();
        self.interrupt_by(change)
    }

    /// A clock that nobody sees is not worth a write, which other tabs would follow.
    pub(super) fn rest(&mut self) -> Change {
        let change = self.follow();
        if self.author.attributes().wants_clock {
            self.stage.session_mut().save_clock();
        }
        change
    }

    pub(super) fn recover(&mut self, now: Now) -> Result<Change, Halt> {
        let mut change = self.stage.recover(now)?;
        // A `daily` board that has no game of its own yet shows the try from another page.
        let (session, is_daily_board) = (self.stage.session(), self.author.daily_seed().is_some());
        if is_daily_board
            && session.save().is_none()
            && !self.stage.is_replaying()
            && let Some(save) = take_up::daily_try(&self.stage, session.game())?
        {
            change = self.stage.resume(&save).unwrap_or(change);
        }
        Ok(self.interrupt_by(change))
    }

    /// A move that was made elsewhere is the player's too.
    fn interrupt_by(&mut self, change: Change) -> Change {
        if change != Change::None {
            self.pace.interrupt();
        }
        change
    }

    /// With no replay, it is the coach that plays.
    pub(super) fn toggle_motion(&mut self) -> Change {
        let game = self.shown();
        let (motion, can_play) = match self.stage.is_replaying() {
            true => (Motion::Playback, !game.history().is_empty()),
            false => (Motion::Autoplay, self.has_coach() && !game.is_over()),
        };
        if !can_play {
            return self.ask_for(Effect::NoFurther);
        }
        if motion == Motion::Autoplay && self.is_locked() {
            self.pace.stop();
            return self.ask_for(Effect::Locked);
        }
        if self.pace.motion() == motion {
            self.pace.stop();
            return Change::None;
        }
        self.pace.start(motion);
        if self.shown().can_redo() { Change::None } else { self.stage.seek(0) }
    }

    pub(super) fn tick(&mut self, now: Now) -> Change {
        if self.pace.motion() != Motion::Playback {
            return Change::None;
        }
        let change = self.redo(now);
        if !self.shown().can_redo() {
            self.pace.stop();
        }
        change
    }

    /// It plays as a replay, in front of the player's try.
    pub(super) fn show_solution(&mut self) -> Change {
        let Some(solved) = self.stage.session().game().solution_replay() else {
            return self.ask_for(Effect::NoFurther);
        };
        self.stage.library().note_solution_shown(&solved);
        self.pace.start(Motion::Playback);
        self.stage.watch(solved)
    }

    pub(super) fn autoplay(&mut self, ticket: usize, direction: Direction, now: Now) -> Change {
        if self.pace.motion() != Motion::Autoplay || self.timing(ticket) != Timing::InTime {
            return Change::None;
        }
        if self.is_locked() {
            self.pace.stop();
            return Change::None;
        }
        let change = self.stage.autoplay(direction, now);
        if self.shown().is_over() {
            self.pace.stop();
        }
        change
    }
}
