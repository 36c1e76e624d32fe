//! Strict play: no undo, hint or autoplay until the game is over.

use super::parts::Controller;
use crate::saves::{Now, Origin};

impl Controller {
    /// A position that is being tried is practice.
    pub(super) fn is_strict(&self) -> bool {
        let (attributes, own) = (self.author.attributes(), self.stage.session().game());
        let is_chosen = attributes.is_strict_by_choice && !own.rules().is_puzzle();
        (attributes.is_strict || is_chosen) && self.analysis.tally().is_none()
    }

    /// Whether help is refused for the game on screen. A replay is free, unless it is of the game in play.
    pub(super) fn is_locked(&self) -> bool {
        let session = self.stage.session();
        let own = session.game();
        let has_ended = || own.is_over() || (own.can_redo() && own.ends_stuck());
        let replay = self.stage.replays().shown();
        self.is_strict()
            && replay.is_none_or(|replay| session.summary().is_played && replay.continues(own))
            && !has_ended()
    }

    /// An undo after the end goes on in a copy, so that one stray key does not spoil the result.
    pub(super) fn spare_strict_result(&mut self, now: Now) {
        let session = self.stage.session();
        if self.stage.shows_result() && session.summary().strict {
            let is_ranked = session.summary().origin.is_ranked();
            let origin = if is_ranked { Origin::Branch } else { Origin::Replay };
            self.stage.start(session.game().clone(), origin, now);
        }
    }
}
