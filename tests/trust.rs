//! A link, an import or a new day never silently takes a game, a best score or a streak.

mod common;

use common::*;
use game_2048::controller::{Command, Effect, Event, WayBack};
use game_2048::{Direction, Game, Share};

const DAILY: [(&str, &str); 1] = [("daily", "")];

fn link_to(record: &str) -> String {
    format!("/#game-2048={record}")
}

/// A friend plays today's daily game for this many moves, and sends the result.
fn friends_daily(moves: u64) -> (String, Game) {
    let mut friend = Memory::default().tab();
    friend.send(Command::Daily);
    let game = friend.play(moves);
    (friend.links()[0].clone(), game)
}

#[test]
fn whatever_takes_the_board_offers_the_way_back_for_a_few_moves() {
    let challenge = cycle(fresh(4, "friend"), 30).share(Share::Start, None);
    let takers: [&dyn Fn(&mut Element); 5] = [
        &|element| _ = element.new_game(),
        &|element| _ = element.send(Command::Resize { size: 5 }),
        &|element| _ = element.send(Command::Daily),
        &|element| _ = element.navigate(&link_to(&challenge)),
        &|element| _ = element.send(Command::Import { text: "2 2 . / . . . / . . .".into() }),
    ];
    for take in takers {
        let mut element = Memory::default().tab();
        let first = element.play(10);
        take(&mut element);
        // A board that was only looked at does not hide it.
        element.new_game();
        take(&mut element);
        assert_eq!(element.view().way_back, Some(WayBack::LastGame));
        element.send(Command::GoBack);
        assert_eq!(element.game(), first);

        take(&mut element);
        element.play(4);
        assert_eq!(element.view().way_back, Some(WayBack::LastGame));
        element.play(1);
        assert_eq!(element.view().way_back, None);
    }
    assert_eq!(Memory::default().tab().new_game().view.way_back, None);
}

#[test]
fn a_tab_whose_game_is_taken_by_another_is_told_where_it_went() {
    let memory = Memory::default();
    let mut first = memory.tab();
    let game = first.play(10);
    memory.open(&friends_daily(5).0, &[]);
    assert_eq!(first.follow().view.way_back, Some(WayBack::LastGame));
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
        .map(|game| (game.counts, game.ranked, game.challenge, game.daily.as_deref()))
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
fn ones_own_position_link_leaves_the_game_as_it_was() {
    let memory = Memory::default();
    let mut first = memory.tab();
    let shared = first.play(20);
    let [_, position, _] = first.links();
    let stored = memory.contents();
    assert_eq!(memory.open(&position, &[]).game(), shared);
    assert_eq!(memory.contents(), stored);

    let later = first.play(10);
    let second = memory.open(&position, &[]);
    assert!(second.view().replay.is_some() && second.game().board() == shared.board());
    first.follow();
    assert_eq!((first.game(), first.view().ranked), (later, true));
    assert_eq!(first.play(10).score(), first.state().best);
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
fn a_link_that_is_tapped_again_resumes() {
    let friend = cycle(fresh(4, "friend"), 30);
    for share in [Share::Start, Share::Position] {
        let (memory, link) = (Memory::default(), link_to(&friend.share(share, None)));
        let played = memory.open(&link, &[]).play(15);
        assert_eq!(memory.open(&link, &[]).game(), played);
        memory.tab().new_game();
        let mut again = memory.open(&link, &[]);
        assert_eq!((again.game(), again.past_games().len()), (played, 1));
    }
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
fn choosing_the_current_size_changes_nothing() {
    let mut element = Memory::default().tab();
    let game = element.play(5);
    assert!(element.send(Command::Resize { size: 4 }).events.is_empty());
    assert_eq!(element.game(), game);
}

#[test]
fn a_deleted_game_is_restored_as_it_was() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(5);
    element.new_game();
    let (stored, key) = (memory.contents(), element.past_games().remove(0).key);
    assert_eq!(element.send(Command::Delete { key: key.clone() }).view.way_back, None);
    assert!(element.past_games().is_empty());
    element.send(Command::Restore { key });
    assert_eq!(memory.contents(), stored);
}

#[test]
fn todays_daily_game_counts_from_a_friends_link_and_resumes_ones_own_try() {
    let (link, theirs) = friends_daily(60);
    let mut newcomer = Memory::default().open(&link, &[]);
    let score = newcomer.play(20).score();
    assert_eq!((newcomer.view().streak, newcomer.state().best), (1, score));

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

const TODAY: u64 = NOW / DAY;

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
fn a_challenge_from_an_assisted_game_says_so_and_keeps_saying_it() {
    let mut friend = Memory::default().tab();
    friend.play(20);
    let honest = friend.links()[0].clone();
    friend.send(Command::Undo);
    for (link, assisted) in [(honest, false), (friend.links()[0].clone(), true)] {
        let memory = Memory::default();
        memory.open(&link, &[]).play(3);
        let element = memory.tab();
        assert_eq!(element.view().challenge.as_ref().unwrap().assisted, assisted);
        assert!(!element.state().assisted);
    }
}

#[test]
fn a_link_is_revealed_left_by_going_back_and_reported_once() {
    let mut element = Memory::default().tab();
    let own = element.play(5);
    let link = link_to(&cycle(fresh(4, "film"), 9).record());
    assert!(element.navigate(&link).effects.contains(&Effect::Reveal));
    assert!(!element.navigate("/").effects.contains(&Effect::ForgetLink));
    assert_eq!(element.game(), own);
    assert!(element.navigate(&link[..link.len() - 3]).effects.contains(&Effect::ForgetLink));
    assert_eq!((element.errors(), element.game()), (vec!["cut-off"], own));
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
    assert_eq!(element.view().replay.as_ref().map(|replay| replay.length), Some(50));
    element.send(Command::CloseReplay);
    assert_eq!(element.game(), linked);

    element.send(Command::GoBack);
    element.send(Command::Seek { cursor: 30 });
    element.send(Command::PlayOn);
    element.play(9);
    assert_eq!((place(), element.view().way_back), (None, Some(WayBack::AuthorsReplay)));
    assert_eq!(element.send(Command::GoBack).view.state.moves, 30);
    assert_eq!(place(), Some(30));
}

#[test]
fn a_win_is_celebrated_for_a_few_moves_and_again_if_it_is_made_again() {
    let position = [("position", "1024 1024 . . / . . . . / . . . . / . . . .")];
    let mut element = Memory::default().open("/", &position);
    assert!(element.slide(Direction::Left).events.contains(&Event::Won));
    assert!(!element.send(Command::Undo).view.win_prompt);
    let again = element.slide(Direction::Left);
    assert!(again.view.win_prompt && !again.events.contains(&Event::Won));
    element.play(4);
    assert!(element.view().win_prompt);
    element.play(1);
    assert!(!element.view().win_prompt && !element.send(Command::Undo).view.win_prompt);
}

#[test]
fn a_result_is_ranked_among_the_players_own_games() {
    let mut element = Memory::default().tab();
    let mut scores = Vec::new();
    for _ in 0..6 {
        let score = element.play(9999).score();
        let rank = 1 + scores.iter().filter(|&&earlier| earlier > score).count();
        assert_eq!(element.view().result.as_ref().unwrap().rank, rank);
        scores.push(score);
        assert_eq!(element.new_game().view.result, None);
    }
    assert!(!scores.is_sorted());
    element.send(Command::Load { text: cycle(fresh(4, "other"), 9999).record() });
    assert_eq!(element.view().result.as_ref().unwrap().rank, 0);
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
fn going_back_in_one_tab_takes_the_offer_away_in_the_other() {
    let memory = Memory::default();
    let mut first = memory.tab();
    first.play(30);
    let mut second = memory.tab();
    first.new_game();
    assert!(second.follow().view.way_back.is_some());
    first.send(Command::GoBack);
    assert_eq!(second.follow().view.way_back, None);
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
