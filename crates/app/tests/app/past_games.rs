//! The way back to a displaced game, and the list of past games.

use crate::common::*;
use game_2048::Share;
use game_2048_app::{Command, WayBack};

#[test]
fn whatever_replaces_ones_game_can_be_taken_back_for_a_few_moves() {
    let takers: [&dyn Fn(&mut Element); 3] = [
        &|element| _ = element.new_game(),
        &|element| _ = element.send(Command::Resize { size: 5 }),
        &|element| _ = element.send(Command::Import { text: "2 2 . / . . . / . . .".into() }),
    ];
    for take in takers {
        let memory = Memory::default();
        let mut element = memory.tab();
        let first = element.play(10);
        take(&mut element);
        // Neither a game of one move hides it, nor a reload.
        element.play(1);
        element.new_game();
        take(&mut element);
        let mut element = memory.tab();
        assert_eq!(element.view().way_back, Some(WayBack::LastGame));
        element.send(Command::GoBack);
        assert_eq!(element.game(), first);

        take(&mut element);
        element.play(4);
        assert_eq!(element.view().way_back, Some(WayBack::LastGame));
        element.play(1);
        assert_eq!((element.view().way_back, memory.tab().view().way_back), (None, None));
    }
    assert_eq!(Memory::default().tab().new_game().view.way_back, None);
}

#[test]
fn a_tab_whose_game_is_taken_by_another_is_told_where_it_went() {
    let memory = Memory::default();
    let mut first = memory.tab();
    let game = first.play(10);
    memory.tab().new_game();
    assert_eq!(first.read_slot().view.way_back, Some(WayBack::LastGame));
    first.send(Command::GoBack);
    assert_eq!(first.game(), game);
}

#[test]
fn past_games_say_where_each_came_from() {
    let mut element = Memory::default().tab();
    element.play(3);
    element.send(Command::Daily);
    element.play(3);
    element.navigate(&link_to(&cycle(fresh(4, "friend"), 30).share(Share::Start, None)));
    element.play(3);
    element.send(Command::Import { text: "2048 2 . / . . . / . . .".into() });
    assert!(!element.view().ranked);
    let games = element.past_games();
    let mut kinds: Vec<_> = games
        .iter()
        .map(|game| {
            (
                summary_of(game).counts(),
                game.origin.is_ranked(),
                game.challenge,
                game.daily.as_deref(),
            )
        })
        .collect();
    kinds.sort();
    assert_eq!(
        kinds,
        [
            (false, false, false, None),
            (true, false, true, None),
            (true, true, false, None),
            (true, true, false, Some("2026-12-25"))
        ]
    );
}

#[test]
fn only_a_move_changes_a_games_date() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(5);
    element.new_game();
    memory.wait(DAY);
    let key = element.past_games().remove(0).key;
    element.send(Command::Resume { key });
    element.send(Command::Assist);
    assert_eq!(element.past_games()[0].time, NOW);
    element.play(1);
    assert_eq!(element.past_games()[0].time, NOW + DAY);
}

#[test]
fn a_deleted_game_is_restored_as_it_was() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(5);
    element.new_game();
    let (stored, key) = (element.standing(), element.past_games().remove(0).key);
    assert_eq!(element.send(Command::Delete { key: key.clone() }).view.way_back, None);
    assert!(element.past_games().is_empty());
    element.send(Command::Restore { key });
    assert_eq!(memory.tab().standing(), stored);
}

#[test]
fn a_finished_game_that_was_only_looked_at_does_not_hide_the_one_in_progress() {
    let mut element = Memory::default().tab();
    element.send(Command::Daily);
    element.play(9999);
    assert!(element.view().result.as_ref().unwrap().is_new_best);
    element.new_game();
    let live = element.play(40);
    let view = &element.send(Command::Daily).view;
    assert!(!view.result.as_ref().unwrap().is_new_best && view.way_back.is_some());
    element.new_game();
    element.send(Command::GoBack);
    assert_eq!(element.game(), live);
}

#[test]
fn going_back_in_one_tab_takes_the_offer_away_in_the_other() {
    let memory = Memory::default();
    let mut first = memory.tab();
    first.play(30);
    let mut second = memory.tab();
    first.new_game();
    assert!(second.read_slot().view.way_back.is_some());
    first.send(Command::GoBack);
    assert_eq!(second.read_slot().view.way_back, None);
}

#[test]
fn restarting_a_position_leaves_only_the_tries_that_were_played() {
    let mut element = Memory::default().open("/", &[("position", "8 . . / . . . / . . .")]);
    for _ in 0..5 {
        element.new_game();
    }
    element.play(3);
    assert_eq!(element.past_games().len(), 1);
}

#[test]
fn a_game_that_is_deleted_from_another_pages_slot_stays_deleted_if_the_tab_closes() {
    for is_filed_elsewhere in [false, true] {
        let memory = Memory::default();
        let mut post = memory.open("/post", &[]);
        post.play(5);
        post.sync();
        let mut home = memory.tab();
        let key = home.past_games().remove(0).key;
        home.send(Command::Delete { key });
        if is_filed_elsewhere {
            memory.tab().sync();
        }
        let mut post = memory.open("/post", &[]);
        assert_eq!((post.state().moves, post.past_games().len()), (0, 0));
    }
}
