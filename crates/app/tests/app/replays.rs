//! Replays, the author's among them, and their captions.

use crate::common::*;
use game_2048::Direction;
use game_2048_app::{Captions, Command, Event, Motion, WayBack};

fn go_to(text: &str) -> Command {
    Command::GoTo { text: text.into() }
}

#[test]
fn a_replay_steps_plays_and_hands_over() {
    let film = cycle(fresh(4, "film"), 10);
    let memory = Memory::default();
    let mut element = memory.open("/", &[("replay", &film.record())]);
    assert!(!element.send(Command::Slide { direction: Direction::Left }).view.state.moved);
    assert_eq!(element.slide(Direction::Left).view.state.moves, 9);
    element.send(Command::Play);
    assert_eq!(element.send(Command::Tick).view.motion, Motion::Still);
    assert_eq!(element.send(Command::Play).view.state.moves, 0);
    assert_eq!(element.send(Command::Tick).events, [Event::Change]);
    assert_eq!(element.send(Command::Seek { cursor: 4 }).view.motion, Motion::Still);
    assert!(!element.state().assisted && memory.games().is_empty());
    element.send(Command::PlayOn);
    assert!(element.view().replay.is_none() && element.state().assisted);
}

#[test]
fn playing_on_from_the_end_of_ones_own_replay_is_the_same_game() {
    for is_current in [true, false] {
        let memory = Memory::default();
        let mut first = memory.tab();
        let game = first.play(20);
        let [.., replay] = first.links();
        if !is_current {
            first.new_game();
        }
        let mut second = memory.open(&replay, &[]);
        second.send(Command::PlayOn);
        assert_eq!((second.game(), second.view().ranked), (game, true));
        assert_eq!(second.past_games().len(), 1);
    }
}

#[test]
fn an_authors_replay_stays_a_replay_and_keeps_the_readers_place() {
    let record = cycle(fresh(4, "film"), 50).record();
    let (memory, post) = (Memory::default(), [("replay", &record[..])]);
    let place = || memory.open("/", &post).view().replay.as_ref().map(|replay| replay.cursor);
    let mut element = memory.open("/", &post);
    assert!(!element.view().replay.as_ref().unwrap().can_close);
    element.send(Command::Assist);
    assert_eq!(place(), Some(50));
    element.send(Command::Seek { cursor: 20 });
    assert_eq!(place(), Some(20));

    let linked = memory.open(&friends_daily(5).0, &post).play(3);
    let mut element = memory.open("/", &post);
    assert_eq!(element.game(), linked);

    assert_eq!(element.send(Command::GoBack).view.state.moves, 20);
    element.send(Command::Seek { cursor: 30 });
    element.send(Command::PlayOn);
    element.play(9);
    assert_eq!((place(), element.view().way_back), (None, Some(WayBack::AuthorsReplay)));
    assert_eq!(element.send(Command::GoBack).view.state.moves, 30);
    assert_eq!(place(), Some(30));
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
        let captions = Captions { moves: vec![30, 10], are_slips: false, shown, previous, next };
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
