//! Puzzles: their rules, their solutions and their links.

use crate::common::*;
use game_2048::Direction::{self, Down, Left, Right, Up};
use game_2048::{Board, Cause, Game, Options};
use game_2048_app::{Command, Event, Motion, Puzzle};

/// Left, down, and then left or right.
const POSITION: &str = ". . . . / . . . . / . . 8 64 / 128 64 4 2";
const PUZZLE: &[(&str, &str)] = &[("position", POSITION), ("goal", "256"), ("moves", "3")];

fn push(element: &mut Element, directions: &[Direction]) {
    directions.iter().for_each(|&direction| _ = element.slide(direction));
}

fn puzzle(element: &Element) -> &Puzzle {
    element.view().puzzle.as_ref().unwrap()
}

#[test]
fn a_puzzle_adds_no_tiles_and_stops_once_it_is_solved() {
    let mut element = Memory::default().open("/", &[PUZZLE[0], PUZZLE[1], ("moves", "5")]);
    let update = element.slide(Left).clone();
    assert_eq!(update.view.state.cells[8..], [8, 64, 0, 0, 128, 64, 4, 2]);
    assert_eq!((update.view.state.spawn, update.events), (None, vec![Event::Move, Event::Change]));

    element.slide(Left);
    assert_eq!(puzzle(&element).left, 4, "a blocked move is free");
    push(&mut element, &[Down, Left]);
    assert!(element.last().events.contains(&Event::Won));
    assert!(element.state().won && element.view().win.is_none() && element.view().result.is_none());
    assert_eq!(puzzle(&element).left, 2);
    assert!(!element.slide(Up).view.state.moved);
}

#[test]
fn a_longer_answer_is_no_answer() {
    let mut element = Memory::default().open("/", PUZZLE);
    push(&mut element, &[Left, Right, Left]);
    assert!(element.state().over && !element.state().won);
    assert!(!element.slide(Down).view.state.moved);

    element.send(Command::Retry);
    assert_eq!(element.game().board().to_string(), POSITION);
    assert_eq!((puzzle(&element).left, element.state().can_redo), (3, false));
}

#[test]
fn it_is_remembered_as_solved_but_is_no_past_game_and_no_score() {
    let memory = Memory::default();
    let mut element = memory.open("/", PUZZLE);
    assert_eq!(memory.keys(), [""; 0]);
    push(&mut element, &[Left, Down, Left]);
    memory.wait(DAY);
    let mut element = memory.open("/", PUZZLE);
    assert!(element.state().won);

    element.new_game();
    element.slide(Up);
    element.send(Command::Retry);
    assert!(!element.state().won && puzzle(&element).attempts.is_solved);
    assert!(puzzle(&memory.open("/elsewhere", PUZZLE)).attempts.is_solved);
    assert!(!puzzle(&memory.open("/", &[PUZZLE[0], PUZZLE[1], ("moves", "4")])).attempts.is_solved);
    assert_eq!((element.past_games(), element.view().best), (vec![], 0));
    assert!(memory.keys().iter().all(|key| key.starts_with("slot:") || key == "puzzles"));
}

#[test]
fn the_solution_plays_in_front_of_the_try_and_solves_nothing() {
    let mut element = Memory::default().open("/", &[PUZZLE[0], PUZZLE[1], ("moves", "10")]);
    push(&mut element, &[Up, Left]);
    let own = element.game();
    element.send(Command::ShowSolution);
    assert_eq!(puzzle(&element).solution, Some(vec![Left, Down, Left]));
    while element.view().motion == Motion::Playback {
        assert!(!element.send(Command::Tick).events.contains(&Event::Won));
    }
    assert!(element.state().won && !puzzle(&element).attempts.is_solved);
    element.send(Command::CloseReplay);
    assert_eq!(element.game(), own);
}

/// Breadth first, where the product goes depth first and prunes.
fn fewest_moves(board: Board, goal: u64, most: usize) -> Option<usize> {
    let mut boards = vec![board];
    (1..=most).find(|_| {
        let slides = |board: &Board| Direction::ALL.map(|direction| board.slid(direction));
        boards = boards.iter().flat_map(slides).flatten().map(|(board, _)| board).collect();
        boards.iter().any(|board| board.values().any(|value| value >= goal))
    })
}

#[test]
fn solutions_are_shortest_and_none_is_missed() {
    let mut rng = fastrand::Rng::with_seed(13);
    let mut lengths = [0; 7];
    for _ in 0..400 {
        let size = rng.usize(3..=5);
        let mut values: Vec<u64> =
            (0..size * size).map(|_| [0, 0, 0, 2, 4, 8][rng.usize(..6)]).collect();
        values[0] = 16;
        let (board, goal) = (Board::from_values(&values).unwrap(), 32 << rng.u32(..2));
        let (position, written_goal) = (board.to_string(), goal.to_string());
        let attributes = [("position", &*position), ("goal", &written_goal), ("moves", "6")];
        let mut element = Memory::default().open("/", &attributes);
        let fewest = fewest_moves(board, goal, 6);
        lengths[fewest.unwrap_or(0)] += 1;
        if fewest.is_none() {
            assert_eq!(element.errors(), ["no-solution"], "{position}");
            continue;
        }
        element.send(Command::ShowSolution);
        let solution = puzzle(&element).solution.clone().unwrap();
        assert_eq!(Some(solution.len()), fewest, "{position}");
        element.send(Command::Retry);
        push(&mut element, &solution);
        assert!(element.state().won, "{position}");
    }
    assert!(lengths[0] > 20 && lengths[6] > 5, "{lengths:?}");
}

#[test]
fn its_link_opens_the_same_puzzle_and_leaves_a_way_back() {
    let mut author = Memory::default().open("/", PUZZLE);
    push(&mut author, &[Left, Down]);
    let [link, ..] = author.links();
    author.navigate(&link);
    assert_eq!(puzzle(&author).left, 1, "the try goes on");

    let memory = Memory::default();
    let own = memory.tab().play(9);
    let mut friend = memory.open(&link, &[]);
    assert_eq!(friend.game().board().to_string(), POSITION);
    assert_eq!((puzzle(&friend).left, friend.state().goal), (3, 256));
    assert_eq!(friend.view().challenge, None);
    for _ in 0..3 {
        push(&mut friend, &[Up, Left, Down]);
        friend.send(Command::Retry);
    }
    assert_eq!(friend.past_games().len(), 1);
    friend.send(Command::GoBack);
    assert_eq!(friend.game(), own);
}

#[test]
fn its_record_keeps_the_rules() {
    let mut element = Memory::default().open("/", PUZZLE);
    element.slide(Left);
    let record = element.game().record();
    assert_eq!(record, PUZZLE_RECORD);

    let mut game = Game::load(&record, &Options::default()).unwrap();
    assert_eq!(game.slide(Up).unwrap().spawn, None);
    assert!(game.slide(Right).is_some() && game.is_over() && game.slide(Down).is_none());
    for command in [Command::Load { text: record.clone() }, Command::Import { text: record }] {
        let mut other = Memory::default().tab();
        other.send(command);
        assert_eq!((puzzle(&other).moves, puzzle(&other).left), (3, 2));
        assert!(other.view().replay.is_none() && !other.view().has_coach);
    }
}

#[test]
fn a_wrong_puzzle_is_named_and_leaves_an_ordinary_game() {
    for (goal, moves, cause) in [
        ("256", "2", Cause::NoSolution),
        ("512", "10", Cause::NoSolution),
        ("128", "3", Cause::AlreadySolved),
        ("256", "0", Cause::BadNumber),
        ("256", "11", Cause::BadNumber),
        ("256", "three", Cause::BadNumber),
        ("255", "3", Cause::BadGoal),
    ] {
        let mut element =
            Memory::default().open("/", &[PUZZLE[0], ("goal", goal), ("moves", moves)]);
        assert_eq!(element.errors(), [game_2048::Error::from(cause).code()]);
        assert!(element.slide(Left).view.state.spawn.is_some());
    }
}
