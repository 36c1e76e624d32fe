//! Imports, links and the cap: the player's own games come first, and what is reported is true.

mod common;

use common::*;
use game_2048::controller::{Command, Effect, GameOptions};
use game_2048::saves::{CAP, Imported, Notice, Summary};
use game_2048::{Cause, Game};

fn import(element: &mut Element, text: &str) -> Imported {
    match &element.send(Command::Import { text: text.into() }).effects[0] {
        Effect::ShowPastGames { imported, .. } => imported.clone().unwrap(),
        other => panic!("{other:?}"),
    }
}

fn added(added: usize) -> Imported {
    Imported { added, ..Imported::default() }
}

fn weight(memory: &Memory) -> usize {
    memory.contents().iter().map(|(key, value)| key.len() + value.len()).sum()
}

/// A finished game that takes 9,000 characters, by its seed.
fn bulky(number: usize) -> Game {
    cycle(fresh(3, &format!("{number}{}", "?".repeat(3000))), 999)
}

fn export_of(games: impl Iterator<Item = Game>) -> String {
    let line = |game: Game| {
        let (size, score, over) = (game.board().size(), game.score(), game.is_over());
        let summary =
            Summary { ranked: true, size, score, over, time: NOW + DAY, ..Summary::default() };
        format!("game {}\n", summary.write(&game))
    };
    format!("game-2048-export 1\n{}best:4 999999\nend\n", games.map(line).collect::<String>())
}

/// A player with two finished games and one that is not.
fn veteran(memory: &Memory) -> (Element, Vec<Game>) {
    let mut element = memory.tab();
    let games = [9999, 9999, 20].map(|moves| (element.play(moves), element.new_game()).0);
    (element, games.into())
}

#[test]
fn a_huge_import_takes_what_fits_and_never_evicts_what_was_played_here() {
    let memory = Memory::default();
    let (mut element, own) = veteran(&memory);
    let theirs = || (0..6300).map(|number| cycle(fresh(4, &number.to_string()), 9999));
    let report = import(&mut element, &export_of(theirs()));
    assert!(report.no_room > 0 && report.added + report.no_room == 6300);
    assert_eq!(memory.games().len(), 4 + report.added);
    assert!(memory.games().contains(&theirs().max_by_key(Game::score).unwrap()));

    let mut has_evicted = false;
    for _ in 0..3 {
        element.play(200);
        has_evicted |=
            element.new_game().effects.contains(&Effect::Tell { notice: Notice::Evicted });
    }
    let stored = memory.games();
    assert!(has_evicted && own.iter().all(|game| stored.contains(game)) && weight(&memory) <= CAP);
}

#[test]
fn long_links_are_refused_once_they_do_not_fit_and_go_first_after_that() {
    let memory = Memory::default();
    let (_, own) = veteran(&memory);
    let refusal = (0..200).find_map(|number| {
        let mut element = memory.open(&format!("/#game-2048={}", bulky(number).record()), &[]);
        element.try_send(Command::PlayOn).err()
    });
    assert_eq!(refusal.unwrap().cause, Cause::NoRoom);
    let mut element = memory.tab();
    element.new_game();
    element.play(50);
    let stored = memory.games();
    assert!(own.iter().all(|game| stored.contains(game)) && weight(&memory) <= CAP);
}

#[test]
fn a_refused_seed_of_any_length_takes_no_room() {
    let (memory, seed) = (Memory::default(), "x".repeat(1_000_000));
    let (_, own) = veteran(&memory);
    let open = || memory.open(&format!("/?seed={seed}"), &[("seed", &seed)]);
    assert_eq!(open().errors(), ["bad-seed"]);
    let played = open().play(5);
    assert_eq!(open().game(), played);
    assert!(weight(&memory) < 2000 && own.iter().all(|game| memory.games().contains(game)));
}

#[test]
fn a_long_slot_name_that_is_already_stored_still_resumes() {
    let (memory, save) = (Memory::default(), "s".repeat(30_000));
    let game = memory.tab().play(5);
    memory.set(&format!("slot:={save}|"), &memory.get("slot:/?#0|").unwrap());
    assert_eq!(memory.open("/", &[("save", &save)]).game(), game);
}

#[test]
fn junk_in_an_export_is_named_or_kept_within_the_cap() {
    let memory = Memory::default();
    let (mut element, own) = veteran(&memory);
    let keys = memory.keys();
    let junk: String = (10..50_010).map(|number| format!("best:{number} 1\n")).collect();
    let report = import(&mut element, &format!("game-2048-export 1\n{junk}end"));
    assert_eq!((report.damaged_lines.len(), memory.keys()), (50_000, keys));

    let junk: String = (0..200).map(|n| format!("aside {n}{}\n", "x".repeat(9000))).collect();
    import(&mut element, &format!("game-2048-export 1\n{junk}end"));
    for number in 0..3 {
        let seed = Some(bulky(number).seed().into());
        element.send(Command::NewGame { options: GameOptions { seed, ..Default::default() } });
        element.play(1);
    }
    assert!(own.iter().all(|game| memory.games().contains(game)) && weight(&memory) <= CAP);
}

#[test]
fn an_import_counts_what_it_added() {
    let memory = Memory::default();
    let (mut element, own) = veteran(&memory);
    element.send(Command::GoBack);
    let export = element.export();
    element.play(5);
    assert_eq!(import(&mut element, &export), Imported { known: 3, ..added(0) });

    let other = Memory::default();
    other.is_full.set(true);
    let report = import(&mut other.tab(), &export);
    assert_eq!((report.added, report.no_room), (0, 3));
    other.is_full.set(false);
    assert_eq!(import(&mut other.tab(), &export), added(3));
    assert_eq!(import(&mut other.tab(), &export), Imported { known: 3, ..added(0) });
    assert!(own.iter().all(|game| other.games().contains(game)));
    assert_eq!(other.tab().view().best, element.view().best);
}

#[test]
fn an_export_imports_however_it_was_saved_and_names_what_is_damaged() {
    let export = veteran(&Memory::default()).0.export();
    let damaged = |text: &str| text.replacen("g48v1", "g48v1A", 1);
    for (text, report) in [
        (format!("\u{feff}{}", export.replace('\n', "\r\n")), added(3)),
        (export.replace('\n', "\r"), added(3)),
        (format!("My games:\n\n{export}\nSent from my phone"), added(3)),
        (damaged(&export), Imported { damaged_lines: vec![2], ..added(2) }),
        (
            damaged(&format!("Hi\n{export}")).replace('\n', "\r\n"),
            Imported { damaged_lines: vec![3], ..added(2) },
        ),
        (export.replace("\nend", ""), Imported { is_cut_off: true, ..added(3) }),
    ] {
        assert_eq!(import(&mut Memory::default().tab(), &text), report, "{text}");
    }
    let text = export.replacen("export 1", "export 9", 1);
    let refusal = Memory::default().tab().try_send(Command::Import { text }).unwrap_err();
    assert_eq!(refusal.cause, Cause::NewerVersion);
}

#[test]
fn evicted_games_belong_to_the_page_and_their_export_imports() {
    let memory = Memory::default();
    let mut boards = memory.visit("/", &[&[], &[]]);
    let seeds: Vec<String> = (0..240).map(|number| bulky(number).seed().into()).collect();
    for seed in &seeds {
        let options = GameOptions { seed: Some(seed.clone()), ..Default::default() };
        boards[0].send(Command::NewGame { options });
        boards[0].play(1);
    }
    boards[0].send(Command::Park);
    let export = boards[1].export();
    assert!(export.len() > 2_100_000 && weight(&memory) <= CAP);
    let report = import(&mut Memory::default().tab(), &export);
    assert!(report.added > 100 && report.added + report.no_room == seeds.len());
}

#[test]
fn not_saving_is_shown_for_as_long_as_it_is_true() {
    let memory = Memory::default();
    let mut element = memory.open("/", &[("size", "8")]);
    memory.is_full.set(true);
    let game = element.play(100);
    assert!(element.view().unsaved);
    memory.is_full.set(false);
    assert!(!element.follow().view.unsaved);
    assert_eq!(memory.games(), [game]);
}

#[test]
fn a_write_that_waited_never_replaces_what_another_tab_has_saved_since() {
    let memory = Memory::default();
    let mut frozen = memory.tab();
    memory.is_full.set(true);
    frozen.play(5);
    memory.is_full.set(false);
    let theirs = memory.tab().play(9);
    let ours = frozen.play(1);
    assert!(memory.games().contains(&theirs) && memory.games().contains(&ours));
}
