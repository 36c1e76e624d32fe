//! Which help the player may have: undo, hints, reviews and autoplay.

use crate::analysis::Analysis;
use crate::attributes::Attributes;
use crate::games::{Games, ends_stuck};

#[derive(Clone, Copy)]
pub struct Tools {
    /// Undo and the coach have buttons, and so keys.
    pub has_buttons: bool,
    pub has_coach: bool,
    /// Strict play: no help until the game is over.
    pub is_strict: bool,
    /// That refuses help for the game on screen.
    pub is_locked: bool,
}

impl Tools {
    pub fn of(attributes: &Attributes, games: &Games, analysis: &Analysis) -> Self {
        let own = games.own.game();
        let is_chosen = attributes.is_strict_by_choice && !own.is_puzzle();
        // A position that is being tried is practice.
        let is_strict = (attributes.is_strict || is_chosen) && analysis.tally().is_none();
        // A replay is free, unless it is of the game in play.
        let shows_own = || {
            let replay = games.replays.shown();
            replay.is_none_or(|replay| games.own.summary().is_played && replay.continues(own))
        };
        let has_ended = || own.is_over() || (own.can_redo() && ends_stuck(own));
        Self {
            has_buttons: !attributes.is_minimal || games.is_replaying(),
            // The coach reckons with a new tile after each move, and with no last move.
            has_coach: attributes.wants_coach
                && !attributes.is_diagram
                && games.shown().is_open_ended(),
            is_strict,
            is_locked: is_strict && shows_own() && !has_ended(),
        }
    }

    pub fn may_ask_coach(self) -> bool {
        self.has_coach && !self.is_locked
    }
}
