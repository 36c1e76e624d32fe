//! Games that come from outside, by link or by Import, and the links that go out.

use super::author::GameOptions;
use super::command::{Address, Link};
use super::opening::todays_start;
use super::state::{Change, Controller};
use super::update::Effect;
use crate::error::Result;
use crate::format::import::{check_length, link};
use crate::format::names::{self, clean_url, is_link};
use crate::format::record::{Share, board_tag};
use crate::game::Game;

impl Controller {
    pub(super) fn offer_links(&mut self, address: &Address) -> Change {
        let own = clean_url(&address.url);
        let url = self.attributes.get("share-url").unwrap_or(&own);
        let link = |share| names::link(url, &self.shown().share(share, Some(&self.names.board)));
        let (start, position) = (link(Share::Start), link(Share::Position));
        self.ask_for(Effect::ShowShare { start, position, replay: link(Share::Replay) })
    }

    pub(super) fn import(&mut self, text: &str, now: u64) -> Result<Change> {
        if let Some(report) = self.session.library.import(text, now)? {
            return Ok(self.list_games(Some(report)));
        }
        let options = GameOptions { goal: self.options.goal, ..GameOptions::default() };
        self.open_foreign(options.load(text, &self.page.fresh_seed())?, now)
    }

    /// Opens the page's share link, if there is one and it is for this board.
    pub(super) fn open_link(&mut self, link: &Link, now: u64) -> Change {
        let opened = match self.linked_game(link) {
            Ok(Some(game)) => self.open_foreign(game, now),
            // The reader has gone back from a linked replay.
            Ok(None) if std::mem::take(&mut self.shows_link) => {
                self.interrupt();
                return self.close_replay();
            }
            Ok(None) => return Change::None,
            Err(error) => Err(error),
        };
        self.interrupt();
        self.effects.insert(0, Effect::ClearMessage);
        self.effects.push(Effect::Reveal);
        self.shows_link = opened.is_ok();
        opened.unwrap_or_else(|error| {
            self.effects.push(Effect::BadLink { error });
            self.ask_for(Effect::ForgetLink)
        })
    }

    /// A link is for the board that made it, or else for the page's first.
    fn linked_game(&self, Link { fragment, is_first_board }: &Link) -> Result<Option<Game>> {
        if !is_link(fragment) || self.attributes.is_diagram() {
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

    /// Whatever the player already has of this game comes before a new copy of it.
    fn open_foreign(&mut self, game: Game, now: u64) -> Result<Change> {
        // A link to a move of the author's replay opens it there, with its captions.
        if let Some(film) = &mut self.authors_replay
            && film.continues(&game)
            && game.continues(film)
        {
            film.seek(game.cursor());
            return Ok(self.return_to_authors_replay());
        }
        if game.is_puzzle() {
            return self.open_puzzle(game, now);
        }
        if !game.history().is_empty() {
            return Ok(self.watch(game, false));
        }
        self.turn_to_today(now)?;
        if todays_start(&game, now).is_some() {
            return self.answer_daily_challenge(game, now);
        }
        let library = self.session.library.clone();
        let earlier_try = library.latest(&|_, stored| {
            stored.start.starts_like(&game) && stored.start.rival() == game.rival()
        });
        if let Some(item) = earlier_try {
            return self.resume(&item);
        }
        let source = library.latest(&|_, stored| {
            game.rival().score == 0
                && stored.start.seed() == game.seed()
                && stored.play().is_ok_and(|own| own.cursor_of(&game).is_some())
        });
        let Some(item) = source else { return self.start(game, false, now) };
        // A position from one's own game. If that has moved on, it is shown without being touched.
        self.watch_stored(&item)?;
        match self.shown().cursor_of(&game) {
            Some(cursor) if cursor != self.shown().cursor() => Ok(self.seek(cursor)),
            _ => self.resume(&item),
        }
    }

    fn answer_daily_challenge(&mut self, game: Game, now: u64) -> Result<Change> {
        let rival = game.rival();
        let change = self.take_up_daily(game, now)?;
        // The player's own link has their score, or a lower one that must not hide a friend's.
        let own = &self.session.game;
        if rival.score != own.score() && rival.score > own.score().min(own.rival().score) {
            self.session.game.set_rival(rival);
            self.session.save();
        }
        Ok(change)
    }
}
