//! Other programs' games on a board, and the files that Import is given.

use crate::common::*;
use game_2048::{Cause, Direction, Game, Options};
use game_2048_app::saves::Origin;
use game_2048_app::{Command, Effect, file_encoding};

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

#[test]
fn a_file_is_judged_by_its_start() {
    let as_utf8 = |latin1: &str| {
        let bytes: Vec<_> = latin1.chars().map(|character| character as u8).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let game = cycle(fresh(4, "file"), 90);
    let (replay, export) = (current_replay(&game), Memory::default().tab().export());
    for (start, bytes, expected) in [
        (as_utf8(&replay), 300, Ok("latin1")),
        (replay + "\u{fffd}", 40_000, Ok("utf-8")),
        (as_utf8(&old_replay(&game)), 100, Ok("latin1")),
        (as_utf8("José's game:\n2 2 . / . 4 . / . . 8"), 50, Ok("utf-8")),
        (format!("\0{export}"), 190_000_000, Ok("utf-8")),
        (as_utf8("\0\0\0 ftypisom\0\0\u{2}\0"), 190_000_000, Err(Cause::NotAGame)),
        ("date,price\n".repeat(100), 190_000_000, Err(Cause::TextTooLong)),
    ] {
        assert_eq!(file_encoding(&start, bytes), expected, "{start:?}");
    }
}
