//! A board starts before the database has answered.

use crate::common::*;
use game_2048::{Direction, GameOptions, Share};
use game_2048_app::{Command, Key, Link};

fn key(name: &str) -> Key {
    Key { key: name.into(), ..Key::default() }
}

fn arrive(memory: &Memory, url: &str) -> Element {
    memory.arrive(&address(url), &[&[]]).remove(0)
}

#[test]
fn after_a_kill_keys_wait_for_the_database_and_go_on_from_its_move() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(12);
    let on_disk = memory.contents();
    let mut game = element.play(58);
    element.sync();
    memory.restore(on_disk);

    let mut element = arrive(&memory, "/");
    assert_eq!((element.state().moves, element.view().is_ready), (12, false));
    for (name, direction) in [("ArrowLeft", Direction::Left), ("ArrowUp", Direction::Up)] {
        assert!(element.press(&key(name)).unwrap().is_empty());
        game.slide(direction);
    }
    assert!(element.press(&key("F5")).is_none());
    element.answer_all().unwrap();
    assert!(game.moves() > 70 && element.view().is_ready);
    assert_eq!((element.game(), element.counted()), (game, 1));
}

#[test]
fn a_slot_that_was_cleared_comes_back_as_far_as_its_game_was_played_anywhere() {
    let memory = Memory::default();
    let mut first = memory.tab();
    first.play(5);
    first.sync();
    let mut other = memory.open("/other", &[]);
    other.resume_first();
    let game = other.play(5);
    other.sync();
    memory.restore(Default::default());
    assert_eq!(memory.tab().game(), game);
}

#[test]
fn a_link_shows_no_other_game_first() {
    let friends = cycle(fresh(4, "friend"), 30);
    for share in [Share::Start, Share::Position, Share::Replay] {
        let mut element = arrive(&Memory::default(), &link_to(&friends.share(share, None)));
        assert!(element.update.is_none());
        element.answer_all().unwrap();
        assert_eq!(element.state().seed, "friend");
    }
}

#[test]
fn a_key_that_follows_daily_is_meant_for_that_game() {
    let mut element = Memory::default().tab();
    let own = element.play(3);
    element.begin(Command::Daily).unwrap();
    for name in ["ArrowLeft", "ArrowRight"] {
        element.press(&key(name));
    }
    assert_eq!(element.game(), own);
    element.answer_all().unwrap();
    assert!(element.state().seed.starts_with("daily-") && element.state().moves > 0);
}

#[test]
fn keys_that_wait_for_a_game_that_has_gone_are_not_lost() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(3);
    element.send(Command::NewGame { options: GameOptions::default() });
    let gone = element.past_games().remove(0).key;
    element.send(Command::Delete { key: gone.clone() });
    element.begin(Command::Resume { key: gone }).unwrap();
    for name in ["ArrowLeft", "ArrowRight"] {
        element.press(&key(name));
    }
    assert_eq!(element.answer_all().unwrap_err().code(), "game-gone");
    assert!(element.state().moves > 0);
}

#[test]
fn a_board_that_leaves_before_the_answer_takes_its_link_only_when_it_returns() {
    let url = link_to(&cycle(fresh(4, "friend"), 30).share(Share::Position, None));
    let memory = Memory::default();
    let mut element = arrive(&memory, &url);
    element.send(Command::Disconnect);
    assert!(memory.keys().is_empty() && !element.view().is_ready);
    let link = Link { fragment: url[1..].into(), is_first_board: true };
    element.send(Command::Open { setup: element.setup.clone(), link });
    assert!(element.state().seed == "friend" && element.view().is_ready);
}

#[test]
fn a_late_answer_about_one_slot_does_not_reach_another() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(5);
    element.sync();
    element.begin(Command::Recover).unwrap();
    element.reopen(&[("size", "5")]);
    assert_eq!((element.state().size, element.state().moves), (5, 0));
}

#[test]
fn a_page_reads_its_storage_in_proportion_to_its_boards() {
    let reads = |count: usize| {
        let (memory, boards) = (Memory::default(), vec![&[][..]; count]);
        memory.visit("/", &boards).iter_mut().for_each(|element| _ = element.play(1));
        memory.reads.set(0);
        let mut elements = memory.visit("/", &boards);
        // As when the window gets the focus.
        elements.iter_mut().for_each(|element| element.begin(Command::Recover).unwrap());
        elements.iter_mut().for_each(|element| element.answer_all().unwrap());
        memory.reads.get()
    };
    assert!(reads(200) <= 10 * reads(20));
}
