//! A browser for the controller: storage that tabs share, a clock, and boards on pages.

use super::database::Database;
use game_2048::{Direction, Game, GameOptions, Options, State};
use game_2048_app::saves::{
    Answer, Disk, Imported, Library, LiveGame, Now, Origin, Question, Save, Storage, bests, export,
};
use game_2048_app::*;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

pub const DAY: u64 = 86_400_000;
/// 2026-12-25, UTC.
pub const NOW: u64 = 20_812 * DAY;

/// An origin's storage, and the time.
#[derive(Clone)]
pub struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// While set, nothing may grow.
    pub is_full: Rc<Cell<bool>>,
    /// Added to `NOW`.
    pub elapsed: Rc<Cell<i64>>,
    /// Minutes ahead of UTC.
    pub zone: Rc<Cell<i64>>,
    pub stopwatch: Rc<Cell<u64>>,
    /// How often a key has been read.
    pub reads: Rc<Cell<usize>>,
    pub database: Rc<Database>,
    random: Rc<dyn Fn() -> u64>,
}

thread_local! {
    static BROWSERS: Cell<u64> = const { Cell::new(0) };
}

/// Each has random numbers of its own, which are the same in every run.
impl Default for Memory {
    fn default() -> Self {
        let dice = RefCell::new(fastrand::Rng::with_seed(BROWSERS.replace(BROWSERS.get() + 1)));
        Self {
            entries: Rc::default(),
            is_full: Rc::default(),
            elapsed: Rc::default(),
            zone: Rc::default(),
            stopwatch: Rc::default(),
            reads: Rc::default(),
            database: Rc::default(),
            random: Rc::new(move || dice.borrow_mut().u64(..)),
        }
    }
}

struct Handle(Memory);

impl Disk for Handle {
    fn get(&self, key: &str) -> Option<String> {
        self.0.reads.set(self.0.reads.get() + 1);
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

    /// Without the one that says when the first was written.
    pub fn keys(&self) -> Vec<String> {
        self.storage().keys().into_iter().filter(|key| key != "since").collect()
    }

    /// With the namespace in each key.
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    pub fn restore(&self, contents: BTreeMap<String, String>) {
        *self.entries.borrow_mut() = contents;
    }

    /// Every save that is stored: in the database, on its way there or in a slot.
    pub fn saves(&self) -> Vec<String> {
        let synced: Vec<_> =
            self.database.games.borrow().values().flat_map(|game| game.saves.clone()).collect();
        let keys = self
            .keys()
            .into_iter()
            .filter(|key| key.starts_with("past:") || key.starts_with("slot:"));
        synced.into_iter().chain(keys.filter_map(|key| self.get(&key))).collect()
    }

    /// The games of those that are readable, each once.
    pub fn games(&self) -> Vec<Game> {
        let mut games = Vec::new();
        for game in self.saves().into_iter().filter_map(|text| Save::read(text).open().ok()) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }

    pub fn now(&self) -> Now {
        Now {
            time: NOW.saturating_add_signed(self.elapsed.get()),
            zone: self.zone.get(),
            stopwatch: self.stopwatch.get(),
        }
    }

    pub fn wait(&self, milliseconds: u64) {
        self.elapsed.set(self.elapsed.get() + milliseconds as i64);
    }

    /// Waits with the board in sight.
    pub fn think(&self, milliseconds: u64) {
        self.wait(milliseconds);
        self.stopwatch.set(self.stopwatch.get() + milliseconds);
    }

    pub fn best(&self, size: usize, assisted: bool) -> u64 {
        bests::score(&self.storage(), size, assisted)
    }

    pub fn live_game(&self) -> LiveGame {
        let game = Game::new(4, &Options::seeded("fresh")).unwrap();
        let library = Rc::new(Library::new(self.storage(), self.random.clone()));
        LiveGame::open(library, "slot:slot".into(), game, Origin::Fresh, self.now())
    }

    /// Loads a page at `url`, and opens a board for each list of attributes.
    pub fn visit(&self, url: &str, boards: &[&[(&str, &str)]]) -> Vec<Element> {
        self.visit_at(&address(url), boards)
    }

    pub fn visit_at(&self, address: &Address, boards: &[&[(&str, &str)]]) -> Vec<Element> {
        let mut elements = self.arrive(address, boards);
        elements.iter_mut().for_each(|element| element.answer_all().unwrap());
        elements
    }

    /// Likewise, but the database has not answered yet.
    pub fn arrive(&self, address: &Address, boards: &[&[(&str, &str)]]) -> Vec<Element> {
        let page = Page::new(self.storage(), self.random.clone());
        let name = |attributes: &&[(&str, &str)]| {
            let setup = Setup { markup: markup(attributes), address: address.clone() };
            Element {
                controller: Controller::new(page.clone(), &setup, self.now()).unwrap(),
                update: None,
                requests: VecDeque::new(),
                setup,
                page: page.clone(),
                memory: self.clone(),
            }
        };
        let mut elements: Vec<_> = boards.iter().map(name).collect();
        for (at, element) in elements.iter_mut().enumerate() {
            let link = Link { fragment: address.fragment.clone(), is_first_board: at == 0 };
            element.begin(Command::Open { setup: element.setup.clone(), link }).unwrap();
        }
        elements
    }

    /// A page with one board.
    pub fn open(&self, url: &str, attributes: &[(&str, &str)]) -> Element {
        self.visit(url, &[attributes]).remove(0)
    }

    pub fn tab(&self) -> Element {
        self.open("/", &[])
    }
}

pub fn markup(pairs: &[(&str, &str)]) -> Markup {
    let mut markup = Markup::default();
    for &(name, value) in pairs {
        match name {
            "id" => markup.id = value.into(),
            "chosen" => markup.chosen.extend(AttributeName::from_text(value)),
            "data-move" => markup.captions.push(value.into()),
            "data-tile" => {
                let (tile, alt) = value.split_once('=').unwrap_or((value, ""));
                markup.pictures.push(Picture { tile: tile.into(), alt: alt.into() });
            }
            // The standalone page passes over the parameters that it does not know.
            _ => markup.attributes.extend(
                AttributeName::from_text(name).map(|name| Attribute { name, value: value.into() }),
            ),
        }
    }
    markup
}

pub const ORIGIN: &str = "https://blog.example";

/// As `URL` takes an address apart, for the queries that the tests use.
pub fn address(url: &str) -> Address {
    let (url, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    let url = url.strip_prefix(ORIGIN).unwrap_or(url);
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let pairs = query.split_terminator('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_key(|(name, _)| (name.starts_with('%'), *name));
    let pairs: Vec<_> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let query = pairs.join("&").replace("%20", "+");
    let place = Place { base: format!("{ORIGIN}{path}"), path: path.into(), query };
    Address { place, fragment: fragment.into(), canonical: None, is_standalone: false }
}

pub struct Element {
    pub controller: Controller,
    /// Those since the last command, folded into one.
    pub update: Option<Update>,
    requests: VecDeque<Request>,
    pub setup: Setup,
    pub page: Rc<Page>,
    memory: Memory,
}

impl Element {
    pub fn ask(&self, question: Question) -> Answer {
        self.memory.database.answer(&self.page.library, question, self.memory.now())
    }

    pub fn try_send(&mut self, command: Command) -> game_2048::Result<&Update> {
        self.begin(command)?;
        self.answer_all()?;
        Ok(self.last())
    }

    /// Leaves its requests unanswered.
    pub fn begin(&mut self, command: Command) -> game_2048::Result<()> {
        let reply = self.controller.apply(command, self.memory.now());
        self.update.take_if(|_| !reply.updates.is_empty());
        self.receive(reply)
    }

    /// `None` if the key is not the game's. Its requests stay unanswered.
    pub fn press(&mut self, key: &Key) -> Option<Vec<Update>> {
        let reply = self.controller.press(key, self.memory.now())?;
        let updates = reply.updates.clone();
        self.update.take_if(|_| !updates.is_empty());
        self.receive(reply).unwrap();
        Some(updates)
    }

    pub fn answer_all(&mut self) -> game_2048::Result<()> {
        while let Some(Request { id, question, .. }) = self.requests.pop_front() {
            let answer = self.ask(question);
            let reply = self.controller.answer(id, answer, self.memory.now());
            self.receive(reply)?;
        }
        Ok(())
    }

    fn receive(&mut self, reply: Reply) -> game_2048::Result<()> {
        self.requests.extend(reply.requests);
        for mut update in reply.updates {
            update.effects.retain(|effect| !matches!(effect, Effect::Importing { .. }));
            if let Some(earlier) = self.update.take() {
                update.effects.retain(|effect| *effect != Effect::WakeOthers);
                update.effects.splice(..0, earlier.effects);
                update.events.splice(..0, earlier.events);
                if !update.is_new_board {
                    update.view.state = earlier.view.state;
                    (update.is_new_board, update.gain) = (earlier.is_new_board, earlier.gain);
                }
            }
            self.update = Some(update);
        }
        reply.refusal.map_or(Ok(()), Err)
    }

    pub fn last(&self) -> &Update {
        self.update.as_ref().unwrap()
    }

    /// As the page does a second after a change.
    pub fn sync(&self) {
        self.memory.database.sync(&self.page.library, self.memory.now());
    }

    pub fn send(&mut self, command: Command) -> &Update {
        self.try_send(command).unwrap()
    }

    pub fn game(&self) -> Game {
        self.controller.games().shown().clone()
    }

    pub fn view(&self) -> &View {
        &self.last().view
    }

    pub fn state(&self) -> &State {
        &self.last().view.state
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
            assert!(moves == 1 || self.view().replay.is_none(), "a replay would step for ever");
            self.slide(direction);
        }
        self.game()
    }

    pub fn new_game(&mut self) -> &Update {
        self.send(Command::NewGame { options: GameOptions::default() })
    }

    pub fn read_slot(&mut self) -> &Update {
        self.send(Command::ReadSlot)
    }

    /// Changes the attributes, or returns to the document.
    pub fn reopen(&mut self, attributes: &[(&str, &str)]) -> &Update {
        self.setup.markup = markup(attributes);
        self.send(Command::Open { setup: self.setup.clone(), link: Link::default() })
    }

    pub fn navigate(&mut self, url: &str) -> &Update {
        let fragment = url[url.find('#').unwrap_or(url.len())..].into();
        self.send(Command::Navigate { link: Link { fragment, is_first_board: true } })
    }

    /// To the start, the position and the replay.
    pub fn links(&mut self) -> [String; 3] {
        match &self.send(Command::Share { address: self.setup.address.clone() }).effects[0] {
            Effect::ShowShare { start, position, replay, .. } => {
                [start.clone().unwrap_or_default(), position.clone(), replay.clone()]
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

    /// One for each size that has a game.
    pub fn statistics(&mut self) -> Vec<Statistics> {
        match &self.send(Command::Statistics).effects[0] {
            Effect::ShowStatistics { sizes, .. } => sizes.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// How many games are in the statistics.
    pub fn counted(&mut self) -> usize {
        self.statistics().iter().map(|size| size.played).sum()
    }

    /// The past games, the best scores and the streak, to compare with another browser's.
    pub fn standing(&mut self) -> (Vec<String>, Vec<u64>, u64) {
        let row = |game| {
            format!(
                "{:?}",
                PastGame {
                    key: String::new(),
                    current: false,
                    is_own: false,
                    is_shown: false,
                    ..game
                }
            )
        };
        let mut rows: Vec<_> = self.past_games().into_iter().map(row).collect();
        rows.sort();
        let best = |size| {
            [false, true].map(|assisted| bests::score(&self.page.library.store, size, assisted))
        };
        (rows, (3..=8).flat_map(best).collect(), self.view().streak.days)
    }

    pub fn resume_first(&mut self) {
        let key = self.past_games().remove(0).key;
        self.send(Command::Resume { key });
    }

    pub fn export_part(&self, after: Option<u64>) -> export::ExportPart {
        let library = self.controller.games().library();
        export::part(library, after, &self.ask(export::question(library, after)))
    }

    pub fn transcript(&self) -> Transcript {
        Transcript::of_shown(self.controller.games())
    }

    pub fn export(&mut self) -> String {
        let (mut text, mut after) = (String::new(), None);
        loop {
            let part = self.export_part(after);
            text += &part.text;
            after = part.next;
            if after.is_none() {
                return text;
            }
        }
    }

    pub fn import(&mut self, text: &str) -> Imported {
        match &self.send(Command::Import { text: text.into() }).effects[1] {
            Effect::Imported { report } => report.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// The codes of the errors that the last update reported.
    pub fn errors(&self) -> Vec<&str> {
        let codes = self.last().effects.iter().filter_map(|effect| match effect {
            Effect::BadAttribute { error, .. } | Effect::BadLink { error } => Some(error.code()),
            _ => None,
        });
        codes.collect()
    }
}
