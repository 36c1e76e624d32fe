//! Where a result stands among the player's games. The database counts that once, after the game.

use super::stage::Stage;
use super::update::GameResult;
use crate::saves::{Halt, Summary};

#[derive(Default)]
pub struct Standing {
    /// The result that was last counted, or is being counted.
    game: Option<Summary>,
    rank: Option<usize>,
}

fn ranked_result(stage: &Stage) -> Option<&Summary> {
    Some(stage.session().summary()).filter(|game| stage.shows_result() && game.origin.is_ranked())
}

impl Standing {
    /// Whether a result has come on screen that is still to be counted.
    pub fn notice_result(&mut self, stage: &Stage) -> bool {
        let result = ranked_result(stage);
        if result.map(|game| (game.id, &game.version))
            == self.game.as_ref().map(|game| (game.id, &game.version))
        {
            return false;
        }
        // A best score needs no counting, unless it is a tie.
        let is_best =
            |game: &&Summary| game.score >= stage.library().best(game.size, game.assisted);
        *self = Self { game: result.cloned(), rank: result.filter(is_best).map(|_| 1) };
        result.is_some()
    }

    /// Returns whether the rank is news.
    pub fn count(&mut self, stage: &Stage) -> Result<bool, Halt> {
        let Some(game) = &self.game else { return Ok(false) };
        let rank = stage.library().rank(game)?;
        Ok(self.rank.replace(rank) != Some(rank))
    }

    pub fn result(&self, stage: &Stage) -> Option<GameResult> {
        let is_new_best = self.rank == Some(1)
            && stage.session().was_played_here()
            && !stage.shown().is_assisted();
        stage.shows_result().then_some(GameResult {
            rank: self.rank,
            is_new_best,
            is_strict: stage.session().summary().strict,
        })
    }
}
