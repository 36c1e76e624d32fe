//! What the coach is asked, what it is given, and when its answers no longer apply.

use crate::common::*;
use game_2048::{Direction, Share};
use game_2048_app::{CoachTask, Command, Effect, Motion, Timing, Transcript};

const LONE_TILE: &[(&str, &str)] = &[("position", ". . . / . 8 . / . . .")];

/// The ticket of the question that the command leads to.
fn ask(element: &mut Element, command: Command, task: CoachTask) -> usize {
    let update = element.send(command);
    assert!(update.effects.contains(&Effect::AskCoach { task }), "{:?}", update.effects);
    update.view.ticket
}

fn left(ticket: usize) -> Command {
    Command::Autoplay { ticket, direction: Direction::Left }
}

#[test]
fn an_answer_is_too_late_once_the_player_or_another_tab_has_moved_on() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let ticket = ask(&mut element, Command::Hint, CoachTask::Hint);
    for harmless in [Command::ReadBoard, Command::ReadSlot, Command::Pause] {
        element.send(harmless);
    }
    assert!(element.try_send(Command::Load { text: "junk".into() }).is_err());
    assert_eq!(element.controller.timing(ticket), Timing::InTime);
    element.play(1);
    assert_eq!(element.controller.timing(ticket), Timing::TooLate);

    let ticket = ask(&mut element, Command::Review, CoachTask::Review);
    memory.tab().play(1);
    element.read_slot();
    assert_eq!(element.controller.timing(ticket), Timing::TooLate);
}

#[test]
fn a_later_question_autoplay_or_the_result_leaves_no_room_for_an_excuse() {
    let last_move = Command::Push { direction: Direction::Left };
    for command in [Command::Hint, Command::Play, last_move] {
        let mut element = Memory::default().open("/", &[("position", LAST_MOVE)]);
        let ticket = ask(&mut element, Command::Hint, CoachTask::Hint);
        element.send(command);
        assert_eq!(element.controller.timing(ticket), Timing::Superseded);
    }
}

#[test]
fn autoplay_moves_once_for_each_question_until_the_player_steps_in() {
    let mut element = Memory::default().open("/", LONE_TILE);
    let stopped = ask(&mut element, Command::Play, CoachTask::Move);
    assert!(!element.send(Command::Pause).view.state.assisted);
    assert!(!element.send(left(stopped)).view.state.moved);

    let ticket = ask(&mut element, Command::Play, CoachTask::Move);
    assert_eq!(element.send(left(stopped)).effects, []);
    ask(&mut element, left(ticket), CoachTask::Move);
    assert!(element.state().moved && element.state().assisted);
    assert_eq!(element.send(left(ticket)).view.state.moves, 1);
    assert_eq!(element.send(Command::Undo).view.motion, Motion::Still);
}

#[test]
fn only_the_replay_that_was_opened_from_a_review_has_its_comments() {
    let mut element = Memory::default().tab();
    element.play(9);
    element.send(Command::Review);
    element.send(Command::Revisit { cursor: 3, slips: vec![] });
    assert!(element.send(Command::Redo).view.replay.as_ref().unwrap().is_reviewed);
    // As long, and with the same seed.
    let mut other = fresh(4, &element.state().seed);
    other.slide(Direction::Left).or_else(|| other.slide(Direction::Right));
    element.navigate(&link_to(&cycle(other, 9).record()));
    assert!(!element.view().replay.as_ref().unwrap().is_reviewed);
}

#[test]
fn a_transcript_counts_the_moves_from_before_its_first_board() {
    let position = cycle(fresh(4, "earlier"), 30).share(Share::Position, None);
    let mut element = Memory::default().open(&link_to(&position), &[]);
    element.play(2);
    let transcript = element.transcript();
    assert_eq!((transcript.earlier_moves, transcript.turns.len()), (30, 2 * 18 + 16));
}

#[test]
fn only_the_players_own_game_is_set_beside_their_last_five() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let recent = |element: &Element| {
        let games = element.controller.games();
        Transcript::of_recent(games, &element.ask(Transcript::recent_question(games)))
    };
    let mut played = Vec::new();
    for _ in 0..7 {
        memory.wait(1000);
        element.new_game();
        element.play(9999);
        played.insert(0, element.transcript());
    }
    assert_eq!(recent(&element).unwrap(), played[1..6]);
    element.navigate(&link_to(&film()));
    assert_eq!(recent(&element), None);
}

#[test]
fn a_swipe_that_moves_nothing_leaves_a_question_standing() {
    let mut element = Memory::default().tab();
    element.play(9999);
    let ticket = ask(&mut element, Command::Review, CoachTask::Review);
    element.send(Command::Push { direction: Direction::Left });
    assert_eq!(element.controller.timing(ticket), Timing::InTime);
}

#[test]
fn autoplays_moves_stay_marked_through_undo_a_reload_and_a_branch() {
    let marks = |element: &Element| -> Vec<bool> {
        let turns = element.transcript().turns;
        turns.iter().skip(17).step_by(18).map(|&mark| mark == 1).collect()
    };
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(1);
    element.send(Command::Play);
    for _ in 0..3 {
        let is_legal = |&way: &Direction| element.game().board().slid(way).is_some();
        let direction = Direction::ALL.into_iter().find(is_legal).unwrap();
        element.send(Command::Autoplay { ticket: element.view().ticket, direction });
    }
    element.send(Command::Undo);
    element.play(2);
    let mut element = memory.tab();
    assert_eq!(marks(&element), [false, true, true, false, false]);

    element.send(Command::Review);
    element.send(Command::Revisit { cursor: 2, slips: vec![] });
    element.send(Command::PlayOn);
    element.play(1);
    assert_eq!(marks(&element), [false, true, false]);
}
