//! What the Embed dialog asks about a game, to make a post of it.

use crate::games::Games;
use game_2048::Result;
use game_2048::{Change, State};
use game_2048::{Game, Options, usual_goal};

/// The game on screen, as Embed starts from it.
#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct EmbedSource {
    /// For a finished puzzle this is its start, since its last board poses nothing.
    pub state: State,
    /// Without moves that the player took back.
    pub record: String,
    /// How many moves a replay of it has.
    pub length: usize,
    pub has_usual_goal: bool,
    /// In a puzzle, the moves that are allowed from `state`.
    pub moves_left: Option<u64>,
}

impl EmbedSource {
    pub fn of(games: &Games) -> Self {
        let mut game = games.shown().clone();
        if !games.is_replaying() {
            game.forget_undone();
        }
        let game = &game;
        let is_spent = game.is_puzzle() && game.is_over();
        let posed = if is_spent { &game.restarted() } else { game };
        Self {
            state: State::new(posed, Change::None),
            record: game.record(),
            length: game.history().len(),
            has_usual_goal: game.goal() == usual_goal(game.board().size()),
            moves_left: posed.moves_left(),
        }
    }
}

/// Whatever `Game::load` opens, for its board.
pub fn read_pasted(text: &str) -> Result<State> {
    Ok(State::new(&Game::load(text, &Options::default())?, Change::None))
}

/// Those of `moves` at which both records have the same board. Two tries at one seed may part at
/// any move.
pub fn moves_in_common(one: &str, other: &str, moves: &[usize]) -> Result<Vec<usize>> {
    let (one, other) =
        (Game::load(one, &Options::default())?, Game::load(other, &Options::default())?);
    let board = |game: &Game, at| (at <= game.history().len()).then(|| game.board_at(at));
    let is_shared = |&at: &usize| board(&one, at).is_some() && board(&one, at) == board(&other, at);
    Ok(moves.iter().copied().filter(is_shared).collect())
}
