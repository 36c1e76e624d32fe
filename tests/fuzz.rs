//! Seeded mutation fuzzing of every parser. `FUZZ_ROUNDS=5000000` makes it a long run.

mod common;

use common::*;
use fastrand::Rng;
use game_2048::controller::Command;
use game_2048::{Cause, Direction, Game, Options};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PIECES: [&str; 24] = [
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    "|",
    "/",
    "\n",
    "\t",
    ":",
    ".",
    "%",
    "%25",
    "null",
    "--",
    "，",
    "🎲",
    "g48v1",
    "#game-2048=",
    "1,024",
    "99999999999999999999",
    "___________",
    "\nend",
];

fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(8000, |rounds| rounds.parse().unwrap())
}

fn mutate(rng: &mut Rng, text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..3).pow(rng.u32(1..5)));
        let piece = match rng.u8(..4) {
            0 => vec![],
            1 => bytes[start..end].repeat(rng.usize(2..5)),
            2 => rng.choice(PIECES).unwrap().into(),
            _ => (start..end).map(|_| *rng.choice(ALPHABET).unwrap()).collect(),
        };
        bytes.splice(start..end, piece);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The envelope of `docs/formats.md`, so that a mutated body gets past the checksum.
fn seal(name_and_version: &str, body: &str) -> String {
    let (mut text, mut length) = (name_and_version.to_string(), body.len());
    while length >= 32 {
        text.push(ALPHABET[32 + length % 32].into());
        length /= 32;
    }
    text = format!("{text}{}{body}", char::from(ALPHABET[length]));
    let crc = crc32fast::hash(text.as_bytes());
    text.extend((0..7).map(|at| char::from(ALPHABET[(crc >> (5 * at) & 31) as usize])));
    text
}

fn body_of(sealed: &str) -> &str {
    let last_of_length =
        sealed[5..].bytes().position(|byte| ALPHABET[..32].contains(&byte)).unwrap();
    &sealed[6 + last_of_length..sealed.len() - 7]
}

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
    let mut cases = json_lines(include_str!("cases/positions.jsonl"));
    cases.extend(json_lines(include_str!("cases/pasted.jsonl")));
    cases.extend(json_lines(include_str!("cases/imports.jsonl")));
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
    records.resize(300, include_str!("golden/listed.txt").trim().into());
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
fn saves_and_exports_never_panic() {
    let mut player = Memory::default().tab();
    player.send(Command::Daily);
    player.play(20);
    player.links();
    let exports = [include_str!("golden/export.txt").to_string(), player.export()];
    let mut rng = Rng::with_seed(6);
    for round in 0..rounds() {
        let export = &exports[round / 2 % 2];
        let save = export[export.find("s48v").unwrap()..].lines().next().unwrap();
        let (summary, record) = save.split_at(save.find("g48v").unwrap());
        let storage = Memory::default();
        let text = match round % 2 {
            0 => mutate(&mut rng, save),
            _ => seal(&save[..5], &mutate(&mut rng, body_of(summary))) + record,
        };
        storage.set("days", &mutate(&mut rng, "20800-20810 20812-20812 2081200001"));
        storage.set("slot:/?#0|", &text);
        storage.set("streak", &mutate(&mut rng, "2081200001"));
        let mut element = storage.tab();
        let _ = element.try_send(Command::Import { text: mutate(&mut rng, export) });
        element.past_games();
        // A save with right checksums may still hold a move that cannot be made.
        let _ = element.try_send(Command::Daily);
        element.play(1);
        let report = Memory::default().tab().import(&element.export());
        assert!(report.damaged_lines.is_empty(), "{text:?}");
    }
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

#[test]
fn a_damaged_counter_does_not_spoil_the_export() {
    let storage = Memory::default();
    storage.set("best:4", "99999999999999999999");
    assert_eq!(storage.session().library().best(4, false), 0);
    assert_eq!(storage.tab().export(), "game-2048-export 2\nend\n");
}
