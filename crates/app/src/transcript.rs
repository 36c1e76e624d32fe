//! Games as the coach is given them: boards and moves, and never the seed.

use crate::games::Games;
use crate::saves::{Answer, Query, Question, Summary};
use game_2048::{Game, MAX_EXACT};

const MOST_RECENT_GAMES: usize = 5;

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub size: usize,
    pub goal: u64,
    /// How many moves came before the first board, as in a game from a position link.
    pub earlier_moves: u64,
    /// Each board that was played from, as ranks followed by the direction played and by 1 if
    /// autoplay played it, else 0. Then the last board.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub turns: Vec<u8>,
}

impl Transcript {
    fn new(game: &Game, moves: usize, summary: Option<&Summary>) -> Self {
        let (mut replay, mut turns) = (game.clone(), Vec::new());
        replay.seek(0);
        for &direction in &game.history()[..moves] {
            turns.extend(replay.board().ranks());
            let by_autoplay = summary.is_some_and(|game| game.autoplayed.contains(replay.moves()));
            turns.extend([direction as u8, by_autoplay.into()]);
            replay.redo();
        }
        turns.extend(replay.board().ranks());
        let earlier_moves = (game.moves() - game.cursor() as u64).min(MAX_EXACT - moves as u64);
        Self { size: game.board().size(), goal: game.goal(), earlier_moves, turns }
    }

    /// A replay is given whole, and a game up to the board on screen.
    pub fn of_shown(games: &Games) -> Self {
        let game = games.shown();
        let moves = if games.is_replaying() { game.history().len() } else { game.cursor() };
        Self::new(game, moves, games.summary())
    }

    /// For `of_recent`. The game on screen may be one of them.
    pub fn recent_question(games: &Games) -> Question {
        games.library().question(Query::recent(MOST_RECENT_GAMES + 1), false)
    }

    /// The player's last finished, unassisted 4×4 games, newest first, to set the one on screen
    /// beside. `None` if that is not the player's own, or is of another size.
    pub fn of_recent(games: &Games, answer: &Answer) -> Option<Vec<Self>> {
        let is_own = |game: &&Summary| game.origin.is_ranked() || game.origin.counts();
        let shown = games.summary().filter(|game| is_own(game) && game.size == 4)?;
        let others =
            games.library().recent(answer).filter(|save| !save.summary.is_same_game(shown));
        let recent = others.filter_map(|save| save.open().ok()).take(MOST_RECENT_GAMES);
        Some(recent.map(|game| Self::new(&game, game.cursor(), None)).collect())
    }
}
