//! What stands in front of the player's own game: a link's replay, a past game's or the author's.

use crate::game::Game;

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a board has two of these at most")]
pub enum Replay {
    /// There is one of it, which keeps its place while something else is shown.
    Authors,
    Other {
        game: Game,
        /// Whether playing on may set a best score.
        ranked: bool,
    },
}

#[derive(Default)]
pub struct Replays {
    authors: Option<Game>,
    front: Option<Replay>,
    /// Kept apart, since another tab may change the game behind the review.
    reviewed: Option<Replay>,
    /// The replay in front was opened from the review.
    is_revisiting: bool,
}

impl Replays {
    /// The replay in front, if there is one.
    pub fn shown(&self) -> Option<&Game> {
        match self.front.as_ref()? {
            Replay::Authors => self.authors.as_ref(),
            Replay::Other { game, .. } => Some(game),
        }
    }

    pub fn shown_mut(&mut self) -> Option<&mut Game> {
        match self.front.as_mut()? {
            Replay::Authors => self.authors.as_mut(),
            Replay::Other { game, .. } => Some(game),
        }
    }

    pub fn is_ranked(&self) -> bool {
        matches!(self.front, Some(Replay::Other { ranked: true, .. }))
    }

    pub fn authors(&self) -> Option<&Game> {
        self.authors.as_ref()
    }

    pub fn set_authors(&mut self, game: Game) {
        self.authors = Some(game);
    }

    pub fn shows_authors(&self) -> bool {
        matches!(self.front, Some(Replay::Authors))
    }

    /// `None` uncovers the player's own game.
    pub fn show(&mut self, replay: Option<Replay>) {
        self.is_revisiting &= self.shows_authors() && matches!(replay, Some(Replay::Authors));
        self.front = replay;
    }

    /// Notes what is on screen as the subject of a review. `own` is the player's game.
    pub fn review(&mut self, own: &Game, ranked: bool) {
        let own = || Replay::Other { game: own.clone(), ranked };
        self.reviewed = Some(self.front.clone().unwrap_or_else(own));
    }

    /// Brings the game that was last reviewed to the front.
    pub fn revisit(&mut self) {
        self.front = self.reviewed.clone();
        self.is_revisiting = true;
    }

    pub fn is_revisiting(&self) -> bool {
        self.is_revisiting
    }
}
