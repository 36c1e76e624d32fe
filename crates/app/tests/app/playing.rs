//! Keys, events, the win and the result.

use crate::common::*;
use game_2048::Direction;
use game_2048_app::{Action, CoachTask, Command, Effect, Event, Key, Win};

#[test]
fn keys_mean_what_the_focus_and_the_attributes_allow() {
    let press = |attributes: &[(&str, &str)], key: &str, code: &str, change: fn(&mut Key)| {
        let mut key = Key { key: key.into(), code: code.into(), ..Key::default() };
        change(&mut key);
        let position = [("position", ". . . / . 8 . / . . .")];
        let mut element = Memory::default().open("/", &[attributes, &position].concat());
        element.press(&key).map(|mut updates| updates.remove(0))
    };
    let eight = |key, code| press(&[], key, code, |_| {}).unwrap().view.state.paths[0].to;
    assert_eq!([eight("z", "KeyW"), eight("о", "KeyJ"), eight("ArrowLeft", "")], [1, 7, 3]);
    assert_eq!(press(&[], "&", "Digit1", |_| {}).unwrap().effects, [Effect::ReadRow { row: 1 }]);
    assert_eq!(
        press(&[], "i", "KeyI", |_| {}).unwrap().effects,
        [Effect::AskCoach { task: CoachTask::Hint }]
    );
    assert!(press(&[("coach", "off")], "i", "KeyI", |_| {}).is_none());
    assert!(press(&[], "ArrowLeft", "", |key| key.in_field = true).is_none());
    assert!(press(&[], "s", "KeyS", |key| key.control = true).is_none());
    assert!(press(&[], "p", "KeyP", |key| key.repeat = true).is_none());
    assert_eq!(press(&[], "Backspace", "", |_| {}).unwrap().effects, [Effect::NoFurther]);
    assert!(press(&[], "Enter", "Enter", |_| {}).is_none());
}

#[test]
fn events_tell_of_moves_changes_the_win_and_the_end() {
    let mut element = Memory::default().open("/", &[("position", LAST_MOVE)]);
    assert_eq!(element.last().events, [Event::Change]);
    let blocked = element.slide(Direction::Up);
    assert!(blocked.events.is_empty());
    assert_eq!(blocked.effects, [Effect::Blocked { direction: Direction::Up }]);
    let last = element.slide(Direction::Left);
    assert_eq!(last.events, [Event::Move, Event::Change, Event::Won, Event::Over]);
    assert_eq!((last.gain, &last.merged[..]), (256, &[0][..]));
    assert_eq!(element.send(Command::Undo).events, [Event::Change]);
    assert!(!element.slide(Direction::Left).events.contains(&Event::Won));
}

#[test]
fn only_games_that_started_here_set_a_best_score() {
    let mut element = Memory::default().tab();
    let own = element.play(20).score();
    element.send(Command::Load { text: cycle(fresh(4, "other"), 60).record() });
    assert!(element.play(5).score() > own);
    assert_eq!(element.view().best, own);
}

#[test]
fn choosing_the_current_size_changes_nothing() {
    let mut element = Memory::default().tab();
    let game = element.play(5);
    assert!(element.send(Command::Resize { size: 4 }).events.is_empty());
    assert_eq!(element.game(), game);
}

#[test]
fn a_win_is_celebrated_for_a_few_moves_and_again_if_it_is_made_again() {
    let position = [("position", "1024 1024 . . / . . . . / . . . . / . . . .")];
    let mut element = Memory::default().open("/", &position);
    assert!(element.slide(Direction::Left).events.contains(&Event::Won));
    assert!(element.send(Command::Undo).view.win.is_none());
    let again = element.slide(Direction::Left);
    assert!(again.view.win.is_some() && !again.events.contains(&Event::Won));
    element.play(4);
    assert!(element.view().win.is_some());
    element.play(1);
    assert!(element.view().win.is_none() && element.send(Command::Undo).view.win.is_none());
}

#[test]
fn a_result_is_ranked_among_the_players_own_games() {
    let mut element = Memory::default().tab();
    let mut scores = Vec::new();
    for _ in 0..6 {
        let score = element.play(9999).score();
        let rank = 1 + scores.iter().filter(|&&earlier| earlier > score).count();
        assert_eq!(element.view().result.as_ref().unwrap().rank, Some(rank));
        scores.push(score);
        assert_eq!(element.new_game().view.result, None);
    }
    assert!(!scores.is_sorted());
    element.send(Command::Load { text: cycle(fresh(4, "other"), 9999).record() });
    assert_eq!(element.view().result.as_ref().unwrap().rank, None);
}

#[test]
fn a_win_has_the_whole_board_until_a_hint_or_keep_going() {
    let win = || {
        let position = [("position", "1024 1024 . . / . . . . / . . . . / . . . .")];
        let mut element = Memory::default().open("/", &position);
        let view = element.slide(Direction::Left).view.clone();
        assert_eq!(view.win, Some(Win { is_first: false, is_fresh: true }));
        assert_eq!(view.actions, [Action::KeepGoing, Action::Share]);
        element
    };
    for command in [Command::KeepGoing, Command::Assist] {
        let view = win().send(command).view.clone();
        assert_eq!((view.win, view.actions), (None, vec![]));
    }
}

#[test]
fn a_first_win_says_so_at_once_and_only_once() {
    let mut element = Memory::default().open("/", &[("goal", "256")]);
    while element.view().win.is_none() {
        if element.play(1).is_over() {
            element.new_game();
        }
    }
    assert_eq!((element.view().win.unwrap().is_first, element.view().milestone), (true, false));
    assert!(!element.send(Command::KeepGoing).view.milestone);
}

#[test]
fn keys_that_were_already_under_way_do_not_take_the_win_off_the_board() {
    let memory = Memory::default();
    let mut element =
        memory.open("/", &[("position", "1024 1024 . . / . . . . / . . . . / . . . .")]);
    element.slide(Direction::Left);
    let mut is_fresh_after = |milliseconds| {
        memory.wait(milliseconds);
        element.play(1);
        element.view().win.unwrap().is_fresh
    };
    assert_eq!([150, 150, 1000].map(&mut is_fresh_after), [true, true, false]);
}
