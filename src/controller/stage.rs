//! What is on the board: the player's own game, or a replay in front of it.

use super::attributes::Number;
use super::author::AuthorsGame;
use super::replays::{Replay, Replays};
use crate::board::Direction;
use crate::error::{Cause, Result};
use crate::game::Game;
use crate::saves::{Halt, Library, Now, Origin, Save, Session, Summary};
use crate::state::Change;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "element", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum WayBack {
    LastGame,
    AuthorsReplay,
    AuthorsPuzzle,
}

pub struct Stage {
    session: Session,
    replays: Replays,
    /// On a puzzle's board, the reader's try as it was when another game last took the board.
    authors_puzzle: Option<Game>,
}

impl Stage {
    /// The saved game comes before the author's, except that a puzzle always opens, and a replay
    /// does unless the reader's own game was in front of it.
    pub fn new(session: Session, authors: AuthorsGame, now: Now) -> Self {
        let mut stage = Self { session, replays: Replays::default(), authors_puzzle: None };
        let mut game = authors.game;
        if authors.origin == Origin::Replay {
            let (in_front, behind) = (stage.session.place(false), stage.session.place(true));
            game.seek(in_front.or(behind).unwrap_or(game.cursor()));
            stage.replays.set_authors(game);
            if in_front.is_some() || stage.session.save().is_none() {
                stage.replays.show(Some(Replay::Authors));
            }
        } else if game.rules().is_puzzle() {
            stage.authors_puzzle = Some(game.clone());
            if stage.has_left_puzzle() {
                stage.start(game, Origin::Position, now);
            }
        }
        stage
    }

    /// The player's own game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn library(&self) -> &Library {
        self.session.library()
    }

    pub fn replays(&self) -> &Replays {
        &self.replays
    }

    pub fn is_replaying(&self) -> bool {
        self.replays.shown().is_some()
    }

    /// The game on screen.
    pub fn shown(&self) -> &Game {
        self.replays.shown().unwrap_or(self.session.game())
    }

    /// Of the game on screen, unless that is someone else's.
    pub fn summary(&self) -> Option<&Summary> {
        match self.replays.source() {
            Some(source) => Some(&source.summary),
            None if self.is_replaying() => None,
            None => Some(self.session.summary()),
        }
    }

    /// Of the game on screen.
    pub fn origin(&self) -> Origin {
        self.summary().map_or(Origin::Replay, |summary| summary.origin)
    }

    /// Another game has the board of the author's puzzle.
    fn has_left_puzzle(&self) -> bool {
        self.authors_puzzle.as_ref().is_some_and(|puzzle| !self.session.game().starts_like(puzzle))
    }

    pub fn shows_win_prompt(&self) -> bool {
        !self.is_replaying() && self.session.shows_win_prompt()
    }

    /// The player's own game is over, and has a result to show.
    pub fn shows_result(&self) -> bool {
        !self.is_replaying() && self.shown().is_over() && !self.shown().rules().is_puzzle()
    }

    /// On an author's replay there may be no game behind.
    pub fn has_own_game(&self) -> bool {
        self.replays.authors().is_none() || self.session.save().is_some()
    }

    pub fn slide(&mut self, direction: Direction, now: Now) -> Change {
        if self.is_replaying() { Change::None } else { self.session.slide(direction, now) }
    }

    pub fn autoplay(&mut self, direction: Direction, now: Now) -> Change {
        self.assist();
        self.session.autoplay(direction, now)
    }

    /// In a replay, this is no help.
    pub fn undo(&mut self, now: Now) -> Change {
        match self.replays.shown() {
            Some(replay) => self.seek(replay.cursor().saturating_sub(1)),
            None => self.session.undo(now),
        }
    }

    pub fn redo(&mut self, now: Now) -> Change {
        let Some(replay) = self.replays.shown_mut() else { return self.session.redo(now) };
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
        let own = self.session.game();
        let is_in_play = self.session.save().is_some() && !own.is_over();
        if self.replays.shown().is_none_or(|replay| is_in_play && replay.continues(own)) {
            self.session.mark_assisted();
        }
        if let Some(replay) = self.replays.shown_mut().filter(|replay| !replay.ends_stuck()) {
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
            Some(source) if !source.summary.is_same_game(self.session.summary()) => {
                self.session.library().note_shared(source, score);
            }
            None if is_replaying => {}
            _ => self.session.note_shared(score),
        }
    }

    /// Takes over what another tab has saved.
    pub fn follow(&mut self) -> Change {
        self.library().store.flush();
        if self.session.follow() && !self.is_replaying() { Change::Jump } else { Change::None }
    }

    pub fn recover(&mut self, now: Now) -> Result<Change, Halt> {
        self.session.recall_way_back()?;
        Ok(if self.session.recover(now)? && !self.is_replaying() {
            Change::Jump
        } else {
            Change::None
        })
    }

    pub fn start(&mut self, game: Game, origin: Origin, now: Now) -> Change {
        self.note_puzzle_try();
        self.session.start(game, origin, now);
        self.show_own_game()
    }

    pub fn resume(&mut self, save: &Save) -> Result<Change> {
        self.note_puzzle_try();
        self.session.resume(save)?;
        Ok(self.show_own_game())
    }

    fn note_puzzle_try(&mut self) {
        if self.authors_puzzle.is_some() && !self.has_left_puzzle() {
            self.authors_puzzle = Some(self.session.game().clone());
        }
    }

    /// The same start, with the same score to beat, as a new game.
    pub fn retry(&mut self, now: Now) -> Change {
        let game = self.session.game().restarted();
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
            self.session.can_go_back().then_some(WayBack::LastGame)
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
        self.session.go_back()?;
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
        let (game, summary) = (self.session.game(), self.session.summary());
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
            self.session.set_place(authors.cursor(), !self.is_replaying());
        }
    }
}
