//! Which game takes the board: on New game, on Daily, or from a text.

use super::attributes::{Daily, Faults};
use super::author::AuthorsGame;
use super::options::GameOptions;
use super::parts::Controller;
use super::stage::Stage;
use super::take_up;
use crate::error::Result;
use crate::game::Game;
use crate::saves::{Halt, Import, Now, Origin, daily, daily_puzzle};
use crate::state::Change;

/// One for every replay from another program, so that importing one twice gives one game.
const IMPORTED_SEED: &str = "imported";

impl Controller {
    fn fresh_seed(&self) -> String {
        self.seat.page().fresh_seed()
    }

    fn authors_game(&mut self) -> Result<AuthorsGame> {
        let mut faults = Faults::default();
        let game = self.author.game(&self.fresh_seed(), &mut faults);
        self.report(faults);
        game
    }

    /// Moves a `daily` board that was opened on another day to today's slot. Says whether it did.
    fn turn_to_today(&mut self, now: Now) -> Result<bool> {
        if !self.author.turn_to_today(now) {
            return Ok(false);
        }
        let todays = self.authors_game()?;
        let mut session = self.seat.open_session(&self.author, &todays, now);
        session.offer_way_back_to(self.stage.session());
        self.stage = Stage::new(session, todays, now);
        Ok(true)
    }

    /// With nothing asked, an author's game restarts. Otherwise the size stays as it is shown.
    pub(super) fn new_game(&mut self, asked: GameOptions, now: Now) -> Result<Change> {
        if asked == GameOptions::default() && self.author.attributes().game.is_fixed {
            return self.restart_authors_game(now);
        }
        let (authors, shown) = (self.author.options(), self.stage.shown());
        // The daily game's size was not the player's choice.
        let authors_size = daily::day_of(shown.seed()).and(authors.size);
        let options = GameOptions {
            size: asked.size.or(authors_size).or(Some(shown.board().size())),
            seed: asked.seed.or(authors.seed),
            goal: asked.goal.or(authors.goal),
        };
        Ok(self.stage.start(options.start(&self.fresh_seed())?, Origin::Fresh, now))
    }

    fn restart_authors_game(&mut self, now: Now) -> Result<Change> {
        if self.turn_to_today(now)? {
            return Ok(Change::Jump);
        }
        let authors = self.authors_game()?;
        Ok(match authors.origin {
            Origin::Replay => self.stage.restart_authors_replay(authors.game),
            origin => self.stage.start(authors.game, origin, now),
        })
    }

    /// On a `daily` board, that board's own game; elsewhere the usual 4×4 one.
    pub(super) fn daily_game(&self, now: Now) -> Result<Game> {
        let is_own = self.author.attributes().game.daily == Some(Daily::Game);
        let options = if is_own { self.author.options() } else { GameOptions::default() };
        GameOptions { seed: None, ..options }.start(&daily::seed(now.day()))
    }

    pub(super) fn daily(&mut self, now: Now) -> Result<Change, Halt> {
        self.turn_to_today(now)?;
        let game = self.daily_game(now)?;
        take_up::daily(&mut self.stage, game, now)
    }

    pub(super) fn daily_puzzle(&mut self, now: Now) -> Result<Change> {
        self.turn_to_today(now)?;
        Ok(take_up::puzzle(&mut self.stage, daily_puzzle(now.day()), now))
    }

    pub(super) fn next_puzzle(&mut self, now: Now) -> Change {
        let puzzle = self.stage.library().series_place().puzzle();
        take_up::puzzle(&mut self.stage, puzzle, now)
    }

    /// A script gets exactly the game that it names.
    pub(super) fn load(&mut self, text: &str, now: Now) -> Result<Change> {
        let game = self.author.options().load(text, &self.fresh_seed())?;
        let is_daily = game.history().is_empty() && take_up::is_current_daily(&game, now);
        let origin = if is_daily { Origin::Fresh } else { Origin::of_foreign(&game) };
        Ok(self.stage.start(game, origin, now))
    }

    pub(super) fn import(&mut self, text: &str, now: Now) -> Result<Change, Halt> {
        if let Some(import) = Import::new(text)? {
            let progress = self.past_games.begin_import(import);
            return Ok(self.ask_for(progress));
        }
        let options = GameOptions { goal: self.author.options().goal, ..GameOptions::default() };
        let seed = self.fresh_seed();
        let game = options.load(text, &seed)?;
        if game.seed() == seed && game.is_all_listed() {
            return Ok(take_up::imported(&mut self.stage, &game.reseeded(IMPORTED_SEED), now)?);
        }
        // A typed board has just been given its seed, so no stored game can be a try at it.
        if game.seed() == seed {
            return Ok(self.stage.start(game, Origin::Position, now));
        }
        self.open_foreign(game, now)
    }

    /// A game from a link or from Import.
    pub(super) fn open_foreign(&mut self, game: Game, now: Now) -> Result<Change, Halt> {
        let is_same = |authors: &Game| authors.continues(&game) && game.continues(authors);
        if self.stage.replays().authors().is_some_and(is_same) {
            // At that move, and with its captions.
            Ok(self.stage.show_authors_replay_at(game.cursor()))
        } else if game.rules().is_puzzle() {
            Ok(take_up::puzzle(&mut self.stage, game, now))
        } else if !game.history().is_empty() {
            Ok(self.stage.watch(game))
        } else {
            self.turn_to_today(now)?;
            take_up::position(&mut self.stage, game, now)
        }
    }
}
