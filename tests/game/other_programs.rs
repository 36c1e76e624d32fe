//! Replays, saves and board codes from elsewhere.

use crate::common::*;
use game_2048::{Game, Options};

fn message(text: &str) -> String {
    Game::load(text, &Options::default()).unwrap_err().message()
}

#[test]
fn each_kind_of_import_opens_or_is_named() {
    for case in json_lines(include_str!("../cases/imports.jsonl")) {
        match Game::load(case["text"].as_str().unwrap(), &Options::default()) {
            Ok(game) => {
                assert!(case["cells"].is_array(), "{case}");
                assert_eq!(cells(&game), numbers(&case["cells"]), "{case}");
                assert_eq!(game.score(), case["score"].as_u64().unwrap_or(0), "{case}");
            }
            Err(error) => {
                assert_eq!(case["code"], error.code(), "{case}");
                assert!(error.message().contains(case["names"].as_str().unwrap()), "{error}");
            }
        }
    }
}

#[test]
fn a_replay_has_every_board_of_its_game_and_so_has_its_record() {
    for (size, seed) in (3..=8).flat_map(|size| ["a", "b", "c"].map(|seed| (size, seed))) {
        let game = cycle(fresh(size, seed), 600);
        let old = (size <= 4).then(|| old_replay(&game));
        for text in [current_replay(&game)].into_iter().chain(old) {
            let opened = load(&text);
            assert_eq!(boards(&opened), boards(&game), "{text}");
            assert!(opened.record().starts_with("g48v3"));
            assert_eq!(load(&opened.record()), opened);
        }
    }
}

#[test]
fn a_record_with_listed_tiles_is_kept_for_ever() {
    let game = load(include_str!("../golden/listed.txt"));
    assert_eq!(
        (game.board().to_string(), game.score()),
        ("2 2 . . / 4 . . . / . . . 2 / . . . .".into(), 4)
    );
    assert_eq!(game.record(), include_str!("../golden/listed.txt").trim());
}

#[test]
fn a_replay_opens_as_it_is_pasted_or_saved() {
    let game = cycle(fresh(4, "pasted"), 90);
    for text in [current_replay(&game), old_replay(&game)] {
        let characters: Vec<_> = text.chars().collect();
        let wrapped: Vec<String> = characters.chunks(30).map(String::from_iter).collect();
        for form in [
            format!("\u{feff}{text}\r\n"),
            format!("\"{text}\""),
            format!("My best game:\n```\n{text}\n```\nWhat went wrong?"),
            wrapped.join("\r\n"),
            wrapped.join("\n\n"),
            format!("{text}\n\nnice game"),
        ] {
            assert_eq!(boards(&load(&form)), boards(&game), "{form}");
        }
    }
    let latin1 = current_replay(&game);
    for form in
        [format!("replay_2026.txt\n\n{latin1}"), format!("See ({latin1})."), format!("{latin1} gg")]
    {
        assert_eq!(boards(&load(&form)), boards(&game), "{form}");
    }
    assert_eq!(cells(&load("replay_1 final board\n2 2 .\n. 4 .\n. . 8"))[8], 8);
    let bytes: Vec<_> = latin1.chars().map(|character| character as u8).collect();
    let text = String::from_utf8_lossy(&bytes).into_owned();
    assert!(message(&text).contains("Open the original file"));
    assert!(game_2048::format::is_latin1_replay(&text));
    assert!(!game_2048::format::is_latin1_replay(&latin1));
}

#[test]
fn damage_names_its_move() {
    let text: Vec<_> = current_replay(&cycle(fresh(3, "damage"), 12)).chars().collect();
    let with = |number: usize, entry: &str| {
        let start = "3x3-1_".len() + 3 * (number + 1);
        String::from_iter(&text[..start]) + entry + &String::from_iter(&text[start + 3..])
    };
    // A tile outside the board, a tile that is neither 2 nor 4, and a character of no digit.
    for entry in ["07M", "008", "0!0"] {
        assert!(message(&with(7, entry)).contains("move 7"), "{entry}");
    }
    assert!(message(&String::from_iter(&text[..text.len() - 1])).contains("move 12"));
    let old = old_replay(&cycle(fresh(4, "damage"), 30)).replacen('_', ":", 1);
    assert!(message(&(old + "ß")).contains("move 31"));
    // On a short last line, which is no sentence to pass over.
    let wrapped = String::from_iter(&text[..text.len() - 3]) + "\n008";
    assert!(message(&wrapped).contains("move 12"));
    // Up changes nothing, and then a tile on a full cell.
    assert!(message("4x4-1_00000g00M").contains("move 1"));
    assert!(message("4x4-1_00000g002").contains("move 1"));
}
