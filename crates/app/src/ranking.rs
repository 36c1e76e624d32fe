//! Where a result stands among the player's games. The database counts that once, after the game.

use crate::games::Games;
use crate::saves::{Answer, Summary, bests};
use crate::update::GameResult;

#[derive(Default)]
pub struct Ranking {
    /// The result that was last counted, or is being counted.
    game: Option<Summary>,
    rank: Option<usize>,
}

fn ranked_result(games: &Games) -> Option<&Summary> {
    Some(games.live().summary()).filter(|game| games.shows_result() && game.origin.is_ranked())
}

impl Ranking {
    fn is_of(&self, result: Option<&Summary>) -> bool {
        result.map(|game| (game.id, &game.version))
            == self.game.as_ref().map(|game| (game.id, &game.version))
    }

    /// A result that has come on screen, and is still to be counted.
    pub fn notice_result(&mut self, games: &Games) -> Option<Summary> {
        let result = ranked_result(games);
        if self.is_of(result) {
            return None;
        }
        // A best score needs no counting, unless it is a tie.
        let is_best = |game: &&Summary| {
            game.score >= bests::score(&games.library().store, game.size, game.assisted)
        };
        *self = Self { game: result.cloned(), rank: result.filter(is_best).map(|_| 1) };
        result.cloned()
    }

    /// Returns whether the rank is news.
    pub fn count(&mut self, games: &Games, game: &Summary, answer: &Answer) -> bool {
        if !self.is_of(Some(game)) {
            return false;
        }
        let rank = games.library().rank(answer, game);
        self.rank.replace(rank) != Some(rank)
    }

    pub fn result(&self, games: &Games) -> Option<GameResult> {
        let is_new_best =
            self.rank == Some(1) && games.live().was_played_here() && !games.shown().is_assisted();
        games.shows_result().then_some(GameResult {
            rank: self.rank,
            is_new_best,
            is_strict: games.live().summary().strict,
        })
    }
}
