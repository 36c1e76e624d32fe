//! What a board knows of its element: the attributes, the game that they ask for, and its names on the page.

use crate::address::{Address, route_name};
use crate::attributes::{AttributeName as Name, Attributes, Daily, Faults, Number, Save};
use crate::games::Games;
use crate::migration;
use crate::page::{Names, Page};
use crate::saves::keys::slot_key;
use crate::saves::{Library, LiveGame, Now, Origin, daily, daily_puzzle};
use crate::slots::AuthorsGame;
use game_2048::puzzle::{MOST_PUZZLE_MOVES, pose};
use game_2048::{GameOptions, Result};
use std::rc::Rc;

pub struct Element {
    pub page: Rc<Page>,
    pub attributes: Attributes,
    /// What is wrong with them, until that has been reported.
    pub faults: Faults,
    names: Rc<Names>,
    /// In place of the one that its names give, where an old slot could not move there.
    old_slot: Option<String>,
    /// Out of the document, a board keeps its game and gives up its names.
    is_connected: bool,
    /// On a `daily` board, the seed of the day that it is showing.
    daily_seed: Option<String>,
    /// Takes the place of the page's library on a board that stores nothing.
    scratch: Rc<Library>,
}

impl Element {
    pub fn new(page: Rc<Page>, attributes: Attributes, address: &Address, now: Now) -> Self {
        let scratch = page.scratch_library();
        Self::enter(page, scratch, attributes, address, now)
    }

    /// Gives up its names for those that other attributes lead to.
    pub fn change(&mut self, attributes: Attributes, address: &Address, now: Now) {
        self.page.leave(&self.names);
        *self = Self::enter(self.page.clone(), self.scratch.clone(), attributes, address, now);
    }

    fn enter(
        page: Rc<Page>,
        scratch: Rc<Library>,
        attributes: Attributes,
        address: &Address,
        now: Now,
    ) -> Self {
        let mut element = Self {
            old_slot: None,
            names: page.enter(&attributes, address),
            faults: attributes.game.faults.clone(),
            daily_seed: attributes.game.daily.map(|_| daily::seed(now.day())),
            is_connected: true,
            page,
            attributes,
            scratch,
        };
        element.migrate(address, now);
        element
    }

    fn migrate(&mut self, address: &Address, now: Now) {
        let (store, name) = (&self.library().store, self.slot_name());
        migration::move_streak(store, now);
        let board = format!("#{}{}", self.names.board, self.daily_seed().unwrap_or_default());
        let old_names = match self.attributes.save {
            Save::Named(_) => [name.clone(), name.clone()],
            Save::ByPage | Save::Off => {
                migration::old_page_names(address).map(|page| page + &board)
            }
        };
        self.old_slot = migration::move_slot(store, address, old_names, &name, now);
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    pub fn disconnect(&mut self) {
        self.page.leave(&self.names);
        self.is_connected = false;
    }

    /// If a newcomer has its place, the board keeps its game under another name.
    pub fn reconnect(&mut self, games: &mut Games, address: &Address, now: Now) {
        self.is_connected = true;
        if self.page.reenter(&self.names) {
            games.read_slots(now);
        } else {
            (self.names, self.old_slot) = (self.page.enter(&self.attributes, address), None);
            games.slots.move_to(slot_key(&self.slot_name()));
        }
    }

    pub fn board_name(&self) -> &str {
        &self.names.board
    }

    pub fn shares_slot(&self) -> bool {
        self.page.shares_slot(&self.names)
    }

    /// Whether the page's address is still this board's. A router changes it before the boards.
    pub fn is_at(&self, fragment: &str) -> bool {
        self.names.route == route_name(fragment)
    }

    /// A `daily` board has a slot for each day.
    fn slot_name(&self) -> String {
        let day = self.daily_seed().unwrap_or_default();
        self.old_slot.clone().unwrap_or_else(|| format!("{}{day}", self.names.slot))
    }

    /// Whether its games are meant to outlast the visit.
    pub fn saves(&self) -> bool {
        self.attributes.save != Save::Off && !self.attributes.is_diagram
    }

    fn library(&self) -> &Rc<Library> {
        if self.saves() { &self.page.library } else { &self.scratch }
    }

    /// Resumes the game in this board's slot, or else plays the author's.
    pub fn open_games(&mut self, now: Now) -> Result<Games> {
        let authors = self.authors_game()?;
        if authors.origin == Origin::Replay && !self.attributes.is_diagram {
            self.names.note_replay(&authors.game);
        }
        let (library, game) = (self.library().clone(), authors.game.clone());
        let own = LiveGame::open(library, slot_key(&self.slot_name()), game, authors.origin, now);
        Games::new(own, authors, now)
    }

    pub fn daily_seed(&self) -> Option<&str> {
        self.daily_seed.as_deref()
    }

    /// Whether this is a `daily` board that was showing another day.
    pub fn turn_to_today(&mut self, now: Now) -> bool {
        let today = daily::seed(now.day());
        let is_behind = self.daily_seed().is_some_and(|seed| seed != today);
        if is_behind {
            (self.daily_seed, self.old_slot) = (Some(today), None);
        }
        is_behind
    }

    pub fn options(&self) -> GameOptions {
        let written = self.attributes.game.options.clone();
        GameOptions { seed: self.daily_seed.clone().or(written.seed), ..written }
    }

    /// The game of `replay`, else of `position`, else the daily puzzle or a fresh one.
    pub fn authors_game(&mut self) -> Result<AuthorsGame> {
        let (options, asked, faults) = (self.options(), &self.attributes.game, &mut self.faults);
        // Every reader of a position gets the same tiles, as with `seed`.
        let load = |text| options.load(text, "position").and_then(|game| asked.check_size(game));

        if let Some(text) = &asked.replay
            && let Some(mut game) = faults.check(Name::Replay, load(text))
        {
            if let Some(at) = &asked.at
                && let Some(cursor) = faults.check(Name::At, at.within(0..=game.history().len()))
            {
                game.seek(cursor);
            }
            return Ok(AuthorsGame { game, origin: Origin::Replay, is_fixed: true });
        }
        if let Some(text) = &asked.position
            && let Some(mut game) = faults.check(Name::Position, load(text))
        {
            let puzzle = |goal, moves: &Number| {
                pose(*game.board(), goal, moves.within(1..=MOST_PUZZLE_MOVES)?)
            };
            if let (Some(goal), Some(moves)) = (options.goal, &asked.moves)
                && let Some(puzzle) = faults.check(Name::Moves, puzzle(goal, moves))
            {
                game = puzzle;
            }
            return Ok(AuthorsGame { game, origin: Origin::Position, is_fixed: true });
        }
        if asked.daily == Some(Daily::Puzzle)
            && let Some(day) = self.daily_seed().and_then(daily::day_of)
        {
            let game = daily_puzzle(day);
            return Ok(AuthorsGame { game, origin: Origin::Position, is_fixed: true });
        }
        let is_fixed = options.seed.is_some();
        let game = options.start(&self.page.fresh_seed())?;
        Ok(AuthorsGame { game, origin: Origin::Fresh, is_fixed })
    }
}
