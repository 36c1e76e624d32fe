//! What the coach is asked, what it is given, and when its answers no longer apply.

mod common;

use common::*;
use game_2048::controller::{BY_AUTOPLAY, Command, Effect, Motion, Question, Timing};
use game_2048::{Direction, Share};

const LONE_TILE: &[(&str, &str)] = &[("position", ". . . / . 8 . / . . .")];

/// The ticket of the question that the command leads to.
fn ask(element: &mut Element, command: Command, question: Question) -> usize {
    let update = element.send(command);
    assert!(update.effects.contains(&Effect::AskCoach { question }), "{:?}", update.effects);
    update.view.ticket
}

fn left(ticket: usize) -> Command {
    Command::Autoplay { ticket, direction: Direction::Left }
}

#[test]
fn an_answer_is_too_late_once_the_player_or_another_tab_has_moved_on() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let ticket = ask(&mut element, Command::Hint, Question::Hint);
    for harmless in [Command::ReadBoard, Command::Follow, Command::Consult] {
        element.send(harmless);
    }
    assert!(element.try_send(Command::Load { text: "junk".into() }).is_err());
    assert_eq!(element.controller.timing(ticket), Timing::InTime);
    element.play(1);
    assert_eq!(element.controller.timing(ticket), Timing::TooLate);

    let ticket = ask(&mut element, Command::Review, Question::Review);
    memory.tab().play(1);
    element.follow();
    assert_eq!(element.controller.timing(ticket), Timing::TooLate);
}

#[test]
fn a_later_question_autoplay_or_the_result_leaves_no_room_for_an_excuse() {
    let last_move = Command::Push { direction: Direction::Left };
    for command in [Command::Hint, Command::Play, last_move] {
        let mut element = Memory::default().open("/", &[("position", LAST_MOVE)]);
        let ticket = ask(&mut element, Command::Hint, Question::Hint);
        element.send(command);
        assert_eq!(element.controller.timing(ticket), Timing::Superseded);
    }
}

#[test]
fn autoplay_moves_once_for_each_question_until_the_player_steps_in() {
    let mut element = Memory::default().open("/", LONE_TILE);
    let stopped = ask(&mut element, Command::Play, Question::Move);
    assert!(!element.send(Command::Pause).view.state.assisted);
    assert!(!element.send(left(stopped)).view.state.moved);

    let ticket = ask(&mut element, Command::Play, Question::Move);
    assert_eq!(element.send(left(stopped)).effects, []);
    ask(&mut element, left(ticket), Question::Move);
    assert!(element.state().moved && element.state().assisted);
    assert_eq!(element.send(left(ticket)).view.state.moves, 1);
    assert_eq!(element.send(Command::Undo).view.motion, Motion::Still);
}

#[test]
fn only_the_replay_that_was_opened_from_a_review_has_its_comments() {
    let mut element = Memory::default().tab();
    element.play(9);
    element.send(Command::Review);
    element.send(Command::Revisit { cursor: 3 });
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
    let transcript = element.controller.transcript();
    assert_eq!((transcript.earlier_moves, transcript.turns.len()), (30, 2 * 17 + 16));
}

#[test]
fn only_the_players_own_game_is_set_beside_their_last_five() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let mut played = Vec::new();
    for _ in 0..7 {
        memory.wait(1000);
        element.new_game();
        element.play(9999);
        played.insert(0, element.controller.transcript());
    }
    assert_eq!(
        element.look_up(|game, _| game.recent_transcripts()).unwrap().unwrap(),
        played[1..6]
    );
    element.navigate(&link_to(&film()));
    assert_eq!(element.controller.recent_transcripts(), Ok(None));
}

#[test]
fn a_swipe_that_moves_nothing_leaves_a_question_standing() {
    let mut element = Memory::default().tab();
    element.play(9999);
    let ticket = ask(&mut element, Command::Review, Question::Review);
    element.send(Command::Push { direction: Direction::Left });
    assert_eq!(element.controller.timing(ticket), Timing::InTime);
}

#[test]
fn autoplays_moves_stay_marked_through_undo_a_reload_and_a_branch() {
    let marks = |element: &Element| -> Vec<bool> {
        let turns = element.controller.transcript().turns;
        turns.iter().skip(16).step_by(17).map(|code| code & BY_AUTOPLAY != 0).collect()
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
    element.send(Command::Revisit { cursor: 2 });
    element.send(Command::PlayOn);
    element.play(1);
    assert_eq!(marks(&element), [false, true, false]);
}
