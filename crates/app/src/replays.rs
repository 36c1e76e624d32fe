//! The replay in front of the game being played: a link's replay, a past game's or the author's.

use crate::saves::Save;
use game_2048::Game;

#[derive(Clone)]
pub enum Replay {
    /// There is one of it, which keeps its place while something else is shown.
    Authors,
    /// From a link or Import, or a puzzle's solution.
    Foreign(Game),
    /// Of one of the player's stored games.
    Stored(Game, Box<Save>),
}

#[derive(Default)]
pub struct Replays {
    authors: Option<Game>,
    front: Option<Replay>,
    /// Kept apart, since another tab may change the game behind the review.
    reviewed: Option<Replay>,
    /// If the replay in front was opened from the review, the cursors of its mistakes.
    slips: Option<Vec<usize>>,
}

/// A replay that has made way for a try at one of its positions.
pub struct Suspended {
    replay: Replay,
    slips: Option<Vec<usize>>,
}

impl Replays {
    /// The replay in front, if there is one.
    pub fn shown(&self) -> Option<&Game> {
        match self.front.as_ref()? {
            Replay::Authors => self.authors.as_ref(),
            Replay::Foreign(game) | Replay::Stored(game, _) => Some(game),
        }
    }

    pub fn shown_mut(&mut self) -> Option<&mut Game> {
        match self.front.as_mut()? {
            Replay::Authors => self.authors.as_mut(),
            Replay::Foreign(game) | Replay::Stored(game, _) => Some(game),
        }
    }

    /// The stored game that the replay in front is of.
    pub fn source(&self) -> Option<&Save> {
        match self.front.as_ref()? {
            Replay::Stored(_, source) => Some(source),
            Replay::Authors | Replay::Foreign(_) => None,
        }
    }

    pub fn source_mut(&mut self) -> Option<&mut Save> {
        match self.front.as_mut()? {
            Replay::Stored(_, source) => Some(source),
            Replay::Authors | Replay::Foreign(_) => None,
        }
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

    /// `None` uncovers the game being played.
    pub fn show(&mut self, replay: Option<Replay>) {
        if !(self.shows_authors() && matches!(replay, Some(Replay::Authors))) {
            self.slips = None;
        }
        self.front = replay;
    }

    pub fn suspend(&self) -> Option<Suspended> {
        Some(Suspended { replay: self.front.clone()?, slips: self.slips.clone() })
    }

    pub fn restore(&mut self, Suspended { replay, slips }: Suspended) {
        (self.front, self.slips) = (Some(replay), slips);
    }

    /// Notes the subject of a review: the replay in front, or else `own`.
    pub fn review(&mut self, own: Replay) {
        self.reviewed = Some(self.front.clone().unwrap_or(own));
    }

    /// Brings the game that was last reviewed to the front.
    pub fn revisit(&mut self, slips: Vec<usize>) {
        self.front = self.reviewed.clone();
        self.slips = Some(slips);
    }

    pub fn slips(&self) -> Option<&[usize]> {
        self.slips.as_deref()
    }
}
