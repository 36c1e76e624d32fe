//! Moves in the player's own game, and the win.

use super::state::{Change, Controller};
use super::update::Effect;
use crate::board::Direction;
use crate::saves::{FEW_MOVES, WinPrompt};

impl Controller {
    pub(super) fn slide(&mut self, direction: Direction, now: u64) -> Change {
        let was_won = self.session.game.is_won();
        let is_playable = self.replay.is_none() && !self.attributes.is_diagram();
        let step = if is_playable { self.session.game.slide(direction) } else { None };
        let change = self.slid(step);
        self.commit(change, was_won, now)
    }

    pub(super) fn push(&mut self, direction: Direction, now: u64) -> Change {
        if self.replay.is_some() {
            return self.step(matches!(direction, Direction::Right | Direction::Down), now);
        }
        match self.slide(direction, now) {
            Change::None => self.ask_for(Effect::Blocked { direction }),
            change => change,
        }
    }

    pub(super) fn autoplay(&mut self, direction: Direction, now: u64) -> Change {
        if !self.playing || self.replay.is_some() {
            return Change::None;
        }
        self.session.game.mark_assisted();
        let change = self.slide(direction, now);
        self.playing = !self.session.game.is_over();
        change
    }

    /// Redoes or undoes a move. In a replay, that is no help.
    pub(super) fn step(&mut self, forward: bool, now: u64) -> Change {
        let was_won = self.session.game.is_won();
        let change = if self.replay.is_some() {
            self.step_in_replay(forward)
        } else {
            let game = &mut self.session.game;
            let change = match forward {
                true => {
                    let step = game.redo();
                    self.slid(step)
                }
                false if game.undo() => Change::Undo,
                false => Change::None,
            };
            self.commit(change, was_won, now)
        };
        if matches!(change, Change::None) { self.ask_for(Effect::NoFurther) } else { change }
    }

    fn commit(&mut self, change: Change, was_won: bool, now: u64) -> Change {
        if matches!(change, Change::None) {
            return change;
        }
        if self.session.game.is_won() && !was_won {
            self.session.summary.win_prompt = WinPrompt::Showing;
        } else if self.session.summary.win_prompt == WinPrompt::Showing && !self.shows_win_prompt()
        {
            self.session.summary.win_prompt = WinPrompt::Closed;
        }
        self.session.played(now);
        self.remember_if_solved();
        change
    }

    pub(super) fn shows_win_prompt(&self) -> bool {
        let game = &self.session.game;
        self.replay.is_none()
            && self.session.summary.win_prompt == WinPrompt::Showing
            && !game.is_puzzle()
            && game.is_won()
            && !game.was_won(FEW_MOVES)
    }

    pub(super) fn keep_going(&mut self) -> Change {
        if !self.shows_win_prompt() {
            return Change::None;
        }
        self.session.summary.win_prompt = WinPrompt::Closed;
        self.session.save();
        self.ask_for(Effect::KeptGoing)
    }

    pub(super) fn assist(&mut self) -> Change {
        // A hint in the replay of the game being played helps that game too.
        let helps_own_game = self.replay.as_ref().is_none_or(|replay| {
            self.session.played_save().is_some() && replay.game.continues(&self.session.game)
        });
        if helps_own_game && !self.session.game.is_assisted() {
            self.session.game.mark_assisted();
            self.session.save();
        }
        if let Some(replay) = &mut self.replay {
            replay.game.mark_assisted();
        }
        Change::None
    }

    pub(super) fn follow(&mut self) -> Change {
        self.session.library.store.flush();
        if !self.session.follow() || self.replay.is_some() {
            return Change::None;
        }
        self.interrupt();
        Change::Jump
    }
}
