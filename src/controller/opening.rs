//! Another game takes the board: New game, the daily game, a stored game or a script's.

use super::author::{GameOptions, Origin};
use super::state::{Change, Controller};
use crate::error::Result;
use crate::game::{Game, Options};
use crate::saves::{Item, daily};

/// Today's daily game before its first move, if `game` is a try at it.
pub fn todays_start(game: &Game, now: u64) -> Option<Game> {
    let options = Options { seed: daily::seed(now), goal: Some(game.goal()) };
    Game::new(game.board().size(), &options).ok().filter(|today| today.starts_like(game))
}

impl Controller {
    pub(super) fn start(&mut self, game: Game, ranked: bool, now: u64) -> Result<Change> {
        self.session.start(game, ranked, now)?;
        Ok(self.show_own_game())
    }

    pub(super) fn resume(&mut self, item: &Item) -> Result<Change> {
        self.session.resume(item)?;
        Ok(self.show_own_game())
    }

    /// With nothing asked, an author's game restarts. Otherwise the size stays as it is shown.
    pub(super) fn new_game(&mut self, asked: GameOptions, now: u64) -> Result<Change> {
        if asked == GameOptions::default() && self.attributes.fixes_game() {
            if self.turn_to_today(now)? {
                return Ok(Change::Jump);
            }
            let (game, origin) = self.authors_game()?;
            if origin == Origin::Replay {
                self.authors_replay = Some(game);
                return Ok(self.return_to_authors_replay());
            }
            return self.start(game, origin == Origin::Fresh, now);
        }
        // The daily game's size was not the player's choice.
        let authors_size = daily::date_of(self.shown().seed()).and(self.options.size);
        let options = GameOptions {
            size: asked.size.or(authors_size).or(Some(self.shown().board().size())),
            seed: asked.seed.or_else(|| self.options.seed.clone()),
            goal: asked.goal.or(self.options.goal),
        };
        self.start(options.start(&self.page.fresh_seed())?, true, now)
    }

    /// On a `daily` board, that board's own game; elsewhere the usual 4×4 one.
    pub(super) fn daily(&mut self, now: u64) -> Result<Change> {
        self.turn_to_today(now)?;
        let usual = GameOptions::default();
        let options = if self.attributes.has("daily") { &self.options } else { &usual };
        self.take_up_daily(options.start(&daily::seed(now))?, now)
    }

    /// Goes back to the player's latest try at the game, or starts it.
    pub(super) fn take_up_daily(&mut self, game: Game, now: u64) -> Result<Change> {
        let library = &self.session.library;
        match library.latest(&|summary, stored| summary.ranked && stored.start.starts_like(&game)) {
            Some(item) => self.resume(&item),
            None => self.start(game, true, now),
        }
    }

    /// To the author's replay, where there is one; else to the last game.
    pub(super) fn go_back(&mut self) -> Result<Change> {
        if self.authors_replay.is_some() {
            return Ok(self.return_to_authors_replay());
        }
        self.session.go_back()?;
        Ok(self.show_own_game())
    }

    /// A script gets exactly the game that it names.
    pub(super) fn load(&mut self, text: &str, now: u64) -> Result<Change> {
        let game = self.options.load(text, &self.page.fresh_seed())?;
        let ranked = game.history().is_empty() && todays_start(&game, now).is_some();
        self.start(game, ranked, now)
    }
}
