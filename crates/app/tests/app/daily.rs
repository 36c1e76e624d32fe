//! The daily game and the streak.

use crate::common::*;
use game_2048_app::saves::daily;
use game_2048_app::{Action, Command, WayBack};

const DAILY: [(&str, &str); 1] = [("daily", "")];
const HOUR: u64 = DAY / 24;
const TODAY: u64 = NOW / DAY;

#[test]
fn todays_daily_game_counts_from_a_friends_link_and_resumes_ones_own_try() {
    let (link, theirs) = friends_daily(60);
    let mut newcomer = Memory::default().open(&link, &[]);
    let score = newcomer.play(20).score();
    assert_eq!((newcomer.view().streak.days, newcomer.view().best), (1, score));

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
fn an_old_link_says_so_and_does_not_keep_a_daily_board() {
    let (link, _) = friends_daily(30);
    let memory = Memory::default();
    memory.wait(2 * DAY);
    let todays = memory.open("/", &DAILY).play(5);
    let mut element = memory.open(&link, &DAILY);
    element.play(5);
    assert!(!element.view().daily.as_ref().unwrap().is_today && !element.view().ranked);

    let mut element = memory.open("/", &DAILY);
    assert_eq!(element.game(), todays);
    assert_eq!(element.navigate(&link).view.state.moves, 5);
    element.send(Command::GoBack);
    assert_eq!(element.game(), todays);
}

#[test]
fn past_midnight_a_daily_board_turns_to_the_new_day() {
    for command in [Command::Daily, Command::NewGame { options: Default::default() }] {
        let memory = Memory::default();
        let mut element = memory.open("/", &DAILY);
        let yesterdays = element.play(5);
        memory.wait(DAY);
        assert!(!element.read_slot().view.daily.as_ref().unwrap().is_today);
        assert_eq!(element.send(command).view.way_back, Some(WayBack::LastGame));
        let todays = element.play(5);
        assert_eq!((todays.seed(), element.view().streak.days), ("daily-2026-12-26", 2));
        assert_eq!(memory.open("/", &DAILY).game(), todays);
        assert!(memory.games().contains(&yesterdays));
    }
}

#[test]
fn the_streak_counts_days_with_a_move_in_any_daily_game() {
    let memory = Memory::default();
    let mut element = memory.tab();
    for (days, streak) in [(0, 1), (0, 1), (1, 2), (1, 3), (2, 1)] {
        memory.wait(days * DAY);
        element.send(Command::Daily);
        let played = element.play(1);
        assert_eq!(element.view().streak.days, streak);
        element.new_game();
        element.send(Command::Daily);
        assert_eq!(element.game(), played);
    }
    // Yesterday's game earns today.
    memory.wait(DAY);
    element.play(1);
    assert_eq!(element.view().streak.days, 2);
    memory.wait(2 * DAY);
    assert_eq!(element.read_slot().view.streak.days, 0);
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
            assert_eq!(memory.tab().send(Command::Import { text }).view.streak.days, streak);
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
            assert_eq!(element.view().streak.days, streak, "day {day}");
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
    let (stored, key) = (third.standing(), third.past_games().remove(0).key);
    third.send(Command::Delete { key: key.clone() });
    assert!(third.past_games().is_empty());
    third.send(Command::Restore { key });
    assert_eq!(third.standing(), stored);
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
fn after_the_daily_game_the_authors_or_the_players_size_returns() {
    let mut resized = Memory::default().tab();
    resized.send(Command::Resize { size: 5 });
    for mut element in [Memory::default().open("/", &[("size", "5")]), resized] {
        assert_eq!(element.send(Command::Daily).view.state.size, 4);
        assert_eq!(element.new_game().view.state.size, 5);
    }
}

#[test]
fn yesterdays_link_keeps_the_streak_and_its_date_and_offers_todays() {
    let (link, _) = friends_daily(30);
    let memory = Memory::default();
    memory.wait(DAY);
    let mut element = memory.open(&link, &[]);
    element.play(u32::MAX.into());
    assert_eq!(element.view().daily.as_ref().unwrap().date, "2026-12-25");
    assert_eq!(element.view().actions, [Action::Today, Action::Share, Action::GoBack]);
    memory.wait(DAY);
    element.send(Command::Daily);
    element.play(1);
    assert_eq!(element.view().streak.days, 2);
}

#[test]
fn the_seed_is_the_date() {
    for (day, seed) in
        [(TODAY, "daily-2026-12-25"), (TODAY + 7, "daily-2027-01-01"), (21_243, "daily-2028-02-29")]
    {
        assert_eq!((daily::seed(day).as_str(), daily::day_of(seed)), (seed, Some(day)));
    }
    for seed in
        ["daily-2027-02-29", "daily-2026-1-1", "daily-+2026-12-25", "daily-1969-12-31", "daily-"]
    {
        assert_eq!(daily::day_of(seed), None);
    }
}

#[test]
fn someone_who_plays_on_each_of_their_own_days_keeps_the_streak() {
    for zone in [-8 * 60, 0, 5 * 60 + 45, 14 * 60] {
        let memory = Memory::default();
        memory.zone.set(zone);
        for (day, hour) in [0, 23, 0, 17, 15, 23].into_iter().enumerate() {
            memory.elapsed.set((day as u64 * DAY + hour * HOUR) as i64 - zone * 60_000);
            let mut element = memory.open("/", &DAILY);
            assert_eq!(element.play(1).seed(), daily::seed(TODAY + day as u64));
            assert_eq!(element.view().streak.days, day as u64 + 1);
        }
    }
}

#[test]
fn a_link_from_the_next_or_the_last_time_zone_counts_for_the_day_on_which_it_is_played() {
    // It is the 25th for the friend, and the 24th or the 26th for the player.
    for elapsed in [-1, DAY as i64] {
        let memory = Memory::default();
        memory.elapsed.set(elapsed);
        let mut element = memory.open(&friends_daily(30).0, &[]);
        let played = element.play(5);
        assert!(element.view().ranked && element.view().streak.has_today);
        element.send(Command::Daily);
        element.play(1);
        assert_eq!(element.view().streak.days, 1);
        memory.elapsed.set(0);
        element.send(Command::Daily);
        assert_eq!(element.game(), played);
    }
}

#[test]
fn no_streak_is_lost_in_the_change_from_utc_days() {
    // Tokyo last played yesterday at 8, and Los Angeles today at 17.
    for (zone, hour, last_utc_day, streaks) in
        [(9, 8, TODAY - 2, [30, 31, 32]), (-8, 18, TODAY + 1, [30, 30, 31])]
    {
        let memory = Memory::default();
        memory.zone.set(zone * 60);
        memory.elapsed.set((hour - zone) * HOUR as i64);
        memory.set("streak", &(last_utc_day * 100_000 + 30).to_string());
        let mut seen = vec![memory.tab().view().streak.days];
        for _ in 0..2 {
            let mut element = memory.open("/", &DAILY);
            element.play(1);
            seen.push(element.view().streak.days);
            memory.wait(DAY);
        }
        assert_eq!(seen, streaks);
    }
}

#[test]
fn a_daily_board_shows_the_try_that_began_on_another_page() {
    let memory = Memory::default();
    let mut home = memory.tab();
    home.send(Command::Daily);
    let begun = home.play(10);
    let mut post = memory.open("/post", &DAILY);
    assert_eq!(post.game(), begun);
    post.play(1);
    assert_eq!(post.counted(), 1);
}

#[test]
fn old_days_leave_local_storage_once_they_are_filed() {
    let memory = Memory::default();
    for _ in 0..30 {
        memory.wait(DAY);
        let mut element = memory.open("/", &DAILY);
        element.play(3);
        element.sync();
    }
    assert_eq!(memory.keys().iter().filter(|key| key.starts_with("slot:")).count(), 2);
    assert_eq!(memory.tab().counted(), 30);
}
