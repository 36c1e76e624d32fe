//! The lessons' boards, what the habits gain, and the diagnosis that leads to them.

use crate::common::*;
use game_2048::{Board, Direction};
use game_2048_coach::advice::Measure;
use game_2048_coach::choices::{Choices, Grade};
use game_2048_coach::course::lessons;
use game_2048_coach::habit::Habit;
use game_2048_coach::home::{Home, is_seated, unseats};
use game_2048_coach::reason::Reason;
use game_2048_coach::report::Stretch;
use game_2048_coach::tip::Tip;
use game_2048_train::School;
use game_2048_train::trials::with_habits;

#[test]
fn the_coach_agrees_with_every_lesson_and_has_a_reason_for_every_try() {
    let mut solver = solver();
    for (at, lesson) in lessons(&mut solver).into_iter().enumerate() {
        for exercise in lesson.exercises {
            let board = Board::from_values(&exercise.cells).unwrap();
            let choices = Choices::new(&board, solver.teach(&board, GOAL));
            let about = format!("{exercise:?}");
            assert!(exercise.right.contains(&exercise.best), "{about}");
            assert!(!exercise.right.contains(&exercise.slip), "{about}");
            // Without this lesson, the slip would have been allowed.
            assert!(
                Habit::allowed(&Habit::ALL[..at], &board).contains(&exercise.slip.0),
                "{about}"
            );
            for way in Direction::ALL {
                let Some(choice) = exercise.choices.get(way) else { continue };
                let reason = &choice.why.as_ref().unwrap().reason;
                assert!(![Reason::AsGood, Reason::Judged].contains(reason), "{way:?}: {about}");
                let is_right = exercise.right.iter().any(|right| right.0 == way);
                assert!(if is_right {
                    choice.grade <= Grade::Good
                } else {
                    choices.loss(way) >= Some(0.01)
                });
                if is_right || way == exercise.slip.0 {
                    assert_eq!(Habit::of(reason), Some(lesson.habit), "{way:?}: {about}");
                }
                let breaks_earlier =
                    is_right && !Habit::allowed(&Habit::ALL[..at], &board).contains(&way);
                let gives_up_corner = matches!(choice.tip, Some(Tip::GivesUpCorner { .. }));
                let is_cornered = is_seated(&board.slid(way).unwrap().0);
                assert!(!is_right || is_cornered || gives_up_corner, "{about}");
                let after = board.slid(way).unwrap().0;
                let snake = Home::of(&board).snake(4).map(|cell| after.ranks()[cell]);
                let is_in_order =
                    snake.take(8).filter(|&rank| rank > 0).is_sorted_by(|a, b| a >= b);
                assert!(!is_right || lesson.habit != Habit::Snake || is_in_order, "{about}");
                // Only the last two lessons outweigh earlier ones, and their words say so.
                assert!(!breaks_earlier || lesson.habit >= Habit::WayOut, "{about}");
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn each_lesson_gains_and_a_beginner_ends_by_winning_one_game_in_five() {
    for school in School::BEGINNERS {
        let path = (0..=5).map(|count| with_habits(pupil(school), &Habit::ALL[..count], 150, 1));
        let (scores, wins): (Vec<_>, Vec<_>) =
            path.map(|(score, wins)| (score.mean(), wins.mean())).unzip();
        assert!(scores.is_sorted() && wins[0] == 0.0 && wins[5] > 20.0, "{scores:?} {wins:?}");
    }
}

#[test]
fn each_kind_of_beginner_is_told_the_habit_that_it_lacks_and_shown_a_slip_against_it() {
    for (school, lacking) in [(School::TwoWays, Habit::Merges), (School::Greedy, Habit::Corner)] {
        let diagnose = |number| {
            let game = game_alone(pupil(school), number);
            let diagnosis = review(&game.boards, &game.moves).diagnosis.unwrap();
            let (at, board) = (diagnosis.point.cursor, &diagnosis.point.board);
            let slip = board.choices.get(game.moves[at]).unwrap();
            let reason = &slip.why.as_ref().unwrap().reason;
            assert!(slip.grade > Grade::Best && Habit::of(reason) == diagnosis.habit);
            assert!(!matches!(reason, Reason::Gap { .. }) || is_seated(&game.boards[at]));
            if matches!(reason, Reason::KeepsCorner { .. }) {
                assert!(unseats(&game.boards[at], &game.boards[at + 1]));
            }
            diagnosis.habit
        };
        assert!((0..10).map(diagnose).filter(|&habit| habit == Some(lacking)).count() >= 8);
    }
}

#[test]
fn a_beginners_review_has_no_chance_and_every_mistake_can_be_practised_the_worst_first() {
    let game = game_alone(pupil(School::Greedy), 3);
    let report = review(&game.boards, &game.moves);
    assert!(matches!(report.stretches[..], [Stretch { measure: Measure::Room { .. }, .. }]));
    assert!(report.turning_points.iter().all(|point| point.measure.is_none()));
    assert!(report.outlook[0] == 1.0 && report.outlook.last() == Some(&0.0));
    assert!(
        report.cornerless.iter().all(|&(from, to)| !game.boards[from..=to].iter().any(is_seated))
    );

    let bad = report.moves.iter().filter(|verdict| verdict.grade >= Grade::Mistake);
    assert_eq!(bad.map(|verdict| verdict.number as usize - 1).collect::<Vec<_>>(), report.slips);
    let losses =
        report.exercises.iter().map(|(number, _)| -report.moves[*number as usize - 1].loss);
    assert!(losses.is_sorted() && report.exercises.len() + 1 >= report.slips.len());
    assert!(report.exercises.len() > 3 && !report.cornerless.is_empty());

    let half = game.moves.len() / 2;
    assert!(review(&game.boards[..=half], &game.moves[..half]).diagnosis.is_none());
}
