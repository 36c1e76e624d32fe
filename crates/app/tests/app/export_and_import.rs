//! An export imports whole, however it has travelled, and what is reported is true.

use crate::common::*;
use game_2048::GameOptions;
use game_2048::{Cause, Share};
use game_2048_app::saves::Imported;
use game_2048_app::{Command, Effect};

fn added(added: usize) -> Imported {
    Imported { added, ..Imported::default() }
}

/// A player with two finished games, a streak, and a game that is not finished.
fn veteran() -> Element {
    let mut element = Memory::default().tab();
    for _ in 0..2 {
        element.play(9999);
        element.new_game();
    }
    element.send(Command::Daily);
    element.play(20);
    element
}

fn wrapped(text: &str, width: usize, front: &str) -> String {
    let lines = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    lines.map(|line| format!("{front}{}\r\n", str::from_utf8(line).unwrap())).collect()
}

fn as_mail_leaves_it(export: &str) -> [String; 9] {
    [
        format!("\u{feff}{}", export.replace('\n', "\r\n")),
        export.replace('\n', "\r"),
        format!(
            "My games, at the end of a long week:\n\n{export}\nSent from my phone\nbest:4 99999\nend"
        ),
        wrapped(export, 72, ""),
        wrapped(export, 7, "> > "),
        wrapped(export, 75, "").replace("\r\n", "=\r\n"),
        export.replace(' ', "\u{a0}"),
        export.replace('\n', " "),
        export.split_once('\n').unwrap().1.into(),
    ]
}

#[test]
fn an_export_imports_however_mail_has_left_it() {
    let mut own = veteran();
    for text in as_mail_leaves_it(&own.export()) {
        let mut other = Memory::default().tab();
        assert_eq!(other.import(&text), added(3), "{text}");
        assert_eq!(other.standing(), own.standing());
    }
}

#[test]
fn so_does_one_of_the_first_release() {
    for text in as_mail_leaves_it(include_str!("../../../../tests/golden/export.txt")) {
        let mut other = Memory::default().tab();
        assert_eq!(other.import(&text), added(2), "{text}");
        assert_eq!((other.view().best, other.view().streak.days), (212, 1));
    }
}

#[test]
fn exports_that_are_joined_import_as_each_would() {
    let (one, other) = (veteran().export(), include_str!("../../../../tests/golden/export.txt"));
    for joint in ["", "\nAnd from my old phone:\n"] {
        let text = format!("{}{joint}{other}{one}", one.trim_end());
        assert_eq!(Memory::default().tab().import(&text), Imported { known: 3, ..added(5) });
    }
}

#[test]
fn what_is_damaged_or_missing_is_named() {
    let export = veteran().export();
    let damaged = |text: &str| text.replacen("g48v1", "g48v1A", 1);
    let on_line = |line| Imported { damaged_lines: vec![line], ..added(2) };
    for (text, report) in [
        (damaged(&export), on_line(2)),
        (damaged(&format!("Hi\n{export}")).replace('\n', "\r\n"), on_line(3)),
        (wrapped(&damaged(&export), 40, "> "), on_line(2)),
        (damaged(&export).replace('\n', " "), on_line(1)),
        (export.replace("\nend", ""), Imported { is_cut_off: true, ..added(3) }),
        (
            export.replace("\nend", "") + &export,
            Imported { is_cut_off: true, known: 3, ..added(3) },
        ),
        (
            "game-2048-export 1\nbest:4 12\n3 tiles\nend".into(),
            Imported { damaged_lines: vec![2], ..added(0) },
        ),
        (
            "game-2048-export 1\nbest:9 12\nend".into(),
            Imported { damaged_lines: vec![2], ..added(0) },
        ),
    ] {
        assert_eq!(Memory::default().tab().import(&text), report, "{text}");
    }
    let text = export.replacen("export 3", "export 4", 1);
    assert_eq!(
        Memory::default().tab().try_send(Command::Import { text }).unwrap_err().cause,
        Cause::NewerVersion
    );
}

#[test]
fn what_opens_one_game_refuses_an_export_of_several() {
    let export = veteran().export();
    for text in [
        &export,
        export.split_once('\n').unwrap().1,
        include_str!("../../../../tests/golden/export.txt"),
    ] {
        assert_eq!(refusal(text), Cause::IsExport);
    }
}

#[test]
fn an_unreadable_save_goes_out_and_in_as_it_is() {
    let (memory, other) = (Memory::default(), Memory::default());
    memory.set("slot:/?#0|", "damaged\nsave 汉");
    let mut element = other.tab();
    assert_eq!(element.import(&wrapped(&memory.tab().export(), 9, "> ")), added(1));
    assert!(!element.past_games()[0].readable);
    assert_eq!(other.saves(), ["damaged\nsave 汉"]);
}

#[test]
fn no_number_of_games_is_too_many_to_keep_or_to_import() {
    let memory = Memory::default();
    let mut element = memory.tab();
    // Over 3,000,000 characters, in more than one batch and one page.
    for number in 0..1100 {
        let seed = Some(format!("{number}{}", "?".repeat(1000)));
        element.send(Command::NewGame { options: GameOptions { seed, size: Some(3), goal: None } });
        element.play(2);
        element.sync();
    }
    assert!(memory.contents().values().map(String::len).sum::<usize>() < 4000);
    let mut other = Memory::default().tab();
    assert_eq!(other.import(&element.export()), added(1100));
    assert_eq!(other.standing(), element.standing());
}

#[test]
fn a_played_challenge_counts_after_an_import_too() {
    let challenge = link_to(&cycle(fresh(4, "friend"), 30).share(Share::Start, None));
    let mut element = Memory::default().open(&challenge, &[]);
    assert_eq!(element.counted(), 0);
    element.play(5);
    let mut other = Memory::default().tab();
    other.import(&element.export());
    assert_eq!((element.counted(), other.counted()), (1, 1));
}

#[test]
fn a_game_that_is_played_on_elsewhere_and_brought_back_is_one_game() {
    let home = Memory::default();
    let (mut here, mut there) = (home.tab(), Memory::default().tab());
    here.play(20);
    let old = here.export();
    there.import(&old);
    there.resume_first();
    // The moves no longer show that it is the same game.
    (0..5).for_each(|_| _ = there.send(Command::Undo));
    there.slide(game_2048::Direction::Left);
    let furthest = there.play(30);

    assert_eq!(here.import(&there.export()), Imported { updated: 1, ..added(0) });
    assert_eq!(here.import(&old), Imported { known: 1, ..added(0) });
    assert_eq!((here.game(), here.counted()), (furthest.clone(), 1));
    assert_eq!(home.tab().game(), furthest);
}

#[test]
fn a_game_that_is_played_on_in_both_places_is_two_however_often_they_swap() {
    let (mut here, mut there) = (Memory::default().tab(), Memory::default().tab());
    here.play(20);
    there.import(&here.export());
    there.resume_first();
    for _ in 0..3 {
        here.play(3);
        there.play(5);
        there.import(&here.export());
        here.import(&there.export());
        assert_eq!((here.past_games().len(), here.standing()), (2, there.standing()));
    }
}

#[test]
fn a_database_that_is_full_or_refused_is_owned_up_to() {
    let export = veteran().export();
    let memory = Memory::default();
    let mut element = memory.tab();
    memory.database.is_full.set(true);
    assert_eq!(element.import(&export), Imported { lasts_for_visit: true, ..added(3) });
    assert_eq!(Memory::default().tab().import(&element.export()), added(3));
    memory.database.is_full.set(false);
    element.sync();
    assert_eq!(memory.tab().past_games().len(), 3);

    memory.database.is_refused.set(true);
    let effects = &element.send(Command::PastGames).effects;
    assert!(matches!(effects[0], Effect::ShowPastGames { is_partial: true, .. }));
    assert!(element.export_part(None).is_partial);
}
