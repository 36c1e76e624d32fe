//! Work that needs the database. A command leaves a `Lookup`, JS is asked its question, and the
//! answer comes back to `Controller::answer`, which alone has one to give to the library.

use crate::command::Command;
use crate::element::Element;
use crate::games::Games;
use crate::saves::{Import, Library, Now, Query, Summary, Unsynced, daily};
use crate::update::Request;
use game_2048::Game;
use std::collections::VecDeque;
use std::rc::Rc;

pub enum Lookup {
    /// A board's first game: what the database knows of its slot, and then any link for it.
    Start {
        link: Option<Game>,
        unsynced: Rc<Unsynced>,
    },
    Recover {
        unsynced: Rc<Unsynced>,
    },
    Link(Game),
    /// A record or a link from Import.
    Pasted(Game),
    Daily,
    PlayOn,
    Resume(Summary),
    Watch(Summary),
    LastGame(Summary),

    Today,
    Rank(Summary),
    PastGames,
    Statistics,
    Delete(Summary),
    ImportBatch(Import),
    ImportReport(Import),
}

impl Lookup {
    /// Whether it may bring another game. What the player does meanwhile is meant for that one.
    pub fn takes_board(&self) -> bool {
        use Lookup::*;
        match self {
            Start { .. } | Link(_) | Pasted(_) | Daily | PlayOn => true,
            Resume(_) | Watch(_) | LastGame(_) => true,
            // It comes with every return to the tab, and seldom finds anything.
            Recover { .. } => false,
            Today | Rank(_) | PastGames | Statistics | Delete(_) => false,
            ImportBatch(_) | ImportReport(_) => false,
        }
    }

    fn request(&self, id: usize, element: &Element, games: &Games, now: Now) -> Request {
        let recovery = |link: Option<&Game>| {
            let seeds: Vec<_> =
                element.daily_seed().into_iter().chain(link.map(Game::seed)).collect();
            Query::find(&games.slots.ids(), &seeds)
        };
        let (query, syncs_first) = match self {
            Self::Start { link, .. } => (recovery(link.as_ref()), false),
            Self::Recover { .. } => (recovery(None), false),
            Self::Link(game) | Self::Pasted(game) => (Query::with_seed(game.seed()), false),
            Self::Daily | Self::Today => (Query::with_seed(&daily::seed(now.day())), false),
            Self::PlayOn => (Query::with_seed(games.shown().seed()), false),
            Self::Resume(row) | Self::Watch(row) | Self::LastGame(row) | Self::Delete(row) => {
                (Query::games(&[row.id]), false)
            }
            Self::Rank(result) => (Query::as_good_as(result), true),
            Self::PastGames | Self::Statistics | Self::ImportReport(_) => (Query::Summaries, true),
            Self::ImportBatch(import) => (import.query(), true),
        };
        let mut question = games.library().question(query, syncs_first);
        if matches!(self, Self::Start { .. } | Self::Recover { .. }) {
            question.keys.extend(games.slots.keys());
        }
        let is_background = matches!(self, Self::Recover { .. } | Self::Rank(_));
        Request { id, question, is_background }
    }
}

/// Those that are under way, and the player's commands that wait for them.
#[derive(Default)]
pub struct Lookups {
    open: Vec<(usize, Lookup)>,
    /// How many there have been. It gives each its id.
    count: usize,
    /// How many of those have been handed to JS.
    requested: usize,
    held: VecDeque<Command>,
}

impl Lookups {
    pub fn add(&mut self, lookup: Lookup) {
        self.open.push((self.count, lookup));
        self.count += 1;
    }

    /// One that is under way may have been answered already, so this takes its place.
    pub fn recover(&mut self, library: &Library) {
        self.open.retain(|(_, lookup)| !matches!(lookup, Lookup::Recover { .. }));
        self.add(Lookup::Recover { unsynced: library.shared_unsynced() });
    }

    /// For those that were added since the last call.
    pub fn requests(&mut self, element: &Element, games: &Games, now: Now) -> Vec<Request> {
        let first = std::mem::replace(&mut self.requested, self.count);
        let added = self.open.iter().filter(|(id, _)| *id >= first);
        added.map(|(id, lookup)| lookup.request(*id, element, games, now)).collect()
    }

    /// Nothing if it was called off.
    pub fn take(&mut self, id: usize) -> Option<Lookup> {
        let at = self.open.iter().position(|(other, _)| *other == id)?;
        Some(self.open.remove(at).1)
    }

    pub fn any(&self, fits: fn(&Lookup) -> bool) -> bool {
        self.open.iter().any(|(_, lookup)| fits(lookup))
    }

    /// For a board that has left the document, or has been given another game by its attributes.
    pub fn call_off(&mut self) {
        self.open.retain(|(_, lookup)| !lookup.takes_board());
        self.held.clear();
    }

    pub fn hold(&mut self, command: Command) {
        self.held.push_back(command);
    }

    /// The player's next command, unless a game is still on its way to the board.
    pub fn release(&mut self) -> Option<Command> {
        if self.any(Lookup::takes_board) { None } else { self.held.pop_front() }
    }
}
