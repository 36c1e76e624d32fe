//! Advice at the level `teach`, and the teacher's trainer.

use crate::common::{
    board, boards_of, game_alone, play, pupil, random_board, solver, solver_without_expert,
};
use fastrand::Rng;
use game_2048::{Board, Direction};
use game_2048_coach::Level;
use game_2048_coach::advice::Measure;
use game_2048_coach::chance::{danger, slides};
use game_2048_coach::home::{Home, unseats};
use game_2048_train::School;
use game_2048_train::trials::{Calibration, table};

#[test]
fn a_pupil_plays_by_the_rules_in_every_home() {
    for number in 0..8 {
        let game = game_alone(pupil(School::Rules), number);
        let mut score = 0;
        for (boards, &played) in game.boards.windows(2).zip(&game.moves) {
            let (after, gain) = boards[0].slid(played).unwrap();
            let changes = after.values().zip(boards[1].values()).filter(|(a, b)| a != b);
            assert!(matches!(changes.collect::<Vec<_>>()[..], [(0, 2 | 4)]));
            score += gain;
        }
        assert!(score == u64::from(game.score) && game.boards.last().unwrap().is_stuck());
    }
}

#[test]
fn the_advice_turns_with_the_board() {
    let upright = board("512 128 32 8 / 2 4 16 4 / . 2 . . / . . 2 .");
    let expected = solver().suggest(&upright, Level::Teach);
    for home in (0..8).map(Home::numbered) {
        let mut turned = upright;
        (0..16).for_each(|at| turned.set(home.cell(4, at / 4, at % 4), upright.ranks()[at]));
        assert_eq!(Home::of(&turned), home);
        let advice = solver().suggest(&turned, Level::Teach);
        for direction in Direction::ALL {
            assert_eq!(advice.value(direction), expected.value(home.seen(direction)));
        }
    }
}

#[test]
fn hints_help_schools_that_the_teacher_never_met() {
    let mut solver = solver();
    for school in School::HELD_OUT {
        assert!(!School::TRAINING.contains(&school));
        let [alone, hinted] = [0.0, 0.1].map(|rate| {
            let mut hint = |board: &Board, rng: &mut Rng| {
                (rng.f32() < rate).then(|| solver.suggest(board, Level::Teach).best())?
            };
            let mut rng = Rng::with_seed(4);
            let game =
                |number| pupil(school).play(Home::numbered(number), &mut rng, &mut hint).score;
            f64::from((0..250).map(game).sum::<u32>())
        });
        assert!(hinted > 1.15 * alone, "{school:?}: {hinted} against {alone}");
    }
}

#[test]
fn no_hint_is_deadly_whatever_the_judge() {
    let (mut rng, mut solvers) = (Rng::with_seed(5), [solver(), solver_without_expert()]);
    let mut at_stake = 0;
    for round in 0..6000 {
        let mut board = random_board(&mut rng, [4, 4, 3][round % 3], 7 + (round % 8) as u8);
        for cell in 1..board.ranks().len() {
            if board.ranks()[cell] == 0 {
                board.set(cell, rng.u8(1..4));
            }
        }
        let dangers: Vec<_> = slides(&board).map(|after| danger(&after)).collect();
        let is_deadly = |risk: f64| dangers.iter().any(|other| risk >= other + 0.2);
        if dangers.iter().any(|&risk| is_deadly(risk)) {
            at_stake += 1;
            let best = solvers[round / 3 % 2].suggest(&board, Level::Teach).best().unwrap();
            assert!(!is_deadly(danger(&board.slid(best).unwrap().0)), "{board:?}");
        }
    }
    assert!(at_stake > 300, "{at_stake}");
}

#[test]
fn the_chance_that_is_said_is_about_the_chance_that_is_got() {
    let (mut solver, mut calibration) = (solver_without_expert(), Calibration::default());
    for number in 0..160 {
        calibration.add_game(
            &mut solver,
            pupil(School::HELD_OUT[number / 8 % 2]),
            11,
            table(9, number),
        );
    }
    for band in &calibration.0[&2048][1..] {
        assert!((band.said.mean() - band.got.mean()).abs() < 12.0, "{} {}", band.said, band.got);
    }
}

#[test]
fn the_figure_is_of_the_goal_and_then_of_the_next_tile() {
    let advice = |top, goal| {
        solver().teach(&board(&format!("{top} 64 16 4 / 2 4 8 . / . . . . / . . . .")), goal)
    };
    for (top, goal, tile) in [
        (128, 11, 2048),
        (128, 9, 512),
        (512, 9, 1024),
        (2048, 11, 4096),
        (128, 14, 2048),
        (4096, 11, 2048),
    ] {
        assert_eq!(advice(top, goal).measure(), Measure::Makes { tile });
    }
    assert!([11, 10, 9].map(|goal| advice(128, goal).outlook()).is_sorted_by(|a, b| a < b));
    let winning = solver().teach(&board("1024 1024 8 4 / 2 . . . / . . . . / . . . ."), 11);
    assert_eq!((winning.best(), winning.outlook()), (Some(Direction::Left), 1.0));
}

/// Of the hints on some boards, the share that unseat the top tile when another move would not.
fn unseating(boards: &[Board], level: Level) -> f64 {
    let mut solver = solver();
    let is_needless = |board: &&Board| {
        let keeps = |way| board.slid(way).is_some_and(|(after, _)| !unseats(board, &after));
        let hint = solver.suggest(board, level).best();
        hint.is_some_and(|hint| !keeps(hint)) && Direction::ALL.into_iter().any(keeps)
    };
    boards.iter().filter(is_needless).count() as f64 / boards.len() as f64
}

#[test]
fn hints_keep_the_corner() {
    let games = (0..16).map(|number| game_alone(pupil(School::Tidy), number));
    let share = unseating(&games.flat_map(|game| game.boards).collect::<Vec<_>>(), Level::Teach);
    assert!(share < 0.015, "{share}");
    for size in [3, 5, 6] {
        let games = (0..4).map(|seed| play(size, &seed.to_string(), 300, Level::Teach));
        let boards: Vec<_> = games.flat_map(|game| boards_of(&game)).collect();
        let [teach, quick] = [Level::Teach, Level::Quick].map(|level| unseating(&boards, level));
        assert!(teach < quick / 2.0, "{size}: {teach} against {quick}");
    }
}

#[test]
fn the_expert_takes_over_beyond_the_teacher() {
    for (top, is_beyond) in [(4096, false), (8192, true), (65536, true)] {
        let board = board(&format!("{top} 128 32 8 / 2 4 16 4 / . 2 . . / . . 2 ."));
        let [teach, quick] =
            [Level::Teach, Level::Quick].map(|level| solver().suggest(&board, level));
        assert_eq!(teach.value(Direction::Up) == quick.value(Direction::Up), is_beyond, "{top}");
    }
}

#[test]
fn beyond_the_teacher_a_roomy_board_still_keeps_its_corner() {
    let board = board("8192 512 64 2 / 4 8 16 . / 2 . . . / . . . .");
    let advice = solver().suggest(&board, Level::Teach);
    let [unseating, keeping] =
        [Direction::Down, Direction::Right].map(|way| advice.value(way).unwrap());
    assert!(unseating < 0.99 * keeping, "{unseating} against {keeping}");
}
