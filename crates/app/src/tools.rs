//! Which help the player may have: undo, hints, reviews and autoplay.

use crate::analysis::Analysis;
use crate::attributes::Attributes;
use crate::games::{Games, ends_stuck};
use game_2048::Game;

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
        let live = games.live().game();
        let is_chosen = attributes.is_strict_by_choice && !live.is_puzzle();
        // A position that is being tried is practice.
        let is_strict = (attributes.is_strict || is_chosen) && analysis.tally().is_none();
        // A replay is free, unless it is of a game in play.
        let is_in_play = || match games.replays.shown() {
            Some(replay) => games.slots.each().any(|live| {
                live.summary().is_played && replay.continues(live.game()) && !has_ended(live.game())
            }),
            None => !has_ended(live),
        };
        Self {
            has_buttons: !attributes.is_minimal || games.is_replaying(),
            // The coach reckons with a new tile after each move, and with no last move.
            has_coach: attributes.wants_coach
                && !attributes.is_diagram
                && games.shown().is_open_ended(),
            is_strict,
            is_locked: is_strict && is_in_play(),
        }
    }

    pub fn may_ask_coach(self) -> bool {
        self.has_coach && !self.is_locked
    }
}

fn has_ended(game: &Game) -> bool {
    game.is_over() || (game.can_redo() && ends_stuck(game))
}
