//! Diagrams, annotated replays, and what an author is told of their attributes.

mod common;

use common::*;
use game_2048::Direction;
use game_2048::controller::{Captions, Command, Diagram, Effect};

const POSITION: (&str, &str) = ("position", ". . . . / . . . . / . . 8 64 / 128 64 4 2");
const DIAGRAM: (&str, &str) = ("controls", "none");

fn film() -> String {
    Memory::default().open("/", &[("seed", "film")]).play(40).record()
}

fn go_to(text: &str) -> Command {
    Command::GoTo { text: text.into() }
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
    assert_eq!(elements[1].send(go_to("7")).view.state.moves, 7);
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
fn a_replay_opens_at_the_authors_move_and_then_at_the_readers() {
    let (memory, record) = (Memory::default(), film());
    let attributes = [("replay", &*record), ("at", " 12 ")];
    let mut element = memory.open("/", &attributes);
    assert_eq!((element.state().moves, memory.keys().len()), (12, 0));
    element.send(go_to("0"));
    assert_eq!(memory.open("/", &attributes).state().moves, 0);
    assert_eq!(element.new_game().view.state.moves, 12);
    assert_eq!(element.reopen(&[attributes[0], ("at", "30")]).view.state.moves, 30);
}

#[test]
fn seek_refuses_what_is_no_move_and_returns_to_the_replay() {
    let mut element = Memory::default().open("/", &[("replay", &film()), ("at", "5")]);
    for wrong in ["41", "-1", "1.5", "NaN", "undefined"] {
        assert_eq!(element.try_send(go_to(wrong)).unwrap_err().code(), "bad-number");
    }
    element.send(Command::PlayOn);
    let own = element.play(3);
    assert_eq!(element.send(go_to("40")).view.replay.as_ref().unwrap().cursor, 40);
    element.send(Command::CloseReplay);
    assert_eq!(element.game(), own);
    assert_eq!(Memory::default().tab().try_send(go_to("0")).unwrap_err().code(), "needs-attribute");
}

#[test]
fn a_caption_lasts_until_the_next_in_whatever_order_they_are_written() {
    let record = film();
    let attributes =
        [("replay", &*record), ("data-move", "30"), ("data-move", "41"), ("data-move", "10")];
    let mut element = Memory::default().open("/", &attributes);
    assert_eq!(element.errors(), ["bad-number"]);
    for (cursor, shown, previous, next) in [
        (9, None, None, Some(10)),
        (10, Some(2), None, Some(30)),
        (29, Some(2), Some(10), Some(30)),
        (30, Some(0), Some(10), None),
        (40, Some(0), Some(30), None),
    ] {
        let captions = Captions { moves: vec![30, 10], shown, previous, next };
        assert_eq!(element.send(Command::Seek { cursor }).view.captions, Some(captions));
    }
    assert_eq!(element.send(Command::PlayOn).view.captions, None);
}

#[test]
fn a_link_opens_at_the_move_on_screen_with_the_captions() {
    let record = film();
    let attributes = [("replay", &*record), ("at", "0"), ("data-move", "20")];
    let mut reader = Memory::default().open("/post", &attributes);
    reader.send(go_to("23"));
    let [.., link] = reader.links();

    let friend = Memory::default().open(&link, &attributes);
    assert_eq!(friend.state().moves, 23);
    assert_eq!(friend.view().captions.as_ref().unwrap().shown, Some(0));
    assert_eq!(Memory::default().open(&link, &[]).view().replay.as_ref().unwrap().cursor, 23);
}

#[test]
fn what_means_nothing_is_named() {
    let record = film();
    let (replay, goal, moves) = (("replay", &*record), ("goal", "256"), ("moves", "3"));
    let cases: [(&[_], _, _); 15] = [
        (&[DIAGRAM], "controls", "without position"),
        (&[POSITION, ("arrow", "up")], "arrow", "without controls=\"none\""),
        (&[POSITION, ("mark", "1,1")], "mark", "without controls=\"none\""),
        (&[POSITION, DIAGRAM, ("arrow", "north")], "arrow", "“north”"),
        (&[POSITION, DIAGRAM, ("keyboard", "page")], "keyboard", "with controls"),
        (&[goal, moves], "moves", "without position"),
        (&[POSITION, moves], "moves", "without goal"),
        (&[POSITION, goal, moves, replay], "moves", "with replay"),
        (&[POSITION, goal, moves, DIAGRAM], "moves", "with controls"),
        (&[POSITION, goal, moves, ("seed", "x")], "seed", "with moves"),
        (&[POSITION, goal, moves, ("daily", "")], "daily", "with moves"),
        (&[POSITION, ("at", "0")], "at", "without replay"),
        (&[replay, ("at", "41")], "at", "“41” is not a whole number from 0 to 40"),
        (&[("data-move", "0")], "data-move", "without replay"),
        (&[replay, DIAGRAM, ("data-move", "0")], "data-move", "with controls"),
    ];
    for (attributes, name, words) in cases {
        match &Memory::default().open("/", attributes).last.effects[..] {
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
