//! Replays, saves and board codes from elsewhere.

mod common;

use common::*;
use game_2048::controller::{Command, Effect};
use game_2048::saves::Origin;
use game_2048::{Direction, Game, Options};

fn boards(game: &Game) -> Vec<(Vec<u64>, u64)> {
    let mut game = game.clone();
    let at = |cursor| {
        game.seek(cursor);
        (cells(&game), game.score())
    };
    (0..=600).map(at).collect()
}

fn message(text: &str) -> String {
    Game::load(text, &Options::default()).unwrap_err().message()
}

#[test]
fn each_kind_of_import_opens_or_is_named() {
    for case in json_lines(include_str!("cases/imports.jsonl")) {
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
    let game = load(include_str!("golden/listed.txt"));
    assert_eq!(
        (game.board().to_string(), game.score()),
        ("2 2 . . / 4 . . . / . . . 2 / . . . .".into(), 4)
    );
    assert_eq!(game.record(), include_str!("golden/listed.txt").trim());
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
    let mut player = Memory::default().tab();
    player.send(Command::ImportFile { text, latin1 });
    assert_eq!(boards(&player.game()), boards(&game));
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

#[test]
fn an_imported_replay_stays_as_it_came_and_is_exported_and_sets_no_best() {
    let (storage, game) = (Memory::default(), cycle(fresh(4, "kept"), 60));
    let mut player = storage.tab();
    for text in [current_replay(&game), current_replay(&game) + "\n"] {
        player.send(Command::Import { text });
    }
    assert_eq!(player.view().replay.as_ref().unwrap().length, 60);
    let [start, _, link] = player.links();
    assert_eq!(start, "");
    assert_eq!(boards(&Memory::default().open(&link, &[]).game()), boards(&game));

    player.send(Command::PlayOn);
    let played_on = player.play(20);
    assert_eq!(boards(&played_on)[..=60], boards(&game)[..=60]);
    assert_eq!((storage.tab().game(), player.view().best), (played_on.clone(), 0));
    let mut other = Memory::default().tab();
    assert_eq!(other.import(&player.export()).added, 2);
    let rows = other.past_games();
    assert!(rows.iter().all(|row| row.origin == Origin::Replay) && other.counted() == 0);
    let key = rows.into_iter().find(|row| row.opens_as_replay).unwrap().key;
    other.send(Command::Watch { key });
    assert_eq!(boards(&other.game()), boards(&game));
    other.send(Command::PlayOn);
    assert_ne!(other.play(20).board(), played_on.board());
}

#[test]
fn a_finished_replay_is_not_copied_to_play_on() {
    let mut player = Memory::default().tab();
    player.send(Command::Import { text: current_replay(&cycle(fresh(3, "over"), 999)) });
    assert!(player.send(Command::PlayOn).view.replay.is_some());
    assert_eq!(player.past_games().len(), 1);
}

#[test]
fn play_from_the_middle_gets_fresh_tiles() {
    let game = cycle(fresh(4, "middle"), 60);
    let mut opened = load(&current_replay(&game));
    opened.seek(20);
    let mut seeded = opened.clone();
    for &direction in &game.history()[20..40] {
        seeded.slide(direction);
        opened.redo();
    }
    assert_eq!(cells(&opened), boards(&game)[40].0);
    assert_ne!(cells(&seeded), cells(&opened));
    assert_eq!(load(&seeded.record()), seeded);
}

#[test]
fn an_authors_replay_has_its_captions_and_its_own_times() {
    let game = cycle(Game::new(8, &Options::seeded("times")).unwrap(), 400);
    let text = current_replay(&game);
    let attributes = [("replay", &*text), ("at", "5"), ("data-move", "5"), ("clock", "")];
    let mut board = Memory::default().open("/", &attributes);
    assert!(board.errors().is_empty());
    assert_eq!(board.view().captions.as_ref().unwrap().shown, Some(0));
    assert_eq!(board.view().clock.as_ref().unwrap().time, Some(4 * 262));
    board.slide(Direction::Right);
    assert_eq!(board.view().clock.as_ref().unwrap().time, Some(5 * 262));

    let made = boards(&game).iter().position(|(cells, _)| cells.contains(&512)).unwrap() as u64;
    let Effect::ShowSplits { splits } = &board.send(Command::Splits).effects[0] else { panic!() };
    assert_eq!((splits[0].tile, splits[0].time), (512, Some((made - 1) * 262)));
}
