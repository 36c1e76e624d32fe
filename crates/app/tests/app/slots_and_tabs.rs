//! The save of the game in progress, and tabs that share it.

use crate::common::*;
use game_2048::Change;
use game_2048::Direction;
use game_2048_app::saves::{LiveGame, Notice, Now, Origin, Save, bests};
use game_2048_app::{Command, Effect};

const TIME: Now = Now { time: NOW, zone: 0, stopwatch: 0 };

fn play(tab: &mut LiveGame, moves: u64) {
    let played = cycle(tab.game().clone(), tab.game().moves() + moves);
    for &direction in &played.history()[tab.game().cursor()..] {
        slide(tab, direction);
    }
}

fn slide(tab: &mut LiveGame, direction: Direction) {
    assert_ne!(tab.slide(direction, false, TIME), Change::None);
}

#[test]
fn nothing_is_stored_until_the_player_acts() {
    let storage = Memory::default();
    storage.live_game();
    assert_eq!(storage.keys(), [""; 0]);
}

#[test]
fn a_reload_brings_back_the_game_its_history_and_its_win_prompt() {
    let (storage, position) = (Memory::default(), [("position", "128 128 . / . . . / . . .")]);
    let mut element = storage.open("/", &position);
    element.slide(Direction::Left);
    let reloaded = storage.open("/", &position);
    assert_eq!((reloaded.game(), reloaded.view().win.is_some()), (element.game(), true));
    element.send(Command::KeepGoing);
    assert!(storage.open("/", &position).view().win.is_none());
}

#[test]
fn a_displaced_game_is_kept_and_resumes() {
    let storage = Memory::default();
    let mut tab = storage.live_game();
    play(&mut tab, 10);
    let first = tab.game().clone();
    for seed in ["untouched", "second"] {
        tab.start(fresh(5, seed), Origin::Fresh, TIME);
    }
    play(&mut tab, 3);
    let second = tab.game().clone();
    let key = storage.keys().into_iter().find(|key| key.starts_with("past:")).unwrap();
    tab.resume(&Save::read(storage.get(&key).unwrap())).unwrap();
    assert_eq!(*tab.game(), first);
    assert!(storage.games().len() == 2 && storage.games().contains(&second));
}

#[test]
fn an_idle_tab_follows_and_leaves_no_copies() {
    let storage = Memory::default();
    let mut tabs = [storage.live_game(), storage.live_game()];
    for turn in 0..6 {
        tabs.swap(0, 1);
        play(&mut tabs[0], 4);
        if turn % 2 == 0 {
            tabs[0].undo(TIME);
        }
        assert!(tabs[1].read_slot());
        assert_eq!((tabs[1].take_notice(), tabs[1].game()), (None, tabs[0].game()));
    }
    assert_eq!(storage.games().len(), 1);
}

#[test]
fn tabs_that_diverge_both_survive() {
    for stale_tab_sees_the_write in [true, false] {
        let storage = Memory::default();
        play(&mut storage.live_game(), 6);
        let (mut a, mut b) = (storage.live_game(), storage.live_game());
        let before = storage.contents();
        slide(&mut a, Direction::Left);
        if !stale_tab_sees_the_write {
            // Browsers copy storage between tabs with a delay.
            storage.restore(before);
        }
        slide(&mut b, Direction::Right);
        let games = [a.game().clone(), b.game().clone()];
        a.read_slot();
        assert_eq!(storage.games(), games);
        assert_eq!(a.take_notice(), Some(Notice::Diverged));
    }
}

#[test]
fn an_unreadable_save_is_set_aside() {
    let storage = Memory::default();
    play(&mut storage.live_game(), 30);
    let save = storage.get("slot:slot").unwrap();
    for (text, notice) in [
        (save[..save.len() - 3].to_string(), Notice::SaveDamaged),
        ("{\"not\":\nours}".into(), Notice::SaveDamaged),
        (save.replacen("s48v3", "s48v9", 1), Notice::SaveNewer),
        (save.replacen("g48v1", "g48v9", 1), Notice::SaveNewer),
    ] {
        storage.set("slot:slot", &text);
        let mut tab = storage.live_game();
        assert_eq!((tab.take_notice(), tab.game().moves()), (Some(notice), 0));
        play(&mut tab, 1);
        assert!(storage.contents().values().any(|kept| *kept == text));
    }
}

#[test]
fn best_scores_go_by_size_and_help_and_only_ranked_games_count() {
    let mut tab = Memory::default().live_game();
    play(&mut tab, 20);
    let unassisted = tab.game().score();
    tab.undo(TIME);
    play(&mut tab, 30);
    let assisted = tab.game().score();
    tab.start(load("4096 4096 . . / . . . . / . . . . / . . . ."), Origin::Position, TIME);
    slide(&mut tab, Direction::Left);
    let bests = [(4, false), (4, true), (5, false)]
        .map(|(size, help)| bests::score(&tab.library().store, size, help));
    assert!(assisted > unassisted && unassisted > 0);
    assert_eq!(bests, [unassisted, assisted, 0]);
}

#[test]
fn boards_that_share_a_slot_wake_each_other() {
    let mut boards = Memory::default().visit("/", &[&[("save", "s")], &[("save", "s")], &[]]);
    let played = boards[0].play(3);
    boards[2].play(3);
    assert!(boards[0].last().effects.contains(&Effect::WakeOthers));
    assert!(!boards[2].last().effects.contains(&Effect::WakeOthers));
    assert!(!boards[1].read_slot().effects.contains(&Effect::WakeOthers));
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
    assert_eq!(memory.games(), [stored]);
    assert_eq!(element.past_games().len(), 2);

    let key = element.past_games().into_iter().find(|game| !game.current).unwrap().key;
    element.send(Command::Resume { key });
    memory.is_full.set(false);
    assert_eq!(element.game(), first);
    let first = element.play(1);
    assert!(memory.games().contains(&first) && memory.games().contains(&second));
}

#[test]
fn a_killed_browser_recovers_what_local_storage_had_not_written() {
    for moves_on_disk in [0, 10] {
        let memory = Memory::default();
        let mut element = memory.tab();
        element.play(moves_on_disk);
        let on_disk = memory.contents();
        element.play(9999);
        element.send(Command::Daily);
        let (game, standing) = (element.play(20), element.standing());
        element.sync();
        memory.restore(on_disk);
        let mut reopened = memory.tab();
        assert_eq!((reopened.game(), reopened.standing()), (game, standing));
    }
}

#[test]
fn a_closed_tab_loses_nothing_that_the_database_had_not_heard_of() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(10);
    element.sync();
    element.play(10);
    element.new_game();
    let game = element.play(3);
    let mut reopened = memory.tab();
    assert_eq!((reopened.game(), reopened.past_games().len()), (game, 2));
    assert!(memory.games().iter().any(|game| game.moves() == 20));
}

#[test]
fn without_a_database_games_are_saved_until_local_storage_is_full_too() {
    let memory = Memory::default();
    memory.database.is_refused.set(true);
    let mut element = memory.open("/", &[("size", "8")]);
    element.play(10);
    element.new_game();
    element.play(1);
    assert!(!element.view().unsaved);
    assert_eq!(memory.tab().past_games().len(), 2);

    memory.is_full.set(true);
    let game = element.play(100);
    assert!(element.view().unsaved);
    memory.is_full.set(false);
    assert!(!element.read_slot().view.unsaved && memory.games().contains(&game));
}

#[test]
fn a_write_that_waited_never_replaces_what_another_tab_has_saved_since() {
    let memory = Memory::default();
    let mut frozen = memory.tab();
    memory.is_full.set(true);
    frozen.play(5);
    memory.is_full.set(false);
    let theirs = memory.tab().play(9);
    let ours = frozen.play(1);
    assert!(memory.games().contains(&theirs) && memory.games().contains(&ours));
}

#[test]
fn a_refused_seed_of_any_length_takes_no_room() {
    let (memory, seed) = (Memory::default(), "x".repeat(1_000_000));
    let open = || memory.open(&format!("/?seed={seed}"), &[("seed", &seed)]);
    assert_eq!(open().errors(), ["bad-seed"]);
    assert_eq!(open().play(5), open().game());
    assert!(memory.contents().iter().all(|(key, value)| key.len() + value.len() < 200));
}

#[test]
fn a_long_slot_name_that_is_already_stored_still_resumes() {
    let (memory, save) = (Memory::default(), "s".repeat(30_000));
    let game = memory.tab().play(5);
    memory.set(&format!("slot:={save}|"), &memory.get("slot:/?#0|").unwrap());
    assert_eq!(memory.open("/", &[("save", &save)]).game(), game);
}
