//! What the author's attributes open, and what the author is told of wrong ones.

use crate::common::*;
use game_2048::GameOptions;
use game_2048::{Cause, Direction};
use game_2048_app::{Address, Command, Diagram, Effect, Event};
use serde_json::Value;

const POSITION: (&str, &str) = ("position", ". . . . / . . . . / . . 8 64 / 128 64 4 2");
const DIAGRAM: (&str, &str) = ("controls", "none");

#[test]
fn released_pages_find_their_games_and_make_the_same_links() {
    for golden in [
        include_str!("../../../../tests/golden/posts.json"),
        include_str!("../../../../tests/golden/standalone.json"),
    ] {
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
            let at = Address { is_standalone: url.starts_with("/2048/"), ..address(url) };
            for (mut element, board) in memory.visit_at(&at, &attributes).into_iter().zip(boards) {
                if board["attributes"]["save"] == "Off" {
                    continue;
                }
                assert_eq!(board["record"], element.game().record(), "{url}");
                assert_eq!(board["best"], element.view().best);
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
fn a_board_outside_the_document_keeps_its_game_and_a_save_resumes_under_its_own_attributes() {
    for save in ["", "off"] {
        let [a, b] = ["a", "b"].map(|seed| [("seed", seed), ("save", save)]);
        let memory = Memory::default();
        let mut element = memory.open("/", &a);
        let played = element.play(7);
        element.send(Command::Disconnect);
        assert_eq!(element.reopen(&a).events, [Event::Change]);
        assert_eq!(element.game(), played);
        assert_eq!(element.reopen(&b).view.state.moves, 0);
        element.reopen(&a);
        assert_eq!((element.game(), memory.keys().is_empty()), (played, save == "off"));
    }
}

#[test]
fn a_diagram_stores_nothing_and_takes_neither_a_link_nor_a_place() {
    let memory = Memory::default();
    let played = memory.open("/", &[POSITION]).play(3);
    let before = memory.contents();
    let record = film();
    let boards: [&[_]; 3] = [&[POSITION, DIAGRAM], &[("replay", &record), DIAGRAM], &[POSITION]];
    let mut elements = memory.visit(&format!("/#game-2048={record}"), &boards);
    assert_eq!(elements[2].game(), played);
    assert!(!elements[0].slide(Direction::Left).view.state.moved);
    assert_eq!(elements[0].game().board().to_string(), POSITION.1);
    assert_eq!(elements[1].send(Command::GoTo { text: "7".into() }).view.state.moves, 7);
    assert_eq!(memory.contents(), before);
}

#[test]
fn marks_are_read_as_people_write_them() {
    let open = |mark| {
        Memory::default().open("/", &[POSITION, DIAGRAM, ("arrow", " Left"), ("mark", mark)])
    };
    for mark in ["4,1 3,2", " 4, 1\n3, 2 ", "(4,1), (3,2)", "4,1;3,2", "4，1\u{a0}3，2"] {
        let diagram = Diagram { arrow: Some(Direction::Left), marks: vec![12, 9] };
        assert_eq!(
            (open(mark).errors().len(), open(mark).view().diagram.clone()),
            (0, Some(diagram))
        );
    }
    for mark in ["4", "4,1 3", "0,1", "5,1", "41", "4,12,1", "a1", "4.1", "-4,1"] {
        assert_eq!(open(mark).errors(), ["bad-mark"], "{mark}");
    }
}

#[test]
fn what_means_nothing_is_named() {
    let record = film();
    let (replay, goal, moves) = (("replay", &*record), ("goal", "256"), ("moves", "3"));
    let cases: [(&[_], _, _); 15] = [
        (&[DIAGRAM], "controls", "without position"),
        (&[POSITION, ("arrow", "up")], "arrow", "without data-controls=\"none\""),
        (&[POSITION, ("mark", "1,1")], "mark", "without data-controls=\"none\""),
        (&[POSITION, DIAGRAM, ("arrow", "north")], "arrow", "“north”"),
        (&[POSITION, DIAGRAM, ("keyboard", "page")], "keyboard", "with data-controls"),
        (&[goal, moves], "moves", "without position"),
        (&[POSITION, moves], "moves", "without goal"),
        (&[POSITION, goal, moves, replay], "moves", "with replay"),
        (&[POSITION, goal, moves, DIAGRAM], "moves", "with data-controls"),
        (&[POSITION, goal, moves, ("seed", "x")], "seed", "with moves"),
        (&[POSITION, goal, moves, ("daily", "")], "daily", "with moves"),
        (&[POSITION, ("at", "0")], "at", "without replay"),
        (&[replay, ("at", "41")], "at", "“41” is not a whole number from 0 to 40"),
        (&[("data-move", "0")], "data-move", "without replay"),
        (&[replay, DIAGRAM, ("data-move", "0")], "data-move", "with data-controls"),
    ];
    for (attributes, name, words) in cases {
        match &Memory::default().open("/", attributes).last().effects[..] {
            [Effect::ClearMessage, Effect::BadAttribute { attribute, error }] => {
                assert!(
                    *attribute == name && error.message().contains(words),
                    "{attribute}: {error}"
                );
            }
            other => panic!("{attributes:?}: {other:?}"),
        }
    }
}

#[test]
fn daily_false_is_the_same_board_as_no_daily() {
    let memory = Memory::default();
    let own = memory.tab().play(3);
    for off in ["false", " False ", "off", "no", "0"] {
        assert_eq!(memory.open("/", &[("daily", off)]).game(), own);
    }
    for on in ["", "true", "daily"] {
        assert_eq!(memory.open("/", &[("daily", on)]).state().seed, "daily-2026-12-25");
    }
}

#[test]
fn data_controls_is_read_as_controls_and_a_bare_controls_says_why() {
    let open = |attributes: &[_]| Memory::default().open("/", attributes);
    let aliased = open(&[("data-controls", "none"), ("controls", ""), POSITION, ("arrow", "up")]);
    assert!(aliased.errors().is_empty() && aliased.view().diagram.is_some());
    for minified in ["", "controls"] {
        let bare = open(&[("controls", minified), POSITION, ("arrow", "up"), ("mark", "1,1")]);
        assert_eq!(bare.errors(), ["bare-controls"]);
    }
}
