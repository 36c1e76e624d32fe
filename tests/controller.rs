mod common;

use common::*;
use game_2048::controller::{Command, Effect, Event, GameOptions, Key};
use game_2048::{Cause, Direction};
use serde_json::Value;

/// Left wins and, whatever appears, ends the game.
const LAST_MOVE: &str = "128 128 8 / 16 32 64 / 8 16 32";

#[test]
fn released_pages_find_their_games_and_make_the_same_links() {
    for golden in [include_str!("golden/posts.json"), include_str!("golden/standalone.json")] {
        let golden: Value = serde_json::from_str(golden).unwrap();
        let memory = Memory::default();
        memory.restore(serde_json::from_value(golden["storage"].clone()).unwrap());
        for page in golden["pages"].as_array().unwrap() {
            let (url, boards) = (page["url"].as_str().unwrap(), page["boards"].as_array().unwrap());
            let query =
                url.split_once('?').map_or(String::new(), |(_, query)| query.replace('+', " "));
            let attributes: Vec<Vec<_>> = boards
                .iter()
                .map(|board| match board["attributes"].as_object() {
                    Some(own) => own.iter().map(|(k, v)| (&k[..], v.as_str().unwrap())).collect(),
                    None => {
                        query.split('&').map(|p| p.split_once('=').unwrap_or((p, ""))).collect()
                    }
                })
                .collect();
            let attributes: Vec<_> = attributes.iter().map(Vec::as_slice).collect();
            for (mut element, board) in memory.visit(url, &attributes).into_iter().zip(boards) {
                if board["attributes"]["save"] == "Off" {
                    continue;
                }
                assert_eq!(board["record"], element.game().record(), "{url}");
                assert_eq!(board["best"], element.state().best);
                let fragment = |link: &str| link[link.find('#').unwrap()..].to_string();
                assert_eq!(
                    element.links()[1..].iter().map(|link| fragment(link)).collect::<Vec<_>>(),
                    ["position", "replay"]
                        .map(|kind| fragment(board["links"][kind].as_str().unwrap()))
                );
            }
        }
    }
}

#[test]
fn links_point_to_the_page_without_how_the_reader_arrived() {
    for (url, attributes, front) in [
        ("/a?UTM_x=1&p=2&fbclid=3", &[][..], "https://blog.example/a?p=2#game-2048=g48v1"),
        ("/a?ref=x", &[], "https://blog.example/a#game-2048=g48v1"),
        ("/a", &[("share-url", "https://b.example/?ref=x")], "https://b.example/?ref=x#game-2048="),
        ("/a", &[("share-url", "about:srcdoc")], "g48v1"),
    ] {
        let [link, ..] = Memory::default().open(url, attributes).links();
        assert!(link.starts_with(front), "{link}");
    }
}

#[test]
fn replay_comes_before_position_that_before_daily_that_before_seed() {
    let replay = cycle(fresh(4, "replayed"), 3).record();
    let all = [
        ("replay", &replay[..]),
        ("position", "8 . . / . . . / . . ."),
        ("daily", ""),
        ("seed", "s"),
    ];
    let opened = [0, 1, 2, 3].map(|at| {
        let element = Memory::default().open("/", &all[at..]);
        (element.state().size, element.state().seed.clone(), element.view().replay.is_some())
    });
    let daily = || "daily-2026-12-25".to_string();
    assert_eq!(
        opened,
        [
            (4, "replayed".into(), true),
            (3, daily(), false),
            (4, daily(), false),
            (4, "s".into(), false)
        ]
    );
}

#[test]
fn a_wrong_attribute_is_named_and_left_out() {
    let attributes = [("size", "5"), ("goal", "x"), ("position", LAST_MOVE), ("theme", "pink")];
    let element = Memory::default().open("/", &attributes);
    assert_eq!(element.errors(), ["bad-goal", "size-conflict", "bad-keyword"]);
    assert_eq!((element.state().size, element.state().goal), (5, 2048));
}

#[test]
fn new_game_restarts_the_authors_game_and_otherwise_keeps_the_size() {
    let mut authored = Memory::default().open("/", &[("seed", "mine"), ("size", "5")]);
    authored.play(5);
    authored.new_game();
    assert_eq!(authored.game(), fresh(5, "mine"));

    let mut free = Memory::default().tab();
    free.send(Command::NewGame { options: GameOptions { size: Some(3), ..Default::default() } });
    let first = free.play(4);
    let wrong = GameOptions { goal: Some(7), ..Default::default() };
    assert_eq!(
        free.try_send(Command::NewGame { options: wrong }).unwrap_err().cause,
        Cause::BadGoal
    );
    assert_eq!(free.game(), first);
    free.new_game();
    assert!(free.state().size == 3 && free.state().seed != first.seed());
}

#[test]
fn events_tell_of_moves_changes_the_win_and_the_end() {
    let mut element = Memory::default().open("/", &[("position", LAST_MOVE)]);
    assert_eq!(element.last.events, [Event::Change]);
    let blocked = element.slide(Direction::Up);
    assert!(blocked.events.is_empty());
    assert_eq!(blocked.effects, [Effect::Blocked { direction: Direction::Up }]);
    let last = element.slide(Direction::Left);
    assert_eq!(last.events, [Event::Move, Event::Change, Event::Won, Event::Over]);
    assert_eq!((last.gain, &last.merged[..]), (256, &[0][..]));
    assert_eq!(element.send(Command::Undo).events, [Event::Change]);
    assert!(!element.slide(Direction::Left).events.contains(&Event::Won));
}

#[test]
fn only_games_that_started_here_set_a_best_score() {
    let mut element = Memory::default().tab();
    let own = element.play(20).score();
    element.send(Command::Load { text: cycle(fresh(4, "other"), 60).record() });
    assert!(element.play(5).score() > own);
    assert_eq!(element.state().best, own);
}

#[test]
fn a_replay_steps_plays_and_hands_over() {
    let film = cycle(fresh(4, "film"), 10);
    let memory = Memory::default();
    let mut element = memory.open("/", &[("replay", &film.record())]);
    assert!(!element.send(Command::Slide { direction: Direction::Left }).view.state.moved);
    assert_eq!(element.slide(Direction::Left).view.state.moves, 9);
    element.send(Command::Play);
    assert!(!element.send(Command::Tick).view.playing);
    assert_eq!(element.send(Command::Play).view.state.moves, 0);
    assert_eq!(element.send(Command::Tick).events, [Event::Change]);
    assert!(!element.send(Command::Seek { cursor: 4 }).view.playing);
    assert!(!element.state().assisted && memory.games().is_empty());
    element.send(Command::PlayOn);
    assert!(element.view().replay.is_none() && element.state().assisted);
}

#[test]
fn autoplay_moves_only_until_the_player_steps_in() {
    let mut element = Memory::default().open("/", &[("position", ". . . / . 8 . / . . .")]);
    let coach = Command::Autoplay { direction: Direction::Left };
    element.send(Command::Play);
    assert!(!element.send(Command::Pause).view.state.assisted);
    assert!(!element.send(coach.clone()).view.state.moved);
    element.send(Command::Play);
    assert!(element.send(coach).view.state.moved && element.state().assisted);
    assert!(!element.send(Command::Undo).view.playing);
}

#[test]
fn a_link_opens_on_the_board_that_made_it_or_else_the_first() {
    let boards = [&[][..], &[("size", "5")]];
    let mut made = Memory::default().visit("/", &boards);
    let position = *made[1].play(9).board();
    let opened = Memory::default().visit(&made[1].links()[1], &boards);
    assert_eq!((opened[0].state().moves, *opened[1].game().board()), (0, position));
    assert!(opened[1].last.effects.contains(&Effect::ForgetLink));

    let stranger = format!("/#game-2048={}", fresh(4, "stranger").record());
    let opened = Memory::default().visit(&stranger, &boards);
    assert_eq!([0, 1].map(|at| opened[at].state().seed == "stranger"), [true, false]);
    let opened = Memory::default().visit(&stranger[..stranger.len() - 2], &boards);
    assert_eq!([opened[0].errors(), opened[1].errors()], [vec!["cut-off"], vec![]]);
}

#[test]
fn a_parked_board_keeps_its_game_and_a_save_resumes_under_its_own_attributes() {
    for save in ["", "off"] {
        let [a, b] = ["a", "b"].map(|seed| [("seed", seed), ("save", save)]);
        let memory = Memory::default();
        let mut element = memory.open("/", &a);
        let played = element.play(7);
        element.send(Command::Park);
        assert_eq!(element.reopen(&a).events, [Event::Change]);
        assert_eq!(element.game(), played);
        assert_eq!(element.reopen(&b).view.state.moves, 0);
        element.reopen(&a);
        assert_eq!((element.game(), memory.keys().is_empty()), (played, save == "off"));
    }
}

#[test]
fn boards_that_share_a_slot_wake_each_other() {
    let mut boards = Memory::default().visit("/", &[&[("save", "s")], &[("save", "s")], &[]]);
    let played = boards[0].play(3);
    boards[2].play(3);
    assert!(boards[0].last.effects.contains(&Effect::WakeOthers));
    assert!(!boards[2].last.effects.contains(&Effect::WakeOthers));
    assert!(!boards[1].follow().effects.contains(&Effect::WakeOthers));
    assert_eq!(boards[1].game(), played);
}

#[test]
fn on_a_full_store_games_wait_in_order_and_land_when_there_is_room() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let stored = element.play(3);
    memory.is_full.set(true);
    let first = element.play(1);
    assert!(element.view().unsaved);
    element.new_game();
    let second = element.play(1);
    assert!(element.page.library.store.is_behind());
    assert_eq!((memory.games(), element.past_games().len()), (vec![stored], 2));

    let key = element.past_games().into_iter().find(|game| !game.current).unwrap().key;
    element.send(Command::Resume { key });
    memory.is_full.set(false);
    assert_eq!(element.game(), first);
    let first = element.play(1);
    assert!(memory.games().contains(&first) && memory.games().contains(&second));
}

#[test]
fn keys_mean_what_the_focus_and_the_attributes_allow() {
    let press = |attributes: &[(&str, &str)], key: &str, code: &str, change: fn(&mut Key)| {
        let mut key = Key { key: key.into(), code: code.into(), ..Key::default() };
        change(&mut key);
        let position = [("position", ". . . / . 8 . / . . .")];
        let mut element = Memory::default().open("/", &[attributes, &position].concat());
        element.controller.press(&key, NOW)
    };
    let eight = |key, code| press(&[], key, code, |_| {}).unwrap().view.state.paths[0].to;
    assert_eq!([eight("z", "KeyW"), eight("о", "KeyJ"), eight("ArrowLeft", "")], [1, 7, 3]);
    assert_eq!(press(&[], "&", "Digit1", |_| {}).unwrap().effects, [Effect::ReadRow { row: 1 }]);
    assert_eq!(press(&[], "i", "KeyI", |_| {}).unwrap().effects, [Effect::ShowHint]);
    assert!(press(&[("coach", "off")], "i", "KeyI", |_| {}).is_none());
    assert!(press(&[], "ArrowLeft", "", |key| key.in_field = true).is_none());
    assert!(press(&[], "s", "KeyS", |key| key.control = true).is_none());
    assert!(press(&[], "p", "KeyP", |key| key.repeat = true).is_none());
    assert_eq!(press(&[], "Backspace", "", |_| {}).unwrap().effects, [Effect::NoFurther]);
    assert!(press(&[], "Enter", "Enter", |_| {}).is_none());
}
