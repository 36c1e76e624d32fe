//! The daily game and the streak.

mod common;

use common::*;
use game_2048::controller::{Command, WayBack};

const DAILY: [(&str, &str); 1] = [("daily", "")];
const TODAY: u64 = NOW / DAY;

#[test]
fn todays_daily_game_counts_from_a_friends_link_and_resumes_ones_own_try() {
    let (link, theirs) = friends_daily(60);
    let mut newcomer = Memory::default().open(&link, &[]);
    let score = newcomer.play(20).score();
    assert_eq!((newcomer.view().streak, newcomer.view().best), (1, score));

    for is_on_the_board in [true, false] {
        let memory = Memory::default();
        let mut element = memory.tab();
        element.send(Command::Daily);
        let own = element.play(10);
        if !is_on_the_board {
            element.new_game();
        }
        let mut element = memory.open(&link, &[]);
        assert_eq!(element.game().history(), own.history());
        assert_eq!(element.view().challenge.as_ref().unwrap().score, theirs.score());
        assert_eq!((element.view().ranked, element.past_games().len()), (true, 1));
    }
}

#[test]
fn a_friends_link_on_a_daily_board_finds_the_try_from_another_page() {
    let memory = Memory::default();
    let mut element = memory.open("/elsewhere", &[]);
    element.send(Command::Daily);
    let own = element.play(10);
    assert_eq!(memory.open(&friends_daily(60).0, &DAILY).game().history(), own.history());
}

#[test]
fn ones_own_daily_link_sets_no_score_to_beat() {
    let memory = Memory::default();
    let mut element = memory.open("/", &DAILY);
    let own = element.play(20);
    assert_eq!(memory.open(&element.links()[0], &DAILY).game(), own);
}

#[test]
fn yesterdays_link_says_that_it_is_old_and_does_not_keep_a_daily_board() {
    let (link, _) = friends_daily(30);
    let memory = Memory::default();
    memory.wait(DAY);
    let todays = memory.open("/", &DAILY).play(5);
    let mut element = memory.open(&link, &DAILY);
    let old = element.play(5);
    assert!(!element.view().daily.as_ref().unwrap().is_today && !element.view().ranked);

    let mut element = memory.open("/", &DAILY);
    assert_eq!(element.game(), todays);
    element.send(Command::GoBack);
    assert_eq!(element.game(), old);
    element.send(Command::Daily);
    assert_eq!(element.game(), todays);
}

#[test]
fn past_midnight_a_daily_board_turns_to_the_new_day() {
    for command in [Command::Daily, Command::NewGame { options: Default::default() }] {
        let memory = Memory::default();
        let mut element = memory.open("/", &DAILY);
        let yesterdays = element.play(5);
        assert_eq!(element.view().tomorrow, NOW + DAY);
        memory.wait(DAY);
        assert!(!element.follow().view.daily.as_ref().unwrap().is_today);
        assert_eq!(element.send(command).view.way_back, Some(WayBack::LastGame));
        let todays = element.play(5);
        assert_eq!((todays.seed(), element.view().streak), ("daily-2026-12-26", 2));
        assert_eq!(memory.open("/", &DAILY).game(), todays);
        assert!(memory.games().contains(&yesterdays));
    }
}

#[test]
fn the_streak_counts_days_with_a_move_in_that_days_game() {
    let memory = Memory::default();
    let mut element = memory.tab();
    for (days, streak) in [(0, 1), (0, 1), (1, 2), (1, 3), (2, 1)] {
        memory.wait(days * DAY);
        element.send(Command::Daily);
        let played = element.play(1);
        assert_eq!(element.view().streak, streak);
        element.new_game();
        element.send(Command::Daily);
        assert_eq!(element.game(), played);
    }
    // Yesterday's game earns nothing today.
    memory.wait(DAY);
    element.play(1);
    assert_eq!(element.view().streak, 1);
    memory.wait(DAY);
    assert_eq!(element.follow().view.streak, 0);
}

#[test]
fn streaks_that_touch_join_in_either_order() {
    let run = |last: u64, length: u64| (last * 100_000 + length).to_string();
    for (a, b, streak) in [
        (run(TODAY, 1), run(TODAY - 1, 200), 201),
        (run(TODAY, 10), run(TODAY - 3, 20), 23),
        (run(TODAY, 2), run(TODAY - 3, 200), 2),
        (run(TODAY - 1, 5), run(TODAY + 365, 1), 5),
    ] {
        for (stored, imported) in [(&a, &b), (&b, &a)] {
            let memory = Memory::default();
            memory.set("streak", stored);
            let text = format!("game-2048-export 1\nstreak {imported}\nend");
            assert_eq!(memory.tab().send(Command::Import { text }).view.streak, streak);
        }
    }
}

#[test]
fn moves_under_a_wrong_clock_neither_freeze_nor_lose_the_streak() {
    for error in [365, -365] {
        let memory = Memory::default();
        memory.set("streak", &(TODAY * 100_000 + 200).to_string());
        for (day, streak) in [(error, 1), (error + 1, 2), (1, 201), (2, 202)] {
            memory.elapsed.set(day * DAY as i64);
            let mut element = memory.open("/", &DAILY);
            element.play(1);
            assert_eq!(element.view().streak, streak, "day {day}");
        }
    }
}

#[test]
fn a_daily_try_on_two_pages_is_one_game() {
    let memory = Memory::default();
    let (mut home, mut post) = (memory.tab(), memory.open("/post", &[]));
    home.send(Command::Daily);
    home.play(10);
    memory.wait(1000);
    post.send(Command::Daily);
    let furthest = post.play(50);
    assert_eq!(post.past_games().len(), 1);
    home.send(Command::Daily);
    assert_eq!((home.game(), home.past_games().len()), (furthest, 1));

    let mut third = memory.open("/third", &[]);
    let (stored, key) = (memory.contents(), third.past_games().remove(0).key);
    third.send(Command::Delete { key: key.clone() });
    assert!(third.past_games().is_empty());
    third.send(Command::Restore { key });
    assert_eq!(memory.contents(), stored);
}

#[test]
fn a_friends_daily_replay_leads_to_ones_own_try_and_their_score_outlasts_ones_own_link() {
    let (link, theirs) = friends_daily(80);
    let mut element = Memory::default().open(&link_to(&theirs.record()), &[]);
    element.send(Command::Seek { cursor: 0 });
    assert!(element.send(Command::PlayOn).view.ranked && !element.state().can_redo);
    element.navigate(&link);
    element.play(10);
    let [own, ..] = element.links();
    element.play(10);
    assert_eq!(element.navigate(&own).view.challenge.as_ref().unwrap().score, theirs.score());
}

#[test]
fn after_the_daily_game_the_authors_size_returns() {
    let mut element = Memory::default().open("/", &[("size", "5")]);
    assert_eq!(element.send(Command::Daily).view.state.size, 4);
    assert_eq!(element.new_game().view.state.size, 5);
}
