//! The game that New game, Resume or Import has just replaced, so that a slip can be taken back.

use super::keys::last_game_key;
use super::library::Library;
use super::live_game::LiveGame;
use super::summary::Summary;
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
    pub summary: Summary,
    pub is_barely_begun: bool,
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

    pub fn get(&self) -> Option<&Summary> {
        self.game.as_ref()
    }

    /// A game of a move or two does not hide the one before it.
    pub fn follow(&mut self, leaving: Option<Leaving>, arriving: &Summary) {
        self.withdraw(arriving);
        let Some(Leaving { summary, is_barely_begun }) = leaving else { return };
        if !summary.is_same_game(arriving) && !(is_barely_begun && self.game.is_some()) {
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

    pub fn clear(&mut self) -> Option<Summary> {
        self.game.take().inspect(|_| self.library.store.remove(&self.key))
    }
}
