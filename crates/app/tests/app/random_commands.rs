//! Random commands on two tabs with two boards each, against a list of what was played.

use crate::common::*;
use game_2048::GameOptions;
use game_2048::{Direction, Game};
use game_2048_app::Command;
use game_2048_app::saves::{Query, Save, Summary};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet};

const BOARDS: [&[(&str, &str)]; 2] = [&[], &[("daily", "")]];

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "most acts are commands")]
enum Act {
    Send(Command),
    Play(u64),
    Resume(usize),
    Watch(usize),
    Delete(usize),
    /// One of the three links of one of the four boards.
    OpenLink(usize, usize),
    ImportOwnExport,
    ReturnToDocument,
    Reload,
    Sleep,
    /// The second has passed after which the page syncs its saves.
    Sync,
    /// The database becomes full, or has room again.
    SetDatabaseFull(bool),
    /// The storage becomes full, or has room again.
    SetFull(bool),
    /// The database can no longer be reached, or can again.
    SetConnectionLost(bool),
    /// The site clears its storage under the open tabs.
    ClearStorage,
    /// The browser writes the storage to its disk, which it does late.
    FlushStorage,
    /// Both tabs die, and the storage is as it was last flushed.
    Kill,
}

fn act() -> impl Strategy<Value = Act> {
    let sized = |size| GameOptions { size, ..GameOptions::default() };
    let simple = vec![
        Command::Undo,
        Command::Redo,
        Command::Daily,
        Command::DailyPuzzle,
        Command::Assist,
        Command::KeepGoing,
        Command::PlayOn,
        Command::CloseReplay,
        Command::GoBack,
        Command::Seek { cursor: 2 },
        Command::NewGame { options: sized(None) },
        Command::NewGame { options: sized(Some(3)) },
        Command::Load { text: "128 128 . / . . . / . . 2".into() },
        Command::Import { text: PUZZLE_RECORD.into() },
        Command::ShowSolution,
        Command::Retry,
        Command::Review,
        Command::Revisit { cursor: 1, slips: vec![] },
    ];
    prop_oneof![
        8 => (1..6u64).prop_map(Act::Play),
        4 => Just(Act::Send(Command::ReadSlot)),
        11 => prop::sample::select(simple).prop_map(Act::Send),
        1 => any::<bool>().prop_map(Act::SetFull),
        1 => any::<bool>().prop_map(Act::SetDatabaseFull),
        1 => any::<bool>().prop_map(Act::SetConnectionLost),
        2 => prop::sample::select(vec![Act::ClearStorage, Act::FlushStorage, Act::Kill]),
        3 => Just(Act::Sync),
        2 => (0..9usize).prop_map(Act::Resume),
        1 => (0..9usize).prop_map(Act::Watch),
        1 => (0..9usize).prop_map(Act::Delete),
        3 => (0..4usize, 0..3usize).prop_map(|(board, kind)| Act::OpenLink(board, kind)),
        4 => prop::sample::select(vec![Act::ImportOwnExport, Act::ReturnToDocument, Act::Reload, Act::Sleep]),
    ]
}

/// Whether `later` holds every move of `earlier`.
fn holds(later: &Game, earlier: &Game) -> bool {
    let start = |game: &Game| {
        let mut game = game.clone();
        game.seek(0);
        (game.seed().to_string(), *game.board())
    };
    later.history().starts_with(earlier.history()) && start(later) == start(earlier)
}

fn open_tabs(memory: &Memory) -> Vec<Element> {
    [0, 1].into_iter().flat_map(|_| memory.visit("/", &BOARDS)).collect()
}

struct World {
    memory: Memory,
    elements: Vec<Element>,
    played: Vec<Game>,
    flushed: BTreeMap<String, String>,
}

/// The best scores and the days played that these keys hold.
fn figures(get: impl Fn(&str) -> Option<String>) -> (Vec<u64>, BTreeSet<u64>) {
    let number = |text: &str| text.parse::<u64>().unwrap();
    let bests = ["best:3", "best:3:assisted", "best:4", "best:4:assisted"];
    let days = get("days").unwrap_or_default();
    let runs = days.split(' ').filter_map(|run| run.split_once('-'));
    (
        bests.map(|key| get(key).map_or(0, |text| number(&text))).into(),
        runs.flat_map(|(first, last)| number(first)..=number(last)).collect(),
    )
}

fn is_no_lower(now: &(Vec<u64>, BTreeSet<u64>), before: &(Vec<u64>, BTreeSet<u64>)) -> bool {
    now.0.iter().zip(&before.0).all(|(now, before)| now >= before) && now.1.is_superset(&before.1)
}

impl World {
    fn perform(&mut self, at: usize, act: Act) {
        let element = &mut self.elements[at];
        let library = element.page.library.clone();
        let mut pick = |nth: usize| {
            let mut games = element.past_games();
            games.sort_by(|one, other| one.key.cmp(&other.key));
            games.get(nth % games.len().max(1)).map(|game| (game.key.clone(), game.current))
        };
        let command = match act {
            Act::Send(command) => Some(command),
            Act::Resume(nth) => pick(nth).map(|(key, _)| Command::Resume { key }),
            Act::Watch(nth) => pick(nth).map(|(key, _)| Command::Watch { key }),
            Act::Delete(nth) => pick(nth).filter(|(_, current)| !current).map(|(key, _)| {
                let game = {
                    let row = Summary::parse(&key).unwrap();
                    let answer = element.ask(library.question(Query::games(&[row.id]), false));
                    library.latest(&answer, row).unwrap().open().unwrap()
                };
                self.played.retain(|played| !holds(&game, played));
                Command::Delete { key }
            }),
            Act::ImportOwnExport => Some(Command::Import { text: element.export() }),
            Act::Play(moves) => return (0..moves).for_each(|turn| self.slide(at, turn)),
            Act::OpenLink(maker, kind) => {
                let link = self.elements[maker].links()[kind].clone();
                self.elements[at].navigate(&link);
                None
            }
            Act::ReturnToDocument => {
                element.send(Command::Disconnect);
                element.reopen(BOARDS[at % 2]);
                None
            }
            // The player is told that closing the page now would lose play.
            Act::Reload if library.store.is_behind() => None,
            Act::SetFull(is_full) => return self.memory.is_full.set(is_full),
            Act::Reload => {
                self.elements.splice(at / 2 * 2..at / 2 * 2 + 2, self.memory.visit("/", &BOARDS));
                None
            }
            Act::Sync => return element.sync(),
            Act::SetDatabaseFull(is_full) => return self.memory.database.is_full.set(is_full),
            Act::SetConnectionLost(is_lost) => return self.memory.database.is_refused.set(is_lost),
            Act::FlushStorage => return self.flushed = self.memory.contents(),
            Act::ClearStorage => return self.lose_storage(BTreeMap::new()),
            Act::Kill => {
                self.elements = open_tabs(&Memory::default());
                self.lose_storage(self.flushed.clone());
                return self.elements = open_tabs(&self.memory);
            }
            Act::Sleep => return self.memory.wait(DAY / 2),
        };
        if let Some(command) = command {
            // A game that the database cannot give is refused.
            let _ = self.elements[at].try_send(command);
        }
    }

    /// Moves that had not reached the database go with it, but no others.
    fn lose_storage(&mut self, left: BTreeMap<String, String>) {
        self.memory.restore(left);
        let stored = self.memory.games();
        self.played.retain(|game| stored.iter().any(|found| holds(found, game)));
    }

    fn slide(&mut self, at: usize, turn: u64) {
        let element = &mut self.elements[at];
        let before = element.game();
        let direction = Direction::ALL[(at + turn as usize) % 4];
        let view = &element.send(Command::Slide { direction }).view;
        assert!(view.actions.len() <= 3, "{:?}", view.actions);
        if view.state.moved && view.puzzle.is_none() {
            // A move after an undo is the player's own way to drop the moves that were undone.
            self.played.retain(|played| !holds(&before, played));
            self.played.push(element.game());
        }
    }

    /// Each tab also has the writes that wait for room.
    fn findable(&self) -> Vec<Game> {
        let stores = [0, 2].map(|at| &self.elements[at].page.library.store);
        let waiting = stores
            .into_iter()
            .flat_map(|store| store.keys().into_iter().filter_map(|key| store.get(&key)));
        waiting.chain(self.memory.saves()).filter_map(|text| Save::read(text).open().ok()).collect()
    }

    fn stored_figures(&self) -> (Vec<u64>, BTreeSet<u64>) {
        figures(|key| self.memory.get(key))
    }

    fn copied_figures(&self) -> (Vec<u64>, BTreeSet<u64>) {
        figures(|key| self.memory.database.mirror.borrow().get(key).cloned())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_is_lost_and_an_export_carries_all(acts in prop::collection::vec((0..4usize, act()), ..50)) {
        let memory = Memory::default();
        let elements = open_tabs(&memory);
        let mut world = World { memory, elements, played: Vec::new(), flushed: BTreeMap::new() };
        let mut was_ever_full = false;
        for (at, act) in acts {
            let (stored, copied) = (world.stored_figures(), world.copied_figures());
            let loses_storage = matches!(act, Act::ClearStorage | Act::Kill);
            world.perform(at, act);
            world.memory.wait(1000);
            // A game that found no room lives on its board until that hears of the other tab's.
            was_ever_full |= world.memory.is_full.get();
            if was_ever_full {
                world.elements.iter_mut().for_each(|element| _ = element.read_slot());
            }
            prop_assert!(loses_storage || is_no_lower(&world.stored_figures(), &stored));
            prop_assert!(is_no_lower(&world.copied_figures(), &copied));
            let stored = world.findable();
            for game in &world.played {
                prop_assert!(stored.iter().any(|found| holds(found, game)), "lost {}", game.record());
            }
        }

        world.memory.database.is_refused.set(false);
        let fresh = world.memory.open("/never-seen", &[]);
        let shown = figures(|key| fresh.page.library.store.get(key));
        prop_assert!(is_no_lower(&shown, &world.copied_figures()));

        let elsewhere = Memory::default();
        elsewhere.elapsed.set(world.memory.elapsed.get());
        let (own, mut other) = (&mut world.elements[0], elsewhere.tab());
        // A best score that found no room in another tab is in the database.
        own.send(Command::Recover);
        let (standing, export) = (own.standing(), own.export());
        prop_assert_eq!(other.import(&export).added, standing.0.len());
        prop_assert_eq!(&other.standing(), &standing);
        let sorted = |export: &str| export.lines().map(String::from).collect::<BTreeSet<_>>();
        prop_assert_eq!(sorted(&other.export()), sorted(&export));
        prop_assert_eq!(own.import(&other.export()).known, standing.0.len());
        prop_assert_eq!(own.standing(), standing);
    }
}
