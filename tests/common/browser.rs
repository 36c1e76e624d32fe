//! A browser for the controller: storage that tabs share, a clock, and boards on pages.

use game_2048::controller::*;
use game_2048::saves::{Disk, Library, Session, Storage, Summary};
use game_2048::state::State;
use game_2048::{Direction, Game, Options};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub const DAY: u64 = 86_400_000;
/// 2026-12-25, UTC.
pub const NOW: u64 = 20_812 * DAY;

/// An origin's storage, and the time.
#[derive(Clone, Default)]
pub struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// While set, nothing may grow.
    pub is_full: Rc<Cell<bool>>,
    /// Added to `NOW`.
    pub elapsed: Rc<Cell<i64>>,
    seeds: Rc<Cell<u64>>,
}

struct Handle(Memory);

impl Disk for Handle {
    fn get(&self, key: &str) -> Option<String> {
        self.0.entries.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) -> bool {
        let fits =
            !self.0.is_full.get() || self.get(key).is_some_and(|old| old.len() >= value.len());
        if fits {
            self.0.entries.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }
    fn remove(&self, key: &str) {
        self.0.entries.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.entries.borrow().keys().cloned().collect()
    }
}

impl Memory {
    fn storage(&self) -> Storage {
        Storage::on(Box::new(Handle(self.clone())))
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.storage().get(key)
    }

    pub fn set(&self, key: &str, value: &str) {
        self.storage().set(key, value);
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage().keys()
    }

    /// With the namespace in each key.
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    pub fn restore(&self, contents: BTreeMap<String, String>) {
        *self.entries.borrow_mut() = contents;
    }

    /// Every readable game that is stored, in a slot or past.
    pub fn games(&self) -> Vec<Game> {
        self.contents().values().filter_map(|save| Some(Summary::open(save).ok()?.1)).collect()
    }

    pub fn now(&self) -> u64 {
        NOW.saturating_add_signed(self.elapsed.get())
    }

    pub fn wait(&self, milliseconds: u64) {
        self.elapsed.set(self.elapsed.get() + milliseconds as i64);
    }

    pub fn session(&self) -> Session {
        let game = Game::new(4, &Options::seeded("fresh")).unwrap();
        Session::open(Rc::new(Library::new(self.storage())), "slot", game, true, NOW)
    }

    /// Loads a page at `url`, and opens a board for each list of attributes.
    pub fn visit(&self, url: &str, boards: &[&[(&str, &str)]]) -> Vec<Element> {
        let seeds = self.seeds.clone();
        let page = Page::new(self.storage(), Box::new(move || seeds.replace(seeds.get() + 1)));
        let (url, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
        let named: Vec<_> = boards
            .iter()
            .map(|attributes| {
                let setup = Setup { written: written(attributes), address: address(url) };
                (Controller::new(page.clone(), setup.clone(), self.now()).unwrap(), setup)
            })
            .collect();
        let open = |(at, (mut controller, setup)): (usize, (Controller, Setup))| {
            let link = Link { fragment: fragment.into(), is_first_board: at == 0 };
            let command = Command::Open { setup: setup.clone(), link };
            let last = controller.apply(command, self.now()).unwrap();
            Element { controller, last, setup, page: page.clone(), memory: self.clone() }
        };
        named.into_iter().enumerate().map(open).collect()
    }

    /// A page with one board.
    pub fn open(&self, url: &str, attributes: &[(&str, &str)]) -> Element {
        self.visit(url, &[attributes]).remove(0)
    }

    pub fn tab(&self) -> Element {
        self.open("/", &[])
    }
}

pub fn written(pairs: &[(&str, &str)]) -> Written {
    let mut written = Written::default();
    for &(name, value) in pairs {
        match name {
            "id" => written.id = value.into(),
            "data-move" => written.captions.push(value.into()),
            // The standalone page passes over the parameters that it does not know.
            _ => written.attributes.extend(
                AttributeName::from_text(name).map(|name| Attribute { name, value: value.into() }),
            ),
        }
    }
    written
}

pub const ORIGIN: &str = "https://blog.example";

/// As `URL` takes an address apart, for the queries that the tests use.
fn address(url: &str) -> Address {
    let url = url.strip_prefix(ORIGIN).unwrap_or(url);
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let pairs = query.split_terminator('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_key(|(name, _)| (name.starts_with('%'), *name));
    let pairs: Vec<_> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let sorted_query = pairs.join("&").replace("%20", "+");
    Address { url: format!("{ORIGIN}{url}"), path: path.into(), sorted_query }
}

pub struct Element {
    pub controller: Controller,
    pub last: Update,
    pub setup: Setup,
    pub page: Rc<Page>,
    memory: Memory,
}

impl Element {
    pub fn try_send(&mut self, command: Command) -> game_2048::Result<&Update> {
        self.last = self.controller.apply(command, self.memory.now())?;
        Ok(&self.last)
    }

    pub fn send(&mut self, command: Command) -> &Update {
        self.try_send(command).unwrap()
    }

    pub fn game(&self) -> Game {
        self.controller.shown().clone()
    }

    pub fn view(&self) -> &View {
        &self.last.view
    }

    pub fn state(&self) -> &State {
        &self.last.view.state
    }

    pub fn slide(&mut self, direction: Direction) -> &Update {
        self.send(Command::Push { direction })
    }

    /// Plays the four directions in turn, for this many moves or to the end.
    pub fn play(&mut self, moves: u64) -> Game {
        let last = self.state().moves + moves;
        for direction in Direction::ALL.into_iter().cycle() {
            if self.state().moves == last || self.state().over {
                break;
            }
            self.slide(direction);
        }
        self.game()
    }

    pub fn new_game(&mut self) -> &Update {
        self.send(Command::NewGame { options: GameOptions::default() })
    }

    pub fn follow(&mut self) -> &Update {
        self.send(Command::Follow)
    }

    /// Changes the attributes, or returns to the document.
    pub fn reopen(&mut self, attributes: &[(&str, &str)]) -> &Update {
        self.setup.written = written(attributes);
        self.send(Command::Open { setup: self.setup.clone(), link: Link::default() })
    }

    pub fn navigate(&mut self, url: &str) -> &Update {
        let fragment = url[url.find('#').unwrap_or(url.len())..].into();
        self.send(Command::Navigate { link: Link { fragment, is_first_board: true } })
    }

    /// To the start, the position and the replay.
    pub fn links(&mut self) -> [String; 3] {
        match &self.send(Command::Share { address: self.setup.address.clone() }).effects[0] {
            Effect::ShowShare { start, position, replay } => {
                [start, position, replay].map(String::clone)
            }
            other => panic!("{other:?}"),
        }
    }

    pub fn past_games(&mut self) -> Vec<PastGame> {
        match &self.send(Command::PastGames).effects[0] {
            Effect::ShowPastGames { games, .. } => games.clone(),
            other => panic!("{other:?}"),
        }
    }

    pub fn export(&mut self) -> String {
        match &self.send(Command::Export).effects[0] {
            Effect::ShowExport { text } => text.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// The codes of the errors that the last update reported.
    pub fn errors(&self) -> Vec<&str> {
        let codes = self.last.effects.iter().filter_map(|effect| match effect {
            Effect::BadAttribute { error, .. } | Effect::BadLink { error } => Some(error.code()),
            _ => None,
        });
        codes.collect()
    }
}
