//! What an author or a script asks of a game. The rest is left to chance or custom.

use crate::error::{Cause, Result};
use crate::game::{Game, Options};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
pub struct GameOptions {
    #[cfg_attr(feature = "element", tsify(optional))]
    pub size: Option<usize>,
    #[cfg_attr(feature = "element", tsify(optional))]
    pub seed: Option<String>,
    #[cfg_attr(feature = "element", tsify(optional))]
    pub goal: Option<u64>,
}

impl GameOptions {
    fn or_seed(&self, seed: &str) -> Options {
        Options { seed: self.seed.as_deref().unwrap_or(seed).into(), goal: self.goal }
    }

    pub fn start(&self, default_seed: &str) -> Result<Game> {
        Game::new(self.size.unwrap_or(4), &self.or_seed(default_seed))
    }

    pub fn load(&self, text: &str, default_seed: &str) -> Result<Game> {
        Game::load(text, &self.or_seed(default_seed))
    }

    pub(super) fn check_size(&self, game: Game) -> Result<Game> {
        match (self.size, game.board().size()) {
            (Some(set), size) if set != size => {
                Err(Cause::SizeConflict.error().with(set).with(size))
            }
            _ => Ok(game),
        }
    }
}
