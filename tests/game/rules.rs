//! The slide, the spawns, undo and the limits of a game.

use crate::common::*;
use game_2048::{Board, Cause, Direction, Game, MAX_HISTORY, Options, face_value};

#[test]
fn slides_match_the_original_game() {
    let cases = json_lines(include_str!("../cases/slides.jsonl"));
    assert_eq!(cases.len(), 400);
    for case in cases {
        let before = board(&numbers(&case["before"]));
        let slid = before.slid(Direction::from_name(case["direction"].as_str().unwrap()).unwrap());
        let (after, gain) = slid.unwrap_or((before, 0));
        assert_eq!(after, board(&numbers(&case["after"])), "{case}");
        assert_eq!(case["gain"], gain, "{case}");
        assert_eq!(case["moved"], slid.is_some(), "{case}");
        assert_eq!(case["stuck"], before.is_stuck(), "{case}");
    }
}

#[test]
fn paths_explain_each_move_and_tiles_add_up() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..3000 {
        let before = random_values(&mut rng, 3 + round % 6);
        let mut game = load(&format!("{before:?}"));
        let Some(step) = game.slide(Direction::ALL[rng.usize(..4)]) else {
            assert_eq!((cells(&game), game.moves()), (before, 0));
            continue;
        };
        let (mut rebuilt, mut left_behind, mut gain) = (vec![0; before.len()], before.clone(), 0);
        for path in step.paths {
            let tile = std::mem::take(&mut left_behind[path.from]);
            assert!(tile > 0 && [0, tile].contains(&rebuilt[path.to]));
            gain += 2 * rebuilt[path.to];
            rebuilt[path.to] += tile;
        }
        assert!(left_behind.iter().all(|&tile| tile == 0));
        let spawn = step.spawn.unwrap();
        assert_eq!(std::mem::replace(&mut rebuilt[spawn.index], face_value(spawn.rank)), 0);
        assert_eq!((cells(&game), game.score()), (rebuilt, gain));
        let added = cells(&game).iter().sum::<u64>() - before.iter().sum::<u64>();
        assert!(added == 2 || added == 4);
    }
}

#[test]
fn turning_the_board_turns_the_move() {
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..3000 {
        let size = 3 + round % 6;
        let turn = |values: &[u64]| -> Vec<u64> {
            (0..size * size).map(|at| values[(size - 1 - at % size) * size + at / size]).collect()
        };
        let (values, way) = (random_values(&mut rng, size), rng.usize(..4));
        let slid = board(&values).slid(Direction::ALL[way]);
        assert_eq!(
            board(&turn(&values)).slid(Direction::ALL[(way + 1) % 4]),
            slid.map(|(after, gain)| (board(&turn(&after.values().collect::<Vec<_>>())), gain)),
        );
    }
}

#[test]
fn spawns_are_uniform_and_one_in_ten_is_a_four() {
    const GAMES: u32 = 45_000;
    let (mut by_cell, mut fours) = ([0u32; 16], 0);
    for seed in 0..GAMES {
        let options = Options::seeded(&seed.to_string());
        let mut game = Game::load(". 8 . . / . . . . / . . . . / . . . .", &options).unwrap();
        let spawn = game.slide(Direction::Left).unwrap().spawn.unwrap();
        by_cell[spawn.index] += 1;
        fours += u32::from(spawn.rank == 2);
    }
    let expected = f64::from(GAMES / 15);
    let chi_square: f64 =
        by_cell[1..].iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    assert_eq!(by_cell[0], 0);
    // The 99.9th percentile at 14 degrees of freedom, and 3.3 standard deviations.
    assert!(chi_square < 36.1, "{by_cell:?}");
    assert!(fours.abs_diff(GAMES / 10) < 210, "{fours}");
}

#[test]
fn a_game_starts_with_two_tiles_and_the_goal_of_its_size() {
    for size in 3..=8 {
        let game = fresh(size, "start");
        assert_eq!(cells(&game).iter().filter(|&&tile| tile > 0).count(), 2);
        assert_eq!(game.goal(), if size == 3 { 256 } else { 2048 });
    }
}

#[test]
fn wrong_options_are_refused() {
    for size in [0, 2, 9, usize::MAX] {
        assert_eq!(Game::new(size, &Options::default()).unwrap_err().cause, Cause::BadSize);
    }
    for goal in [0, 4, 12, 1 << 41] {
        let options = Options { goal: Some(goal), ..Options::default() };
        assert_eq!(Game::new(4, &options).unwrap_err().cause, Cause::BadGoal);
    }
    assert_eq!(
        Game::new(4, &Options::seeded(&"x".repeat(4097))).unwrap_err().cause,
        Cause::BadSeed
    );
}

#[test]
fn winning_does_not_stop_play_and_a_full_board_with_a_pair_is_not_over() {
    let mut game = load("128 128 4 / 8 16 32 / 2 4 8");
    assert!(!game.is_won() && !game.is_over());
    game.slide(Direction::Left).unwrap();
    assert!(game.is_won());
    assert!(cycle(load("256 . . / . . . / . . ."), 5).moves() == 5);
    assert!(load("2 4 2 / 4 2 4 / 2 4 2").is_over());
}

#[test]
fn large_tiles_are_exact_and_the_largest_do_not_merge() {
    let mut game = load(&format!("{0} {0} . / {1} {1} . / . . .", 1u64 << 39, 1u64 << 40));
    game.slide(Direction::Left).unwrap();
    assert_eq!(game.score(), 1 << 40);
    assert_eq!([0, 3, 4].map(|at| cells(&game)[at]), [1 << 40; 3]);
}

#[test]
fn undo_and_redo_retrace_the_game() {
    let mut game = fresh(5, "undo");
    assert!(!game.undo() && !game.is_assisted());
    let mut seen = vec![];
    for moves in 0..600 {
        game = cycle(game, moves);
        seen.push((*game.board(), game.score()));
    }
    let history = game.history().to_vec();
    for expected in seen.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!((*game.board(), game.score()), *expected);
    }
    let mut replayed = game.clone();
    for (expected, &direction) in seen[1..].iter().zip(&history) {
        assert_eq!(game.redo(), replayed.slide(direction));
        assert_eq!((*game.board(), game.score()), *expected);
        assert!(!replayed.can_redo());
    }
    assert!(game.is_assisted() && game.redo().is_none());
}

#[test]
fn past_the_move_limit_a_game_goes_on_from_a_snapshot() {
    let mut game = cycle(fresh(8, "long"), MAX_HISTORY as u64 + 10);
    assert_eq!((game.moves(), game.history().len()), (500_010, 450_010));
    assert_eq!(load(&game.record()), game);
    game.seek(0);
    assert_eq!(game.board(), cycle(fresh(8, "long"), 50_000).board());
}

#[test]
fn boards_and_directions_print_and_parse() {
    let mut rng = fastrand::Rng::with_seed(7);
    for round in 0..300 {
        let board = board(&random_values(&mut rng, 3 + round % 6));
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    for direction in Direction::ALL {
        assert_eq!(format!(" {direction} ").to_uppercase().parse(), Ok(direction));
    }
    assert_eq!("north".parse::<Direction>().unwrap_err().cause, Cause::BadDirection);
    assert_eq!("2 3 . / . . . / . . .".parse::<Board>().unwrap_err().cause, Cause::BadTile);
    assert_eq!(Board::from_values(&[2; 10]).unwrap_err().cause, Cause::CellCount);
}

#[test]
fn a_game_starts_from_any_board_that_has_sound_tiles() {
    let (text, options) = ("2 2 . / . 4 . / . . 8", Options::seeded("test"));
    assert_eq!(Game::from_board(text.parse().unwrap(), &options), Ok(load(text)));
    let mut board = Board::empty(3).unwrap();
    assert_eq!(Game::from_board(board, &options).unwrap_err().cause, Cause::EmptyBoard);
    board.set(4, 200);
    assert_eq!(Game::from_board(board, &options).unwrap_err().cause, Cause::TileTooLarge);
}
