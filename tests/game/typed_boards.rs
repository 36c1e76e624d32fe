//! Boards as people type and paste them.

use crate::common::*;
use game_2048::{Cause, Game, Options};

const CLEAN: [u64; 16] = [2, 4, 0, 0, 0, 8, 0, 0, 0, 0, 1024, 0, 16, 0, 0, 2];

#[test]
fn the_cases_give_their_board_or_name_their_fault() {
    let files = [include_str!("../cases/positions.jsonl"), include_str!("../cases/pasted.jsonl")];
    for case in files.into_iter().flat_map(json_lines) {
        let loaded = Game::load(case["text"].as_str().unwrap(), &Options::default());
        let Some(named) = case["errorNames"].as_str() else {
            let game = loaded.unwrap_or_else(|error| panic!("{case}: {error}"));
            assert_eq!(cells(&game), numbers(&case["cells"]), "{case}");
            assert_eq!(game.score(), case["score"].as_u64().unwrap_or(0), "{case}");
            continue;
        };
        let message = loaded.unwrap_err().to_string().to_lowercase();
        let wanted = named.replace("and where it stands", "in row 1, column 2");
        let wanted = wanted.trim_start_matches("that ").trim_start_matches("it ");
        assert!(message.contains(wanted), "{message}");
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
fn a_board_is_found_in_its_surroundings() {
    for text in [
        "int board[4][4] = {{2,4,0,0},{0,8,0,0},{0,0,1024,0},{16,0,0,2}};",
        "{{2,4,0,0},{0,8,0,0},{0,0,1024,0},{16,0,0,2}}\nScore: 12",
        "((2, 4, 0, 0), (0, 8, 0, 0), (0, 0, 1024, 0), (16, 0, 0, 2))",
        "best_move(3, [2,4,0,0,0,8,0,0,0,0,1024,0,16,0,0,2], depth=4)",
        "b1 = int32([2 4 0 0; 0 8 0 0; 0 0 1024 0; 16 0 0 2])",
        "2048\nScore: 9120\n2 4 . .\n. 8 . .\n. . 1024 .\n16 . . 2\n512",
        "2048\nMy game (best)\nplay(2,4,0,0,0,8,0,0,0,0,1024,0,16,0,0,2)",
        "0\n,,,\n2,4,,\n,8,,\n,,1024,\n16,,,2\n,,,\n,,,",
        "> **2** 4 __ __\n> __ 8 __ __\n> __ __ <1,024> __\n> 16 __ __ 2*",
        "| a | b | c | d |\n|:-:|:-:|:-:|:-:|\n|2|4| | |\n| |8| | |\n| | |1024| |\n|16| | |2|",
        "2e+00 4.e+00 0 0\n0 8.000000E+00 0 0\n0 0 1.02400e+3 0\n1.6e+01 0 0 2",
        "2\t4\t\t\t\n\t8\t\t\t\n\t\t1024\t\t\n16\t\t\t2\t\n",
        "2\t4\t\t\t\t\r\n\t8\t\t\t\t\r\n\t\t1024\t\t\t\r\n16\t\t\t2\t\t",
        "`1200030000A04001`\n",
        "Try [this](https://2048verse.com/p/1200030000a04001), or 2048verse.com/p/1200030000a04001.",
        "best so far [10040a0000300021] at step 7",
    ] {
        assert_eq!(cells(&load(text)), CLEAN, "{text}");
    }
}

#[test]
fn a_square_that_is_too_large_is_named_by_its_size() {
    for size in [9, 10, 16] {
        let text = format!("2{}\n", " 0".repeat(size - 1)).repeat(size);
        let error = Game::load(&text, &Options::default()).unwrap_err();
        assert_eq!(error.cause, Cause::BadSize);
        assert!(error.to_string().contains(&size.to_string()), "{error}");
    }
}

#[test]
fn a_code_is_ranks_unless_it_could_be_tiles() {
    assert_eq!(cells(&load("12a04003h")), [2, 4, 1024, 0, 16, 0, 0, 8, 131_072]);
    assert_eq!(cells(&load("2048verse.com/p/200040000")), [4, 0, 0, 0, 16, 0, 0, 0, 0]);
    assert_eq!(refusal("200040000"), Cause::TilesOrRanks);
    assert_eq!(refusal("[2200040000000008]"), Cause::TilesOrRanks);
}

#[test]
fn surroundings_never_hide_a_fault_or_a_second_reading() {
    for (text, cause) in [
        (",,\n2,4,8\n,2,\n,,", Cause::SpareRows),
        ("2 . .\n. . .\n. . 4\nafter left\n2 . .\n. . .\n4 . 2", Cause::SeveralBoards),
        ("f([2,0,0,0,0,0,0,0,4], [2,0,0,0,0,0,4,0,2])", Cause::SeveralBoards),
        ("2048verse.com/p/120000000 2048verse.com/p/130000000", Cause::SeveralBoards),
        ("2048,,\n2,4,8\n,2,\n,,2", Cause::BadShape),
        ("2 4 8\n2 . .\n. . 4\n2 2", Cause::RowLength),
        ("2 4 8 __\n2 4 __ 8\n2 __ 4 8\n__ __ __", Cause::RowLength),
        ("[2,\n2,0,0,0,0,0,0,0,4]", Cause::BadSize),
        ("f2([[1,2,3],[0,0,0],[0,0,1]])", Cause::BadTile),
        ("2048\n,,\n,3,\n,,", Cause::BadTile),
        ("2.5e+00 0 0 / 0 0 0 / 0 0 2", Cause::BadTile),
        ("2e-01 0 0 / 0 0 0 / 0 0 2", Cause::BadTile),
        ("1.638e+04 0 0 / 0 0 0 / 0 0 2", Cause::BadTile),
        ("1_6 0 0 / 0 0 0 / 0 0 2", Cause::BadTile),
    ] {
        assert_eq!(refusal(text), cause, "{text}");
    }
}

#[test]
fn text_that_is_no_board_is_called_that() {
    for text in [
        "2048",
        "2026-12-25 10:30",
        "3.14 2.71",
        ",2,",
        "wonderful",
        "Order 123456789 has shipped",
        "https://example.com/p/1200030000a04001",
        "1200030000a0400",
        // These do not say which corner they start from.
        r#"["1200030000a04001"]"#,
        // TDL2048 keeps the high bits of its ranks after the bar.
        "[10040a0000300021|0001]",
    ] {
        assert_eq!(refusal(text), Cause::NotAGame, "{text}");
    }
}

#[test]
fn a_spreadsheets_empty_rows_are_rows() {
    assert_eq!(cells(&load("\t\t\n\t2\t\n\t\t\n")), [0, 0, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!(cells(&load(",,\n,2,\n,,")), [0, 0, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!(cells(&load("2048\n,,\n,2,\n,,")), [0, 0, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!(cells(&load(",,\n,,\n,,\n,2,")), [0, 0, 0, 0, 0, 0, 0, 2, 0]);
}

#[test]
fn what_is_wrong_or_ambiguous_is_never_guessed() {
    for (text, cause) in [
        ("2,4,,\n,8,,\n,,1024,", Cause::BadShape),
        ("2 2 2 2 2 / 2 2 2 / 2 2 2 2 / 2 2 2 2", Cause::RowLength),
        ("2 2 2 2 2, 2 2 2, 2 2 2 2, 2 2 2 2", Cause::RowLength),
        ("2 4 8 16 32 64 128 256 512 2", Cause::CellCount),
        ("2,2,0;0,0,4,0,0;0,0,0,0;0,0,0,8", Cause::RowLength),
        ("[2 2 0; 0 0 4 0 0; 0 0 0 0; 0 0 0 8]", Cause::RowLength),
        ("[2,2,0,\n0,0,4,0,0,\n0,0,0,0,\n0,0,0,8]", Cause::RowLength),
        ("2,4,8,\n0,0,0,0,\n0,0,0,0,\n0,0,0,2,", Cause::RowLength),
        ("2,4,8,0,0,0,0,0,", Cause::CellCount),
        ("[2,0,0] 4\n[0,0,0] 8\n[0,0,2] 16", Cause::RowLength),
        ("2 4 8\n2 . .\n. . 4\n16k 32k 64k", Cause::BadShape),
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
    let case = json_lines(include_str!("../cases/positions.jsonl"))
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
