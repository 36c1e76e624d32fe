//! Starts a game from options of which any may be missing, as they come from JS.

use crate::error::Result;
use crate::game::Game;
use crate::options::Options;

/// What a script or a page asks of a game. Any of it may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    /// 4 by default.
    pub size: Option<usize>,
    /// As in [`Options`].
    pub seed: Option<String>,
    /// As in [`Options`].
    pub goal: Option<u64>,
}

impl GameOptions {
    fn or_seed(&self, seed: &str) -> Options {
        Options { seed: self.seed.as_deref().unwrap_or(seed).into(), goal: self.goal }
    }

    /// Like [`Game::new`].
    pub fn start(&self, default_seed: &str) -> Result<Game> {
        Game::new(self.size.unwrap_or(4), &self.or_seed(default_seed))
    }

    /// Like [`Game::load`]. The size is the text's.
    pub fn load(&self, text: &str, default_seed: &str) -> Result<Game> {
        Game::load(text, &self.or_seed(default_seed))
    }
}
