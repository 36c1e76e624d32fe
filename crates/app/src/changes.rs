//! What a command has changed, for the page's events and for a screen reader.

use crate::games::Games;
use crate::update::{Effect, Event, Update, View};
use game_2048::face_value;

/// What an update is compared with.
pub struct Earlier {
    score: u64,
    assisted: bool,
    won: bool,
    has_ever_won: bool,
    top: u64,
}

impl Earlier {
    pub fn of(games: &Games) -> Self {
        Self {
            score: games.shown().score(),
            assisted: games.shown().is_assisted(),
            won: games.shown().is_won(),
            has_ever_won: games.live().has_ever_won(),
            top: face_value(games.shown().board().top_rank()),
        }
    }

    /// A quiet change is spoken only if it wins or ends the game.
    pub fn announcement(&self, view: &View, undone: bool, is_quiet: bool) -> Option<Effect> {
        let won = self.is_won_by(view);
        let is_spoken = view.state.moved && (!is_quiet || won || view.state.over);
        is_spoken.then_some(Effect::Announce { won, undone })
    }

    pub fn milestone(&self, view: &View) -> Option<Effect> {
        let has_grown = view.state.cells.iter().any(|&tile| tile > self.top);
        (view.milestone && has_grown).then_some(Effect::Milestone)
    }

    pub fn update(&self, view: View, has_opened: bool, effects: Vec<Effect>) -> Update {
        let state = &view.state;
        let is_new_board = has_opened || state.moved;
        let events = [
            (Event::Move, has_slid(&view)),
            (Event::Change, is_new_board || state.assisted != self.assisted),
            (Event::Won, self.is_won_by(&view) && !self.has_ever_won),
            (Event::Over, has_slid(&view) && state.over),
        ];
        let merges = state.paths.windows(2).filter(|pair| pair[0].to == pair[1].to);
        Update {
            is_new_board,
            merged: merges.map(|pair| pair[0].to).collect(),
            gain: if state.paths.is_empty() { 0 } else { state.score - self.score },
            events: events
                .into_iter()
                .filter_map(|(event, has_come)| has_come.then_some(event))
                .collect(),
            effects,
            view,
        }
    }

    fn is_won_by(&self, view: &View) -> bool {
        has_slid(view) && view.state.won && !self.won
    }
}

/// A step in a replay is no move of the player's.
fn has_slid(view: &View) -> bool {
    !view.state.paths.is_empty() && view.replay.is_none()
}
