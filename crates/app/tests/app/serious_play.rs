//! Strict play, the clock, analysis, and the keys that go with them.

use crate::common::*;
use game_2048::Direction::Left;
use game_2048_app::saves::bests;
use game_2048_app::{Aim, CoachTask, Command, Effect, Key, Tally};

const STRICT: &[(&str, &str)] = &[("size", "3"), ("strict", "")];
const CLOCK: &[(&str, &str)] = &[("size", "8"), ("clock", "")];

fn press(board: &mut Element, key: &str) -> bool {
    let is_taken = board.press(&Key { key: key.into(), ..Key::default() }).is_some();
    board.answer_all().unwrap();
    is_taken
}

fn time(board: &Element) -> u64 {
    board.view().clock.as_ref().unwrap().time.unwrap()
}

fn asks(board: &Element) -> bool {
    board.last().effects.contains(&Effect::AskCoach { task: CoachTask::Analysis })
}

#[test]
fn strict_play_refuses_all_help_until_the_end_and_the_result_says_so() {
    for attributes in [STRICT, &[("size", "3"), ("chosen", "strict")]] {
        let mut board = Memory::default().open("/", attributes);
        let game = board.play(5);
        assert!(!board.state().can_undo);
        use Command::*;
        for help in [Undo, Hint, Play, Review, Analyse, SetPosition] {
            assert_eq!(board.send(help).effects, [Effect::Locked]);
            assert_eq!(board.game(), game);
        }
        board.play(1000);
        assert!(board.view().result.as_ref().unwrap().is_strict && !board.view().is_locked);
    }
    let mut board = Memory::default().open("/", &[("strict", "false")]);
    board.play(2);
    assert!(board.state().can_undo);
}

#[test]
fn an_undo_after_a_strict_game_leaves_its_result_alone() {
    let mut board = Memory::default().open("/", STRICT);
    let game = board.play(1000);
    board.send(Command::Undo);
    assert_eq!(board.send(Command::Undo).view.state.moves, game.moves() - 2);
    let kept: Vec<_> = board.past_games().into_iter().filter(|past| past.strict).collect();
    assert!(
        matches!(&kept[..], [past] if past.over && !past.assisted && past.score == game.score())
    );
}

#[test]
fn a_game_is_strict_only_if_every_move_was() {
    for (first, then) in [(STRICT, &STRICT[..1]), (&STRICT[..1], STRICT)] {
        let mut board = Memory::default().open("/", first);
        board.play(3);
        board.reopen(then);
        board.play(1);
        board.reopen(STRICT);
        board.play(1000);
        assert!(!board.view().result.as_ref().unwrap().is_strict);
    }
}

#[test]
fn the_replay_of_a_strict_game_in_play_gets_no_hint_and_another_does() {
    let mut board = Memory::default().open("/", &STRICT[1..]);
    let own = board.play(9).record();
    assert!(board.navigate(&link_to(&own)).view.is_locked);
    assert!(!board.navigate(&link_to(&film())).view.is_locked);
}

#[test]
fn minimal_controls_have_no_keys_for_what_they_do_not_show() {
    let storage = Memory::default();
    let mut board = storage.open("/", &[("controls", "minimal")]);
    board.play(3);
    assert!(!["Backspace", "u", "i", "p"].iter().any(|key| press(&mut board, key)));
    assert!(press(&mut board, "r"));
    assert_eq!(board.state().moves, 0);
    assert_eq!(board.send(Command::GoBack).view.state.moves, 3);
}

#[test]
fn enter_plays_again_only_from_a_result() {
    let storage = Memory::default();
    let mut board = storage.open("/", &STRICT[..1]);
    board.play(3);
    assert!(!press(&mut board, "Enter"));
    board.play(1000);
    assert!(press(&mut board, "Enter"));
    assert_eq!((board.state().moves, board.state().size), (0, 3));
}

#[test]
fn the_clock_counts_play_alone_and_outlasts_a_reload_and_a_wrong_time() {
    let storage = Memory::default();
    assert_eq!(storage.tab().view().clock, None);
    let mut board = storage.open("/", CLOCK);
    storage.think(9000);
    board.play(1);
    assert_eq!(time(&board), 0);
    storage.think(1500);
    storage.wait(DAY);
    board.play(1);
    storage.elapsed.set(-400 * DAY as i64);
    storage.think(500);
    board.send(Command::Hide);
    let mut board = storage.open("/", CLOCK);
    assert_eq!(time(&board), 2000);

    board.navigate(&link_to(&cycle(fresh(8, "other"), 9).record()));
    storage.think(7000);
    board.send(Command::CloseReplay);
    assert_eq!(time(&board), 2000);
}

#[test]
fn best_splits_come_from_unassisted_games_and_are_exported() {
    let storage = Memory::default();
    let mut board = storage.open("/", CLOCK);
    let mut reach_512 = |activity: u64, with_help: bool| {
        board.new_game();
        board.play(2);
        board.send(if with_help { Command::Assist } else { Command::Pause });
        while !board.state().cells.contains(&512) {
            storage.think(activity);
            board.play(1);
        }
        let split = board.view().clock.clone().unwrap().split.unwrap();
        assert_eq!((split.tile, split.time), (512, Some(activity * (board.state().moves - 2))));
        (split.time, split.best)
    };
    let (first, _) = reach_512(100, false);
    assert_eq!((reach_512(900, false).1, reach_512(1, true).1), (first, first));
    let (fastest, best) = reach_512(10, false);
    assert_eq!(best, fastest);

    let mut other = Memory::default().tab();
    assert!(other.import(&board.export()).damaged_lines.is_empty());
    assert_eq!(bests::splits(&other.page.library.store, 8), [fastest.unwrap()]);
    assert!(bests::splits(&other.page.library.store, 4).is_empty());
}

#[test]
fn the_hint_stays_on_but_never_follows_into_another_game() {
    let mut board = Memory::default().tab();
    board.play(3);
    board.navigate(&link_to(&cycle(fresh(4, "open"), 20).record()));
    for command in [Command::Analyse, Command::Undo, Command::Seek { cursor: 3 }] {
        board.send(command);
        assert!(asks(&board));
    }
    board.send(Command::CloseReplay);
    assert!(!asks(&board) && !board.view().keeps_hint);

    board.send(Command::Analyse);
    board.play(1);
    assert!(asks(&board));
    board.new_game();
    board.play(1);
    assert!(!asks(&board));
}

#[test]
fn a_position_is_tried_with_fresh_tiles_and_a_tally() {
    let mut board = Memory::default().tab();
    let own = board.play(9);
    let start = cells(&load("64 64 2 / 4 8 16 / . . 2"));
    board.send(Command::TryPosition { cells: start.clone(), aim: Aim::Make { tile: 128 } });
    let tally = |tries, made, outcome| Some(Tally { tries, made, outcome });
    let seed = board.state().seed.clone();
    assert_eq!(board.slide(Left).view.tally, tally(1, 1, Some(true)));
    board.play(1000);
    assert_eq!(board.view().tally, tally(1, 1, Some(true)));

    // One that was never begun is no try, and one that is given up is a miss.
    board.send(Command::TryAgain);
    board.send(Command::TryAgain);
    assert!(board.state().cells == start && board.state().seed != seed);
    board.slide(game_2048::Direction::Down);
    assert_eq!(board.send(Command::TryAgain).view.tally, tally(2, 1, None));
    assert_eq!(board.past_games().len(), 1);
    assert_eq!((board.send(Command::GoBack).view.tally, board.game()), (None, own));
}

#[test]
fn another_tabs_clock_is_no_move_and_a_branch_has_no_splits() {
    let storage = Memory::default();
    let mut board = storage.open("/", CLOCK);
    let record = board.play(20).record();
    let mut other = storage.open("/", CLOCK);
    board.send(Command::Analyse);
    other.read_slot();
    storage.think(1000);
    other.send(Command::Hide);
    assert!(board.read_slot().view.keeps_hint && !board.state().moved);

    let mut friend = Memory::default().open(&link_to(&record), CLOCK);
    friend.send(Command::PlayOn);
    while !friend.state().cells.contains(&512) {
        friend.play(1);
    }
    let clock = friend.view().clock.as_ref().unwrap();
    assert!(clock.is_partial && clock.split.is_none());
}

#[test]
fn a_try_that_autoplay_has_moved_in_is_not_the_players() {
    let mut board = Memory::default().tab();
    let cells = cells(&load("64 64 2 / 4 8 16 / . . 2"));
    board.send(Command::TryPosition { cells, aim: Aim::Make { tile: 128 } });
    let ticket = board.send(Command::Play).view.ticket;
    let tally = board.send(Command::Autoplay { ticket, direction: Left }).view.tally;
    assert_eq!(tally, Some(Tally { tries: 0, made: 0, outcome: Some(true) }));
    board.send(Command::TryAgain);
    assert_eq!(
        board.slide(Left).view.tally,
        Some(Tally { tries: 1, made: 1, outcome: Some(true) })
    );
}
