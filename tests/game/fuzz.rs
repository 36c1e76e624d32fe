//! Seeded mutation fuzzing of every reader of games.

use crate::common::*;
use fastrand::Rng;
use game_2048::{Cause, Direction, Game, Options};

/// Whatever opens must play, and save again. Returns whether it opened.
fn check(text: &str) -> bool {
    let Ok(mut game) = Game::load(text, &Options::default()) else { return false };
    for direction in Direction::ALL {
        game.slide(direction);
    }
    assert_eq!(load(&game.record()), game, "{text:?}");
    true
}

#[test]
fn typed_text_never_panics() {
    let mut cases = json_lines(include_str!("../cases/positions.jsonl"));
    cases.extend(json_lines(include_str!("../cases/pasted.jsonl")));
    cases.extend(json_lines(include_str!("../cases/imports.jsonl")));
    let mut rng = Rng::with_seed(4);
    let opened = (0..rounds()).filter(|round| {
        check(&mutate(&mut rng, cases[round % cases.len()]["text"].as_str().unwrap()))
    });
    assert!(opened.count() > rounds() / 50);
}

#[test]
fn records_never_panic_even_with_a_right_checksum() {
    let mut rng = Rng::with_seed(5);
    let mut records: Vec<_> = (0..200).map(|_| random_game(&mut rng).record()).collect();
    records.resize(240, PUZZLE_RECORD.into());
    records.resize(300, include_str!("../golden/listed.txt").trim().into());
    let mut opened = 0;
    for record in records.iter().cycle().take(rounds()) {
        check(&mutate(&mut rng, &format!("#game-2048={record}")));
        opened += usize::from(check(&seal("g48v1", &mutate(&mut rng, body_of(record)))));
    }
    assert!(opened > rounds() / 50);
}

#[test]
fn other_programs_replays_never_panic() {
    let games = [3, 4].map(|size| cycle(fresh(size, "fuzz"), 8));
    let replays: Vec<_> =
        games.iter().flat_map(|game| [current_replay(game), old_replay(game)]).collect();
    let mut rng = Rng::with_seed(7);
    let opened =
        replays.iter().cycle().take(rounds()).filter(|text| check(&mutate(&mut rng, text)));
    assert!(opened.count() > rounds() / 50);
}

#[test]
fn records_at_the_edges_of_the_format() {
    // Flags, size, goal, seed, [snapshot, score, moves], number of moves, number undone.
    assert_eq!(refusal(&seal("g48v1", "AELAhpoPA")), Cause::TooManyMoves);
    assert_eq!(refusal(&seal("g48v1", "AJLAAA")), Cause::Damaged);
    assert_eq!(refusal(&seal("g48v1", "CDLAAAAAAAAAAAAAA")), Cause::Damaged);
    let highest = "__________H";
    assert!(check(&seal("g48v1", &format!("CDLABBAAAAAAA{highest}{highest}AA"))));
}
