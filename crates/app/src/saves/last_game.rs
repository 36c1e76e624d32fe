//! The game that New game, Resume or Import has just replaced, so that a slip can be taken back.

use super::database::Answer;
use super::keys::last_game_key;
use super::library::Library;
use super::live_game::LiveGame;
use super::summary::Summary;
use super::win_prompt::FEW_MOVES;
use std::rc::Rc;

/// Only a summary: the game itself is among the past games.
pub struct LastGame {
    library: Rc<Library>,
    key: String,
    /// As it was last read or written, which spares each move a read.
    game: Option<Summary>,
}

/// A game that is about to be replaced.
pub struct Leaving {
    summary: Summary,
    /// It does not hide a game that is on offer already.
    is_slight: bool,
}

impl Leaving {
    /// Nothing if it would not be among the past games.
    pub fn of(live: &LiveGame) -> Option<Self> {
        let summary = live.save().filter(|save| save.summary.kind.is_kept())?.summary.clone();
        let is_slight = !summary.is_played || live.game().history().len() < FEW_MOVES;
        Some(Self { summary, is_slight })
    }

    pub fn of_visit(visit: &LiveGame) -> Option<Self> {
        Some(Self { is_slight: true, ..Self::of(visit)? })
    }
}

impl LastGame {
    pub fn of(own: &LiveGame) -> Self {
        let (library, key) = (own.library().clone(), last_game_key(own.slot_key()));
        let mut last_game = Self { library, key, game: None };
        last_game.read();
        last_game
    }

    pub fn read(&mut self) {
        self.game = self.library.store.get(&self.key).and_then(|text| Summary::parse(&text).ok());
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// For when the player's own game has had to come from the database.
    pub fn recover(&mut self, answer: &Answer) {
        if let Some(copy) = answer.copy(&self.key) {
            self.library.store.set(&self.key, copy);
            self.read();
        }
    }

    pub fn get(&self) -> Option<&Summary> {
        self.game.as_ref()
    }

    pub fn follow(&mut self, leaving: Option<Leaving>, arriving: &Summary) {
        self.withdraw(arriving);
        let Some(Leaving { summary, is_slight }) = leaving else { return };
        let would_hide = is_slight && self.game.is_some();
        if !would_hide && !summary.is_same_game(arriving) {
            self.library.store.set(&self.key, &summary.write());
            self.game = Some(summary);
        }
    }

    /// For a game that was deleted, or is back on the board.
    pub fn withdraw(&mut self, game: &Summary) {
        if self.game.as_ref().is_some_and(|offered| offered.is_same_game(game)) {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        if self.game.take().is_some() {
            self.library.store.remove(&self.key);
        }
    }
}
