//! Games as the coach is given them: boards and moves, and never the seed.

use super::stage::Stage;
use crate::game::{Game, MAX_EXACT};
use crate::saves::{Halt, Summary};
use serde::Serialize;

const MOST_RECENT_GAMES: usize = 5;
/// Added to the code of a move that autoplay made.
pub const BY_AUTOPLAY: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Transcript {
    pub size: usize,
    pub goal: u64,
    /// How many moves came before the first board, as in a game from a position link.
    pub earlier_moves: u64,
    /// Each board that was played from, as ranks followed by the direction played. Then the last.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "element", tsify(type = "Uint8Array"))]
    pub turns: Vec<u8>,
}

impl Transcript {
    fn new(game: &Game, moves: usize, summary: Option<&Summary>) -> Self {
        let (mut replay, mut turns) = (game.clone(), Vec::new());
        replay.seek(0);
        for &direction in &game.history()[..moves] {
            turns.extend(replay.board().ranks());
            let by_autoplay = summary.is_some_and(|game| game.autoplayed.contains(replay.moves()));
            turns.push(direction as u8 + if by_autoplay { BY_AUTOPLAY } else { 0 });
            replay.redo();
        }
        turns.extend(replay.board().ranks());
        let earlier_moves = game.start().moves.min(MAX_EXACT - moves as u64);
        Self { size: game.board().size(), goal: game.goal(), earlier_moves, turns }
    }

    /// A replay is given whole, and a game up to the board on screen.
    pub(super) fn of_shown(stage: &Stage) -> Self {
        let game = stage.shown();
        let moves = if stage.is_replaying() { game.history().len() } else { game.cursor() };
        Self::new(game, moves, stage.summary())
    }

    /// The player's last finished, unassisted 4×4 games, newest first, to set the one on screen
    /// beside. `None` if that is not the player's own, or is of another size.
    pub(super) fn of_recent(stage: &Stage) -> Result<Option<Vec<Self>>, Halt> {
        let is_own = |game: &&Summary| game.origin.is_ranked() || game.origin.counts();
        let Some(shown) = stage.summary().filter(|game| is_own(game) && game.size == 4) else {
            return Ok(None);
        };
        let recent = stage.library().recent(MOST_RECENT_GAMES + 1)?;
        let others = recent.iter().filter(|save| !save.summary.is_same_game(shown));
        let games = others.filter_map(|save| save.open().ok()).take(MOST_RECENT_GAMES);
        Ok(Some(games.map(|game| Self::new(&game, game.cursor(), None)).collect()))
    }
}
