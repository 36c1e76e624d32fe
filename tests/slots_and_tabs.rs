//! The save of the game in progress, and tabs that share it.

mod common;

use common::*;
use game_2048::Direction;
use game_2048::controller::{Command, Effect};
use game_2048::saves::{CAP, Notice, Session, Summary, WinPrompt, daily};
use game_2048::state::Change;

fn play(tab: &mut Session, moves: u64) {
    let played = cycle(tab.game().clone(), tab.game().moves() + moves);
    for &direction in &played.history()[tab.game().cursor()..] {
        slide(tab, direction);
    }
}

fn slide(tab: &mut Session, direction: Direction) {
    assert_ne!(tab.slide(direction, NOW), Change::None);
}

#[test]
fn nothing_is_stored_until_the_player_acts() {
    let storage = Memory::default();
    storage.session();
    assert_eq!(storage.keys(), [""; 0]);
}

#[test]
fn a_reload_brings_back_the_game_its_history_and_its_win_prompt() {
    let (storage, position) = (Memory::default(), [("position", "128 128 . / . . . / . . .")]);
    let mut element = storage.open("/", &position);
    element.slide(Direction::Left);
    let reloaded = storage.open("/", &position);
    assert_eq!((reloaded.game(), reloaded.view().win_prompt), (element.game(), true));
    element.send(Command::KeepGoing);
    assert!(!storage.open("/", &position).view().win_prompt);
}

#[test]
fn a_displaced_game_is_kept_and_resumes() {
    let storage = Memory::default();
    let mut tab = storage.session();
    play(&mut tab, 10);
    let first = tab.game().clone();
    for seed in ["untouched", "second"] {
        tab.start(fresh(5, seed), true, NOW).unwrap();
    }
    play(&mut tab, 3);
    let second = tab.game().clone();
    let key = storage.keys().into_iter().find(|key| key.starts_with("past:")).unwrap();
    tab.resume(&tab.library().item(&key).unwrap()).unwrap();
    assert_eq!(*tab.game(), first);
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
            tabs[0].undo(NOW);
        }
        assert!(tabs[1].follow());
        assert_eq!((tabs[1].take_notice(), tabs[1].game()), (None, tabs[0].game()));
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
        let games = [a.game().clone(), b.game().clone()];
        a.follow();
        assert_eq!(storage.games(), games);
        assert_eq!(a.take_notice(), Some(Notice::Diverged));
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
        (save.replacen("s48v1", "s48v9", 1), Notice::SaveNewer),
        (save.replacen("g48v1", "g48v9", 1), Notice::SaveNewer),
    ] {
        storage.set("slot:slot", &text);
        let mut tab = storage.session();
        assert_eq!((tab.take_notice(), tab.game().moves()), (Some(notice), 0));
        play(&mut tab, 1);
        assert!(storage.contents().values().any(|kept| *kept == text));
    }
}

#[test]
fn best_scores_go_by_size_and_help_and_only_ranked_games_count() {
    let mut tab = Memory::default().session();
    play(&mut tab, 20);
    let unassisted = tab.game().score();
    tab.undo(NOW);
    play(&mut tab, 30);
    let assisted = tab.game().score();
    tab.start(load("4096 4096 . . / . . . . / . . . . / . . . ."), false, NOW).unwrap();
    slide(&mut tab, Direction::Left);
    let bests =
        [(4, false), (4, true), (5, false)].map(|(size, help)| tab.library().best(size, help));
    assert!(assisted > unassisted && unassisted > 0);
    assert_eq!(bests, [unassisted, assisted, 0]);
}

#[test]
fn the_cap_takes_finished_games_first_and_the_export_still_has_them() {
    let storage = Memory::default();
    let mut tab = storage.session();
    play(&mut tab, 5);
    let unfinished = tab.game().clone();
    // Long seeds fill the storage quickly.
    let finished: Vec<_> =
        (0..130).map(|n| cycle(fresh(3, &format!("{n}{}", "?".repeat(3000))), 999)).collect();
    for (n, game) in finished.iter().enumerate() {
        tab.start(game.clone(), true, NOW + 1 + n as u64).unwrap();
    }
    let stored = storage.contents();
    assert!(stored.iter().map(|(key, save)| key.len() + save.len()).sum::<usize>() <= CAP);
    assert_eq!(tab.take_notice(), Some(Notice::Evicted));

    let kept = storage.games();
    let best = finished.iter().max_by_key(|game| game.score()).unwrap();
    let oldest = finished.iter().find(|game| *game != best).unwrap();
    assert!(kept.contains(&unfinished) && kept.contains(best) && !kept.contains(oldest));
    let export = tab.library().export();
    assert!(finished.iter().all(|game| export.contains(&game.record())));
}

#[test]
fn the_daily_seed_goes_by_utc_date() {
    assert_eq!(daily::seed(NOW + DAY - 1), "daily-2026-12-25");
    assert_eq!(daily::seed(NOW + 7 * DAY), "daily-2027-01-01");
    assert_eq!(daily::seed(21_243 * DAY), "daily-2028-02-29");
}

#[test]
fn the_golden_export_opens_as_it_always_has() {
    let storage = Memory::default();
    let library = storage.session().library().clone();
    assert_eq!(library.import(include_str!("golden/export.txt"), NOW).unwrap().unwrap().added, 2);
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

#[test]
fn an_unreadable_save_goes_out_and_in_with_an_export() {
    let (storage, other) = (Memory::default(), Memory::default());
    storage.set("slot:slot", "damaged\nsave");
    other.session().library().import(&storage.session().library().export(), NOW).unwrap();
    assert_eq!(other.contents().into_values().collect::<Vec<_>>(), ["damaged save"]);
}

#[test]
fn boards_that_share_a_slot_wake_each_other() {
    let mut boards = Memory::default().visit("/", &[&[("save", "s")], &[("save", "s")], &[]]);
    let played = boards[0].play(3);
    boards[2].play(3);
    assert!(boards[0].last.effects.contains(&Effect::WakeOthers));
    assert!(!boards[2].last.effects.contains(&Effect::WakeOthers));
    assert!(!boards[1].follow().effects.contains(&Effect::WakeOthers));
    assert_eq!(boards[1].game(), played);
}

#[test]
fn on_a_full_store_games_wait_in_order_and_land_when_there_is_room() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let stored = element.play(3);
    memory.is_full.set(true);
    let first = element.play(1);
    assert!(element.view().unsaved);
    element.new_game();
    let second = element.play(1);
    assert!(element.page.library.store.is_behind());
    assert_eq!((memory.games(), element.past_games().len()), (vec![stored], 2));

    let key = element.past_games().into_iter().find(|game| !game.current).unwrap().key;
    element.send(Command::Resume { key });
    memory.is_full.set(false);
    assert_eq!(element.game(), first);
    let first = element.play(1);
    assert!(memory.games().contains(&first) && memory.games().contains(&second));
}
