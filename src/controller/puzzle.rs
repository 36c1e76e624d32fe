//! A puzzle takes the board like any game. Its solution is shown as a replay in front of it.

use super::state::{Change, Controller};
use super::update::{Effect, Puzzle};
use crate::error::Result;
use crate::format::record::Share;
use crate::game::Game;
use crate::saves::digest;
use crate::text::join;

/// It comes from the puzzle alone, so a post and a link agree on what has been solved.
fn solved_key(puzzle: &Game) -> String {
    join(&["solved:", &digest(puzzle.share(Share::Start, None).as_bytes())])
}

impl Controller {
    /// A link to the puzzle on the board leaves the player's try alone.
    pub(super) fn open_puzzle(&mut self, puzzle: Game, now: u64) -> Result<Change> {
        if self.session.game.continues(&puzzle) {
            return Ok(self.show_own_game());
        }
        self.start(puzzle, false, now)
    }

    pub(super) fn retry(&mut self, now: u64) -> Result<Change> {
        self.start(self.session.game.restarted(), false, now)
    }

    pub(super) fn show_solution(&mut self) -> Change {
        let mut film = self.session.game.restarted();
        let Some(solution) = film.solution() else { return self.ask_for(Effect::NoFurther) };
        for &direction in &solution {
            film.play(direction, None);
        }
        film.seek(0);
        self.playing = true;
        self.watch(film, false)
    }

    pub(super) fn remember_if_solved(&self) {
        let game = &self.session.game;
        if game.is_puzzle() && game.is_won() {
            self.session.library.set_number(&solved_key(game), 1);
        }
    }

    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        let game = self.shown();
        let left = game.moves_left().filter(|_| !self.shows_authors_replay())?;
        Some(Puzzle {
            moves: left + game.cursor() as u64,
            left,
            was_solved: self.session.library.number(&solved_key(game)) > 0,
            solution: self.replay.as_ref().map(|_| game.history().to_vec()),
        })
    }
}
