mod common;

use common::*;
use game_2048::{Cause, Game, Options};

const CLEAN: [u64; 16] = [2, 4, 0, 0, 0, 8, 0, 0, 0, 0, 1024, 0, 16, 0, 0, 2];

#[test]
fn the_cases_give_their_board_or_name_their_fault() {
    for case in json_lines(include_str!("cases/positions.jsonl")) {
        let loaded = Game::load(case["text"].as_str().unwrap(), &Options::default());
        let Some(named) = case["errorNames"].as_str() else {
            let game = loaded.unwrap_or_else(|error| panic!("{case}: {error}"));
            assert_eq!(cells(&game), numbers(&case["cells"]), "{case}");
            assert_eq!(game.score(), case["score"].as_u64().unwrap_or(0), "{case}");
            continue;
        };
        let message = loaded.unwrap_err().to_string().to_lowercase();
        let wanted = named.replace("and where it stands", "in row 1, column 2");
        assert!(message.contains(&wanted), "{message}");
    }
}

#[test]
fn other_ways_to_write_a_board_give_the_same_board() {
    for text in [
        "2 4 x x/x 8 x x/x x 1024 x/16 x x 2",
        "Board: 2 4 _ _ / _ 8 _ _ / _ _ 1024 _ / 16 _ _ 2",
        "2 4 0 0; 0 8 0 0; 0 0 1024 0; 16 0 0 2",
        "2,4,0,0;0,8,0,0;0,0,1024,0;16,0,0,2",
        "2 4 0 0 | 0 8 0 0 | 0 0 1024 0 | 16 0 0 2",
        "2 4 0 0, 0 8 0 0, 0 0 1024 0, 16 0 0 2",
        "2,4,0,0,\n0,8,0,0,\n0,0,1024,0,\n16,0,0,2",
        "[\n2,\n4,\n0,\n0,\n0,\n8,\n0,\n0,\n0,\n0,\n1024,\n0,\n16,\n0,\n0,\n2\n]",
        "2,4,,,,8,,,,,1024,,16,,,2",
        "2,\t4,\t0,\t0\n0,\t8,\t0,\t0\n0,\t0,\t1024,\t0\n16,\t0,\t0,\t2",
        "sep=;\r\n\"2\";\"4\";\"\";\"\"\r\n;8;;\r\n;;\"1,024\";\r\n16;;;2\r\n",
        "A,B,C,D\n2.0,4.0,0.0,0.0\n0,8.00,0,0\n0,0,1.024,0\n16,0,0,2\n\nScore: 9120",
        "2 4 – –\r– 8 – –\r– – 1\u{202f}024 –\r16 – – 2",
        "```\n| 2 | 4 | | |\n|---|---|---|---|\n| | 8 | | |\n| | | 1024 | |\n| 16 | | | 2 |\n```",
        "┌──┬──┐\n│2│4│·│·│\n│·│8│·│·│\n│·│·│1024│·│\n│16│·│·│2│\n└──┴──┘",
        "[\n  [2, 4, null, null],\n  [0, 8, 0, 0],\n  [0, 0, 1024, 0],\n  [16, 0, 0, 2],\n]",
        "[2, 4, 0, 0,\n 0, 8, 0, 0,\n 0, 0, 1024, 0,\n 16, 0, 0, 2]",
        "[[   2.    4.    0.    0.]\n [0. 8. 0. 0.]\n [0. 0. 1024. 0.]\n [16. 0. 0. 2.]]",
        "2048 game of 2026/12/25\n2 4 . .\n. 8 . .\n. . 1024 .\n16 . . 2",
        "我的棋盘\n２　４　。　。\n。　８　。　。\n。　。　１０２４　。\n１６　。　。　２",
    ] {
        assert_eq!(cells(&load(text)), CLEAN, "{text}");
    }
}

#[test]
fn a_spreadsheets_empty_rows_are_rows() {
    assert_eq!(cells(&load("\t\t\n\t2\t\n\t\t\n")), [0, 0, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!(cells(&load(",,\n,2,\n,,")), [0, 0, 0, 0, 2, 0, 0, 0, 0]);
}

#[test]
fn what_is_wrong_or_ambiguous_is_never_guessed() {
    for (text, cause) in [
        ("2,4,,\n,8,,\n,,1024,", Cause::RowLength),
        ("2 2 2 2 2 / 2 2 2 / 2 2 2 2 / 2 2 2 2", Cause::RowLength),
        ("2 2 2 2 2, 2 2 2, 2 2 2 2, 2 2 2 2", Cause::RowLength),
        ("2 4 8 16 32 64 128 256 512 2", Cause::CellCount),
        ("2,2,0;0,0,4,0,0;0,0,0,0;0,0,0,8", Cause::RowLength),
        ("[2 2 0; 0 0 4 0 0; 0 0 0 0; 0 0 0 8]", Cause::RowLength),
        ("[2,2,0,\n0,0,4,0,0,\n0,0,0,0,\n0,0,0,8]", Cause::RowLength),
        ("2,4,8,\n0,0,0,0,\n0,0,0,0,\n0,0,0,2,", Cause::RowLength),
        ("2,4,8,0,0,0,0,0,", Cause::CellCount),
        ("[2,0,0] 4\n[0,0,0] 8\n[0,0,2] 16", Cause::RowLength),
        ("2 4 8\n2 . .\n. . 4\n16k 32k 64k", Cause::RowLength),
        ("2 2 2 2 2\n2 2 2\n2\n2\n2\n2\n2\n2\n2 2", Cause::BadSize),
        ("2 4 o o\n0 0 0 0\n0 0 0 0\n0 0 0 2", Cause::BadTile),
        ("2 4 o\n. . .\n. . .", Cause::BadTile),
        ("2 -4 . / . . . / . . .", Cause::BadTile),
        ("2 4.5 . / . . . / . . .", Cause::BadTile),
        ("1 2 4 / . . . / . . .", Cause::BadTile),
        ("2 99999999999999999999999 . / . . . / . . .", Cause::TileTooLarge),
        ("hello there", Cause::NotAGame),
        (r#"{"size":3,"cells":[2,0,0,0,0,0,0,0,0]}"#, Cause::BadSave),
    ] {
        assert_eq!(refusal(text), cause, "{text}");
    }
}

#[test]
fn a_save_of_the_original_opens_however_a_console_quoted_it() {
    let case = json_lines(include_str!("cases/positions.jsonl"))
        .into_iter()
        .find(|case| case["score"] == 9120);
    let quoted = case.unwrap()["text"].clone();
    let save = quoted.as_str().unwrap();
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(save).unwrap());
    for text in [quoted.to_string(), format!("gameState\t'{save}'"), pretty.unwrap()] {
        let game = load(&text);
        assert_eq!((cells(&game), game.score()), (CLEAN.to_vec(), 9120), "{text}");
    }
    assert_eq!(refusal(&save.replacen("null,", "", 1)), Cause::BadSave);
    assert_eq!(refusal(&save.replace("9120", "-1")), Cause::BadSave);
}
