//! Another game takes the board: New game, a link, an import or a past game.

use super::author::GameOptions;
use super::command::Link;
use super::state::{Change, Controller, Replay};
use super::update::Effect;
use crate::error::{Cause, Result};
use crate::format::import::{check_length, link};
use crate::format::names::is_link;
use crate::format::record::board_tag;
use crate::game::Game;
use crate::saves::Summary;

impl Controller {
    pub(super) fn start(&mut self, game: Game, ranked: bool, now: u64) -> Change {
        self.session.start(game, ranked, now);
        self.close_replay()
    }

    pub(super) fn watch(&mut self, game: Game, ranked: bool) -> Change {
        self.replay = Some(Replay { game, ranked });
        Change::Jump
    }

    pub(super) fn close_replay(&mut self) -> Change {
        self.replay = None;
        Change::Jump
    }

    /// With nothing asked, an author's game restarts. Otherwise the size stays as it is shown.
    pub(super) fn new_game(&mut self, asked: GameOptions, now: u64) -> Result<Change> {
        let mut size = asked.size.or(Some(self.shown().board().size()));
        if asked == GameOptions::default() && self.attributes.fixes_game() {
            match self.attributes.given_game(&self.options, &mut self.effects) {
                Some((game, true)) => return Ok(self.watch(game, false)),
                Some((game, false)) => return Ok(self.start(game, false, now)),
                None => size = self.options.size,
            }
        }
        let seed = asked.seed.or_else(|| self.options.seed.clone());
        let options = GameOptions { size, seed, goal: asked.goal.or(self.options.goal) };
        Ok(self.start(options.start(&self.page.fresh_seed())?, true, now))
    }

    /// A game from outside opens as a replay if it has moves to show.
    fn open_foreign(&mut self, game: Game, now: u64) -> Change {
        if game.history().is_empty() {
            self.start(game, false, now)
        } else {
            self.watch(game, false)
        }
    }

    pub(super) fn import(&mut self, text: &str, now: u64) -> Result<Change> {
        if let Some(count) = self.session.import(text)? {
            self.list_games(Some(count));
            return Ok(Change::None);
        }
        let options = GameOptions { goal: self.options.goal, ..GameOptions::default() };
        Ok(self.open_foreign(options.load(text, &self.page.fresh_seed())?, now))
    }

    /// Opens the page's share link, if there is one and it is for this board.
    pub(super) fn open_link(&mut self, link: &Link, now: u64) -> Change {
        match self.linked_game(link) {
            Ok(Some(game)) => {
                self.interrupt();
                self.shows_link = true;
                return self.open_foreign(game, now);
            }
            Ok(None) => {}
            Err(error) => self.effects.push(Effect::BadLink { error }),
        }
        Change::None
    }

    /// A link is for the board that made it, or else for the page's first.
    fn linked_game(&self, Link { fragment, is_first_board }: &Link) -> Result<Option<Game>> {
        if !is_link(fragment) {
            return Ok(None);
        }
        match check_length(fragment).and_then(|()| link::read(fragment)) {
            // At any size, since the board's player can change the size.
            Ok(Some((game, tag))) if tag == board_tag(&self.names.board) => Ok(Some(game)),
            _ if !is_first_board => Ok(None),
            Ok(Some((game, tag))) if !self.page.has_board_tagged(tag) => {
                self.options.check_size(game).map(Some)
            }
            Ok(_) => Ok(None),
            Err(cause) => Err(cause.error()),
        }
    }

    pub(super) fn watch_stored(&mut self, key: &str) -> Result<Change> {
        let save = self.session.library.store.get(key).ok_or(Cause::NotAGame)?;
        let (summary, game) = Summary::open(&save)?;
        Ok(self.watch(game, summary.ranked))
    }

    /// Having seen what comes next counts as help.
    pub(super) fn play_on(&mut self, now: u64) -> Change {
        let Some(Replay { mut game, ranked }) = self.replay.take() else { return Change::None };
        if game.can_redo() {
            game.mark_assisted();
        }
        self.start(game, ranked, now)
    }
}
