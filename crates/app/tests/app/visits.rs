//! A visit stands in front of the player's own game, and never displaces it.

use crate::common::*;
use game_2048::Share;
use game_2048_app::{Action, Aim, Command, WayBack};

const DAILY: [(&str, &str); 1] = [("daily", "")];

fn friends(share: Share) -> String {
    link_to(&cycle(fresh(4, "friend"), 30).share(share, None))
}

fn try_position(element: &mut Element) {
    let cells = element.state().cells.clone();
    element.send(Command::TryPosition { cells, aim: Aim::Last { moves: 50 } });
}

const VISITS: [fn(&mut Element); 7] = [
    |element| _ = element.send(Command::Daily),
    |element| _ = element.send(Command::DailyPuzzle),
    |element| _ = element.send(Command::NextPuzzle),
    |element| _ = element.navigate(&friends(Share::Start)),
    |element| _ = element.navigate(&friends(Share::Position)),
    |element| {
        element.navigate(&link_to(&film()));
        assert_eq!(element.view().way_back, Some(WayBack::MyGame));
        element.send(Command::PlayOn);
    },
    try_position,
];

#[test]
fn my_game_returns_exactly_after_any_two_visits_and_a_reload() {
    let attributes = [("clock", "")];
    for (first, second) in VISITS.iter().flat_map(|first| VISITS.map(|second| (first, second))) {
        let memory = Memory::default();
        let mut element = memory.open("/", &attributes);
        element.send(Command::Resize { size: 5 });
        let own = element.play(10);
        memory.think(10_000);
        first(&mut element);
        element.play(1);
        memory.think(3000);
        second(&mut element);
        let visit = element.play(if element.view().puzzle.is_some() { 1 } else { 12 });

        let mut element = memory.open("/", &attributes);
        assert_eq!((element.game(), element.view().way_back), (visit, Some(WayBack::MyGame)));
        let clock = element.send(Command::GoBack).view.clock.clone().unwrap();
        assert_eq!((element.game(), clock.time), (own.clone(), Some(10_000)));
        assert_eq!(memory.open("/", &attributes).game(), own);
    }
}

#[test]
fn a_posts_own_game_is_the_authors() {
    for post in [&DAILY[..], &[("seed", "post")], &[("position", "2 4 . / . . . / . . 8")]] {
        let memory = Memory::default();
        let own = memory.open("/", post).play(4);
        let visit = memory.open(&friends(Share::Position), post).play(8);
        let mut element = memory.open("/", post);
        assert_eq!((element.game(), element.view().way_back), (visit, Some(WayBack::MyGame)));
        element.send(Command::GoBack);
        assert_eq!(element.game(), own);
    }
}

#[test]
fn a_game_that_had_displaced_the_authors_opens_as_a_visit() {
    let memory = Memory::default();
    let other = memory.tab().play(8);
    let post = [("seed", "post")];
    let authors = memory.open("/post", &post).game();
    memory.set("slot:/post?#0|seed=post", &memory.get("slot:/?#0|").unwrap());
    for _ in 0..2 {
        assert_eq!(memory.open("/post", &post).game(), other);
    }
    let mut element = memory.open("/post", &post);
    element.send(Command::GoBack);
    assert_eq!(element.game(), authors);
}

#[test]
fn a_visit_in_a_second_tab_leaves_the_first_as_it_is() {
    for first_shows in [|_: &mut Element| {}, VISITS[0]] {
        let memory = Memory::default();
        let mut first = memory.tab();
        first.play(10);
        first_shows(&mut first);
        let shown = first.play(3);
        let mut second = memory.open(&friends(Share::Position), &[]);
        let visit = second.play(3);
        first.read_slot();
        first.send(Command::Recover);
        assert_eq!(first.game(), shown);

        memory.wait(1000);
        let shown = first.play(1);
        assert!(first.last().effects.len() == 1 && !second.read_slot().is_new_board);
        assert_eq!(memory.tab().game(), shown);
        assert!(memory.games().contains(&visit));

        // A page that is reloaded is hidden first.
        for tab in [&mut second, &mut first] {
            tab.send(Command::Hide);
            assert_eq!(memory.tab().game(), tab.game());
        }
    }
}

#[test]
fn a_finished_visit_gives_way_the_next_day_and_an_unfinished_one_stays() {
    for (moves, gives_way) in [(u32::MAX.into(), true), (5, false)] {
        let memory = Memory::default();
        let mut element = memory.tab();
        let own = element.play(10);
        element.send(Command::Daily);
        let visit = element.play(moves);
        assert_eq!(memory.tab().game(), visit);
        memory.wait(DAY);
        let expected = if gives_way { own } else { visit };
        assert_eq!(memory.tab().game(), expected);
        element.read_slot();
        assert_eq!(element.game(), expected);
    }
}

#[test]
fn a_lost_position_offers_another_try_and_no_new_game_over_ones_own() {
    let memory = Memory::default();
    let own = memory.tab().play(10);
    let link = friends(Share::Position);
    let start = memory.open(&link, &[]).game();
    memory.open(&link, &[]).play(u32::MAX.into());
    let mut element = memory.open(&link, &[]);
    assert_eq!(element.view().actions, [Action::Retry, Action::Share, Action::GoBack]);
    assert_eq!(
        element.send(Command::Retry).view.state.cells,
        Vec::from_iter(start.board().values())
    );
    element.send(Command::GoBack);
    assert_eq!(element.game(), own);
}

#[test]
fn closing_a_try_returns_to_the_reviewed_replay_at_that_move() {
    let mut element = Memory::default().tab();
    let own = element.play(30);
    element.send(Command::Review);
    let replay =
        element.send(Command::Revisit { cursor: 12, slips: vec![] }).view.replay.clone().unwrap();
    for _ in 0..2 {
        try_position(&mut element);
        element.play(3);
        element.send(Command::TryAgain);
    }
    assert_eq!(element.send(Command::StopAnalysis).view.replay, Some(replay));
    element.send(Command::GoBack);
    assert_eq!(element.game(), own);
}

#[test]
fn the_database_knows_which_game_was_in_front_when_the_storage_is_gone() {
    for ends_on_visit in [true, false] {
        let memory = Memory::default();
        let mut element = memory.tab();
        let own = element.play(10);
        memory.wait(1000);
        element.send(Command::DailyPuzzle);
        element.play(1);
        memory.wait(1000);
        if !ends_on_visit {
            element.send(Command::GoBack);
        }
        element.sync();
        memory.restore(Default::default());
        let mut reopened = memory.tab();
        assert_eq!(reopened.game(), element.game());
        reopened.send(Command::GoBack);
        assert_eq!(reopened.game(), own);
    }
}

#[test]
fn new_game_in_a_visit_is_taken_back_to_the_long_game_or_else_to_the_visit() {
    for has_long_game in [true, false] {
        let memory = Memory::default();
        let mut element = memory.tab();
        element.send(Command::Resize { size: 5 });
        let long = element.play(if has_long_game { 40 } else { 0 });
        element.new_game();
        element.send(Command::Daily);
        let daily = element.play(12);
        element.new_game();
        element.sync();
        if has_long_game {
            memory.restore(Default::default());
        }

        let mut element = memory.tab();
        element.send(Command::GoBack);
        assert_eq!(element.game(), if has_long_game { long } else { daily });
        assert_eq!(element.new_game().view.state.size, 5);
    }
}

#[test]
fn a_second_branch_of_an_authors_replay_leaves_the_first() {
    let mut element = Memory::default().open("/", &[("replay", &film()), ("at", "10")]);
    element.send(Command::PlayOn);
    let first = element.play(20);
    element.send(Command::GoBack);
    assert_eq!(element.send(Command::PlayOn).view.way_back, Some(WayBack::MyGame));
    element.send(Command::GoBack);
    assert_eq!(element.game(), first);
}
