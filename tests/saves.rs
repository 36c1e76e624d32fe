mod common;

use common::*;
use game_2048::saves::{CAP, Notice, Session, Summary, WinPrompt, daily};
use game_2048::{Cause, Direction};

fn play(tab: &mut Session, moves: u64) {
    tab.game = cycle(tab.game.clone(), tab.game.moves() + moves);
    tab.save(NOW);
}

fn slide(tab: &mut Session, direction: Direction) {
    tab.game.slide(direction).unwrap();
    tab.save(NOW);
}

#[test]
fn nothing_is_stored_until_the_player_acts() {
    let storage = Memory::default();
    storage.session();
    assert_eq!(storage.keys(), [""; 0]);
}

#[test]
fn a_reload_brings_back_the_game_its_history_and_its_win_prompt() {
    let storage = Memory::default();
    let mut tab = storage.session();
    tab.start(load("128 128 . / . . . / . . ."), false, NOW);
    slide(&mut tab, Direction::Left);
    assert_eq!(
        (storage.session().game, storage.session().win_prompt),
        (tab.game.clone(), WinPrompt::Showing)
    );
    tab.game.undo();
    tab.save(NOW);
    slide(&mut tab, Direction::Left);
    assert_eq!(
        (storage.session().game, storage.session().win_prompt),
        (tab.game, WinPrompt::Closed)
    );
}

#[test]
fn a_displaced_game_is_kept_and_resumes() {
    let storage = Memory::default();
    let mut tab = storage.session();
    play(&mut tab, 10);
    let first = tab.game.clone();
    for seed in ["untouched", "second"] {
        tab.start(fresh(5, seed), true, NOW);
    }
    play(&mut tab, 3);
    let second = tab.game.clone();
    let key = storage.keys().into_iter().find(|key| key.starts_with("past:")).unwrap();
    tab.resume(&key, NOW).unwrap();
    assert_eq!(tab.game, first);
    assert_eq!(storage.games(), [second, first]);
}

#[test]
fn an_idle_tab_follows_and_leaves_no_copies() {
    let storage = Memory::default();
    let mut tabs = [storage.session(), storage.session()];
    for turn in 0..6 {
        tabs.swap(0, 1);
        play(&mut tabs[0], 4);
        if turn % 2 == 0 {
            tabs[0].game.undo();
            tabs[0].save(NOW);
        }
        assert!(tabs[1].follow());
        assert_eq!((&tabs[1].game, tabs[1].notice), (&tabs[0].game, None));
    }
    assert_eq!(storage.games().len(), 1);
}

#[test]
fn tabs_that_diverge_both_survive() {
    for stale_tab_sees_the_write in [true, false] {
        let storage = Memory::default();
        play(&mut storage.session(), 6);
        let (mut a, mut b) = (storage.session(), storage.session());
        let before = storage.contents();
        slide(&mut a, Direction::Left);
        if !stale_tab_sees_the_write {
            // Browsers copy storage between tabs with a delay.
            storage.restore(before);
        }
        slide(&mut b, Direction::Right);
        let games = [a.game.clone(), b.game.clone()];
        a.follow();
        assert_eq!(storage.games(), games);
        assert_eq!(a.notice, Some(Notice::Diverged));
    }
}

#[test]
fn an_unreadable_save_is_set_aside() {
    let storage = Memory::default();
    play(&mut storage.session(), 30);
    let save = storage.get("slot:slot").unwrap();
    for (text, notice) in [
        (save[..save.len() - 3].to_string(), Notice::SaveDamaged),
        ("{\"not\":\nours}".into(), Notice::SaveDamaged),
        (save.replacen("s48v1", "s48v2", 1), Notice::SaveNewer),
        (save.replacen("g48v1", "g48v2", 1), Notice::SaveNewer),
    ] {
        storage.set("slot:slot", &text);
        let mut tab = storage.session();
        assert_eq!((tab.notice, tab.game.moves()), (Some(notice), 0));
        play(&mut tab, 1);
        assert!(storage.contents().values().any(|kept| *kept == text));
    }
}

#[test]
fn best_scores_go_by_size_and_help_and_only_ranked_games_count() {
    let mut tab = Memory::default().session();
    play(&mut tab, 20);
    let unassisted = tab.game.score();
    tab.game.undo();
    play(&mut tab, 30);
    let assisted = tab.game.score();
    tab.start(load("4096 4096 . . / . . . . / . . . . / . . . ."), false, NOW);
    slide(&mut tab, Direction::Left);
    let bests =
        [(4, false), (4, true), (5, false)].map(|(size, help)| tab.library.best(size, help));
    assert!(assisted > unassisted && unassisted > 0);
    assert_eq!(bests, [unassisted, assisted, 0]);
}

#[test]
fn the_cap_takes_finished_games_first_and_the_export_still_has_them() {
    let storage = Memory::default();
    let mut tab = storage.session();
    play(&mut tab, 5);
    let unfinished = tab.game.clone();
    // Long seeds fill the storage quickly.
    let finished: Vec<_> =
        (0..130).map(|n| cycle(fresh(3, &format!("{n}{}", "?".repeat(3000))), 999)).collect();
    for (n, game) in finished.iter().enumerate() {
        tab.start(game.clone(), true, NOW + 1 + n as u64);
    }
    let stored = storage.contents();
    assert!(stored.iter().map(|(key, save)| key.len() + save.len()).sum::<usize>() <= CAP);
    assert_eq!(tab.notice, Some(Notice::Evicted));

    let kept = storage.games();
    let best = finished.iter().max_by_key(|game| game.score()).unwrap();
    let oldest = finished.iter().find(|game| *game != best).unwrap();
    assert!(kept.contains(&unfinished) && kept.contains(best) && !kept.contains(oldest));
    let export = tab.library.export();
    assert!(finished.iter().all(|game| export.contains(&game.record())));
}

#[test]
fn an_export_imports_whole_or_not_at_all() {
    let storage = Memory::default();
    storage.set("slot:slot", "damaged\nsave");
    let mut tab = storage.session();
    play(&mut tab, 25);
    tab.start_daily(NOW).unwrap();
    play(&mut tab, 5);
    let export = tab.library.export();

    assert_eq!((tab.import(&export), storage.games().len()), (Ok(Some(2)), 2));

    let other = Memory::default();
    for (text, cause) in [
        (export[..export.len() - 9].to_string(), Cause::CutOff),
        (export.replacen("daily", "dairy", 1), Cause::Damaged),
        (export.replacen("export 1", "export 2", 1), Cause::NewerVersion),
    ] {
        assert_eq!(other.session().import(&text).unwrap_err().cause, cause);
        assert_eq!(other.keys(), [""; 0]);
    }
    for text in [format!("\u{feff}{}", export.replace('\n', "\r\n")), export] {
        assert_eq!(other.session().import(&text), Ok(Some(2)));
        assert_eq!(other.session().library.items().len(), 3);
    }
    assert!(storage.games().iter().all(|game| other.games().contains(game)));
    assert_eq!(other.session().library.best(4, false), tab.library.best(4, false));
    assert_eq!(other.session().library.streak(NOW), 1);
    assert_eq!(other.session().import("2 2 . / . . . / . . ."), Ok(None));
}

#[test]
fn the_daily_game_goes_by_utc_date_resumes_and_keeps_a_streak() {
    assert_eq!(daily::seed(NOW + DAY - 1), "daily-2026-12-25");
    assert_eq!(daily::seed(NOW + 7 * DAY), "daily-2027-01-01");
    assert_eq!(daily::seed(21_243 * DAY), "daily-2028-02-29");

    let mut tab = Memory::default().session();
    for (day, streak) in [(0, 1), (0, 1), (1, 2), (2, 3), (4, 1)] {
        let time = NOW + day * DAY;
        tab.start_daily(time).unwrap();
        tab.game = cycle(tab.game.clone(), tab.game.moves() + 1);
        tab.save(time);
        assert_eq!(tab.library.streak(time), streak);
        let played = tab.game.clone();
        tab.start(fresh(4, "other"), true, time);
        tab.start_daily(time).unwrap();
        assert_eq!(tab.game, played);
    }
    assert_eq!([5, 6].map(|day| tab.library.streak(NOW + day * DAY)), [1, 0]);
}

#[test]
fn the_golden_export_opens_as_it_always_has() {
    let storage = Memory::default();
    assert_eq!(storage.session().import(include_str!("golden/export.txt")), Ok(Some(2)));
    let library = storage.session().library;
    let mut games: Vec<_> =
        library.items().iter().map(|item| Summary::open(&item.save).unwrap()).collect();
    games.sort_by_key(|(summary, _)| summary.size);
    let facts = |(summary, game): &(Summary, game_2048::Game)| {
        (game.seed().to_string(), game.moves(), summary.time, summary.ranked, summary.win_prompt)
    };
    assert_eq!(facts(&games[0]), ("won".into(), 1, NOW, false, WinPrompt::Showing));
    assert_eq!(facts(&games[1]), ("daily-2026-12-25".into(), 40, NOW, true, WinPrompt::NotYet));
    assert_eq!((library.best(4, false), library.streak(NOW)), (games[1].1.score(), 1));
}
