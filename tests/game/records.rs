//! Records and the links that carry them.

use crate::common::*;
use game_2048::{Cause, Direction, Game, MAX_TEXT, Options, Share};

#[test]
fn golden_games_play_and_load_as_they_always_have() {
    for golden in json_lines(include_str!("../golden/games.jsonl")) {
        let options = Options::seeded(golden["seed"].as_str().unwrap());
        let mut game = match golden["position"].as_str() {
            Some(position) => Game::load(position, &options),
            None => Game::new(golden["size"].as_u64().unwrap() as usize, &options),
        }
        .unwrap();
        for letter in golden["moves"].as_str().unwrap().chars() {
            game.slide(Direction::ALL["urdl".find(letter).unwrap()]).unwrap();
        }
        for _ in 0..golden["undone"].as_u64().unwrap() {
            game.undo();
        }
        assert_eq!(cells(&game), numbers(&golden["cells"]));
        assert_eq!(golden["score"], game.score());
        assert_eq!(golden["record"], game.record());
        assert_eq!(load(golden["record"].as_str().unwrap()), game);
    }
}

#[test]
fn records_round_trip_and_are_url_safe() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..400 {
        let game = random_game(&mut rng);
        let record = game.record();
        assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        assert_eq!(load(&record), game);
    }
}

#[test]
fn a_move_takes_two_bits() {
    let game = cycle(fresh(8, "size"), 30_000);
    assert!(game.moves() == 30_000 && game.record().len() < 10_050);
}

#[test]
fn links_carry_the_start_or_the_position_without_the_moves() {
    let game = cycle(fresh(4, "share"), 40);
    let start = load(&game.share(Share::Start, Some("board")));
    assert_eq!((start.board(), start.can_redo()), (fresh(4, "share").board(), false));
    let position = load(&game.share(Share::Position, None));
    assert_eq!(
        (position.score(), position.moves(), position.can_undo()),
        (game.score(), 40, false)
    );
    assert_eq!(cycle(position, 60).board(), cycle(game, 60).board());
}

#[test]
fn every_cut_and_every_altered_character_is_refused() {
    let record = cycle(fresh(4, "cut"), 60).record();
    for end in 0..record.len() {
        assert_eq!(
            refusal(&format!("https://a.example/#game-2048={}", &record[..end])),
            Cause::CutOff
        );
        for replacement in ["", "A", "z", "-", "7", "AB", "!"] {
            let altered = format!("{}{replacement}{}", &record[..end], &record[end + 1..]);
            assert!(
                altered == record || Game::load(&altered, &Options::default()).is_err(),
                "{altered}"
            );
        }
    }
    assert_eq!(refusal(&format!("{record}A")), Cause::Damaged);
    assert_eq!(refusal(&record.replacen("cut", "cat", 1)), Cause::Damaged);
    assert_eq!(refusal(&record.replacen("v1", "v9", 1)), Cause::NewerVersion);
}

#[test]
fn links_survive_mail_and_chat() {
    let game = cycle(fresh(4, "mail_-"), 100);
    let link = format!("https://blog.example/g48v2/?p=1#game-2048={}", game.record());
    let encoded: String = link.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let wrapped = |width, joint: &str| {
        link.as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(joint)
    };
    let mut texts = vec![
        format!("{link}."),
        format!("(see {link})"),
        format!("<{link}>"),
        format!("[my game]({link}), can you beat it?"),
        format!("{link} beat this"),
        format!("看这个{link}。"),
        link.replace('_', "\\_"),
        link.replace('=', "=3D"),
        encoded.replace('%', "%25"),
        encoded,
    ];
    for width in [1, 7, 43, 72] {
        texts.extend(
            ["\n", "\r\n> ", "=\r\n", "%0A", "\u{200b}"].map(|joint| wrapped(width, joint)),
        );
    }
    for text in texts {
        assert_eq!(load(&text), game);
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    assert_eq!(refusal(&"2".repeat(MAX_TEXT + 1)), Cause::TextTooLong);
}

#[test]
fn a_golden_challenge_link_keeps_its_score_and_its_board_tag() {
    let mut game = fresh(4, "demo");
    for direction in [Direction::Right, Direction::Down, Direction::Down, Direction::Left] {
        game.slide(direction);
    }
    let link = "g48v1PMELEdemoI74taAALJbHOSC";
    assert_eq!(game.score(), 8);
    assert_eq!(game.share(Share::Start, Some("0|size=4")), link);
    assert_eq!(load(link).share(Share::Replay, Some("0|size=4")), link);
}

#[test]
fn only_a_challenge_from_an_assisted_game_needs_version_2() {
    let mut game = cycle(fresh(4, "demo"), 9);
    game.undo();
    assert!(game.record().starts_with("g48v1"));
    let link = game.share(Share::Start, None);
    assert_eq!(link, "g48v2LUELEdemoUAAbEJMTZB");
    assert_eq!(load(&link).record(), link);
}
