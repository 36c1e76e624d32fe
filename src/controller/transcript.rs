//! Games as the coach is given them: boards and moves, and never the seed.

use super::stage::Stage;
use crate::game::{Game, MAX_EXACT};
use crate::saves::Halt;
use serde::Serialize;

const MOST_RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Transcript {
    pub size: usize,
    /// How many moves came before the first board, as in a game from a position link.
    pub earlier_moves: u64,
    /// Each board that was played from, as ranks followed by the direction played. Then the last.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "element", tsify(type = "Uint8Array"))]
    pub turns: Vec<u8>,
}

impl Transcript {
    fn new(game: &Game, moves: usize) -> Self {
        let (mut replay, mut turns) = (game.clone(), Vec::new());
        replay.seek(0);
        for &direction in &game.history()[..moves] {
            turns.extend(replay.board().ranks());
            turns.push(direction as u8);
            replay.redo();
        }
        turns.extend(replay.board().ranks());
        let earlier_moves = game.start().moves.min(MAX_EXACT - moves as u64);
        Self { size: game.board().size(), earlier_moves, turns }
    }

    /// A replay is given whole, and a game up to the board on screen.
    pub(super) fn of_shown(stage: &Stage) -> Self {
        let game = stage.shown();
        Self::new(game, if stage.is_replaying() { game.history().len() } else { game.cursor() })
    }

    /// The player's last finished, unassisted 4×4 games, newest first, to set the one on screen
    /// beside. `None` if that is not the player's own.
    pub(super) fn of_recent(stage: &Stage) -> Result<Option<Vec<Self>>, Halt> {
        if !stage.origin().is_ranked() && !stage.origin().counts() {
            return Ok(None);
        }
        let shown =
            stage.replays().source().map_or(stage.session().summary(), |source| &source.summary);
        let recent = stage.library().recent(MOST_RECENT_GAMES + 1)?;
        let others = recent.iter().filter(|save| !save.summary.is_same_game(shown));
        let games = others.filter_map(|save| save.open().ok()).take(MOST_RECENT_GAMES);
        Ok(Some(games.map(|game| Self::new(&game, game.cursor())).collect()))
    }
}
