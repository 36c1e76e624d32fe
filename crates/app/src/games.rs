//! What is on the board: the player's own game, or a replay in front of it.

use crate::attributes::Number;
use crate::replays::{Replay, Replays};
use crate::saves::{Library, LiveGame, Now, Origin, Save, Summary};
use game_2048::Change;
use game_2048::Game;
use game_2048::{Cause, Result};

#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    LastGame,
    AuthorsReplay,
    AuthorsPuzzle,
}

/// What the attributes ask for.
pub struct AuthorsGame {
    pub game: Game,
    pub origin: Origin,
}

pub struct Games {
    pub own: LiveGame,
    pub replays: Replays,
    /// On a puzzle's board, the reader's try as it was when another game last took the board.
    authors_puzzle: Option<Game>,
}

impl Games {
    /// The saved game comes before the author's, except that a puzzle always opens, and a replay
    /// does unless the reader's own game was in front of it.
    pub fn new(own: LiveGame, authors: AuthorsGame, now: Now) -> Self {
        let mut games = Self { own, replays: Replays::default(), authors_puzzle: None };
        let mut game = authors.game;
        if authors.origin == Origin::Replay {
            let (in_front, behind) = (games.own.place(false), games.own.place(true));
            game.seek(in_front.or(behind).unwrap_or(game.cursor()));
            games.replays.set_authors(game);
            if in_front.is_some() || games.own.save().is_none() {
                games.replays.show(Some(Replay::Authors));
            }
        } else if game.is_puzzle() {
            games.authors_puzzle = Some(game.clone());
            if games.has_left_puzzle() {
                games.start(game, Origin::Position, now);
            }
        }
        games
    }

    pub fn library(&self) -> &Library {
        self.own.library()
    }

    pub fn is_replaying(&self) -> bool {
        self.replays.shown().is_some()
    }

    /// The game on screen.
    pub fn shown(&self) -> &Game {
        self.replays.shown().unwrap_or(self.own.game())
    }

    /// Of the game on screen, unless that is someone else's.
    pub fn summary(&self) -> Option<&Summary> {
        match self.replays.source() {
            Some(source) => Some(&source.summary),
            None if self.is_replaying() => None,
            None => Some(self.own.summary()),
        }
    }

    /// Of the game on screen.
    pub fn origin(&self) -> Origin {
        self.summary().map_or(Origin::Replay, |summary| summary.origin)
    }

    /// Another game has the board of the author's puzzle.
    fn has_left_puzzle(&self) -> bool {
        self.authors_puzzle.as_ref().is_some_and(|puzzle| !self.own.game().starts_like(puzzle))
    }

    pub fn shows_win_prompt(&self) -> bool {
        !self.is_replaying() && self.own.shows_win_prompt()
    }

    /// The player's own game is over, and has a result to show.
    pub fn shows_result(&self) -> bool {
        !self.is_replaying() && self.shown().is_over() && !self.shown().is_puzzle()
    }

    /// On an author's replay there may be no game behind.
    pub fn has_own_game(&self) -> bool {
        self.replays.authors().is_none() || self.own.save().is_some()
    }

    /// In a replay, this is no help.
    pub fn undo(&mut self, now: Now) -> Change {
        match self.replays.shown() {
            Some(replay) => self.seek(replay.cursor().saturating_sub(1)),
            None => self.own.undo(now),
        }
    }

    pub fn redo(&mut self, now: Now) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return self.own.redo(now) };
        let Some(step) = replay.redo() else { return Change::None };
        self.keep_place();
        Change::Slide(step)
    }

    pub fn seek(&mut self, cursor: usize) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return Change::None };
        let before = replay.cursor();
        replay.seek(cursor);
        if replay.cursor() == before {
            return Change::None;
        }
        self.keep_place();
        Change::Jump
    }

    /// A reader who was playing on is brought back to the author's replay.
    pub fn go_to(&mut self, number: &Number) -> Result<Change> {
        let replay = self.replays.shown().or(self.replays.authors());
        let replay = replay.ok_or_else(|| Cause::NeedsAttribute.error().with("replay"))?;
        let cursor = number.within(0..=replay.history().len())?;
        Ok(if self.is_replaying() {
            self.seek(cursor)
        } else {
            self.show_authors_replay_at(cursor)
        })
    }

    /// The player was shown a hint.
    pub fn assist(&mut self) {
        // One in the replay of the game being played helps that game too, unless it is over.
        let own = self.own.game();
        let is_in_play = self.own.save().is_some() && !own.is_over();
        if self.replays.shown().is_none_or(|replay| is_in_play && replay.continues(own)) {
            self.own.mark_assisted();
        }
        if let Some(replay) = self.replays.shown_mut().filter(|replay| !ends_stuck(replay)) {
            replay.mark_assisted();
        }
    }

    /// The links for the game on screen were shown.
    pub fn note_shared(&mut self) {
        let score = self.shown().score();
        if score == 0 || !self.shown().can_rank() {
            return;
        }
        let is_replaying = self.is_replaying();
        match self.replays.source_mut() {
            Some(source) if !source.summary.is_same_game(self.own.summary()) => {
                self.own.library().note_shared(source, score);
            }
            None if is_replaying => {}
            _ => self.own.note_shared(score),
        }
    }

    /// The change on screen, if the player's own game has changed by itself.
    pub fn jump_if(&self, has_own_changed: bool) -> Change {
        if has_own_changed && !self.is_replaying() { Change::Jump } else { Change::None }
    }

    pub fn start(&mut self, game: Game, origin: Origin, now: Now) -> Change {
        self.note_puzzle_try();
        self.own.start(game, origin, now);
        self.show_own_game()
    }

    pub fn resume(&mut self, save: &Save) -> Result<Change> {
        self.note_puzzle_try();
        self.own.resume(save)?;
        Ok(self.show_own_game())
    }

    fn note_puzzle_try(&mut self) {
        if self.authors_puzzle.is_some() && !self.has_left_puzzle() {
            self.authors_puzzle = Some(self.own.game().clone());
        }
    }

    /// The same start, with the same score to beat, as a new game.
    pub fn retry(&mut self, now: Now) -> Change {
        let game = self.own.game().restarted();
        let origin = Origin::of_foreign(&game);
        self.start(game, origin, now)
    }

    pub fn way_back(&self) -> Option<WayBack> {
        if self.is_replaying() {
            None
        } else if self.replays.authors().is_some() {
            Some(WayBack::AuthorsReplay)
        } else if self.has_left_puzzle() {
            Some(WayBack::AuthorsPuzzle)
        } else {
            self.own.can_go_back().then_some(WayBack::LastGame)
        }
    }

    /// To the author's replay or puzzle, where the reader has left one; else to the last game.
    pub fn go_back(&mut self, now: Now) -> Result<Change> {
        if self.replays.authors().is_some() {
            return Ok(self.show(Some(Replay::Authors)));
        }
        if let Some(puzzle) = self.authors_puzzle.clone().filter(|_| self.has_left_puzzle()) {
            return Ok(self.start(puzzle, Origin::Position, now));
        }
        self.note_puzzle_try();
        self.own.go_back()?;
        Ok(self.show_own_game())
    }

    pub fn show_own_game(&mut self) -> Change {
        self.show(None)
    }

    pub fn watch(&mut self, game: Game) -> Change {
        self.show(Some(Replay::Foreign(game)))
    }

    pub fn watch_stored(&mut self, save: &Save) -> Result<Change> {
        Ok(self.show(Some(Replay::Stored(save.open()?, save.clone().into()))))
    }

    pub fn close_replay(&mut self) -> Change {
        if self.has_own_game() {
            return self.show_own_game();
        }
        self.replays.show(Some(Replay::Authors));
        Change::Jump
    }

    pub fn restart_authors_replay(&mut self, game: Game) -> Change {
        self.replays.set_authors(game);
        self.show(Some(Replay::Authors))
    }

    pub fn show_authors_replay_at(&mut self, cursor: usize) -> Change {
        self.show(Some(Replay::Authors));
        self.seek(cursor);
        Change::Jump
    }

    pub fn begin_review(&mut self) {
        let (game, summary) = (self.own.game(), self.own.summary());
        self.replays.review(Replay::Stored(game.clone(), Save::new(summary.clone(), game).into()));
    }

    /// Opens the game that was last reviewed as a replay.
    pub fn revisit(&mut self, cursor: usize) -> Change {
        self.replays.revisit();
        self.seek(cursor);
        Change::Jump
    }

    fn show(&mut self, replay: Option<Replay>) -> Change {
        self.replays.show(replay);
        self.keep_place();
        Change::Jump
    }

    /// Notes for a reload where the reader is in the author's replay, and whether it is in front.
    fn keep_place(&self) {
        let Some(authors) = self.replays.authors() else { return };
        if self.replays.shows_authors() || !self.is_replaying() {
            self.own.set_place(authors.cursor(), !self.is_replaying());
        }
    }
}

/// Whether the game's whole history leads to a board with no move.
pub fn ends_stuck(game: &Game) -> bool {
    game.board_at(game.history().len()).is_stuck()
}
