//! Reviews of whole games.

use crate::common::{GOAL, boards_of, finish, game_alone, play, pupil, review, solver};
use fastrand::Rng;
use game_2048::{Board, Direction, Game, Options};
use game_2048_coach::Level;
use game_2048_coach::chance::of_ending;
use game_2048_coach::choices::{Choices, Grade};
use game_2048_coach::home::{Home, unseats};
use game_2048_coach::reason::Reason;
use game_2048_coach::report::GameReport;
use game_2048_coach::transcript::Transcript;
use game_2048_train::{Pupil, School, random_move};

fn review_of(game: &Game) -> GameReport {
    review(&boards_of(game), game.history())
}

#[test]
fn accuracy_rises_as_slips_fall_and_random_play_has_next_to_none() {
    let mean = |slips, meddle: fn(&Board, &mut Rng) -> Option<Direction>| {
        let (pupil, mut rng) = (Pupil { slips, ..pupil(School::Tidy) }, Rng::with_seed(3));
        let games = (0..12).map(|number| pupil.play(Home::numbered(number), &mut rng, meddle));
        games
            .map(|game| u32::from(review(&game.boards, &game.moves).accuracy.unwrap()))
            .sum::<u32>()
            / 12
    };
    let accuracies = [0.6, 0.3, 0.0].map(|slips| mean(slips, |_, _| None));
    assert!(accuracies.is_sorted_by(|a, b| a < b), "{accuracies:?}");
    assert!(mean(0.0, random_move) < 20);
}

#[test]
fn following_every_hint_is_flawless_on_any_size() {
    for size in [3, 4, 5] {
        let report = review_of(&play(size, "hints", 300, Level::Teach));
        assert_eq!(
            (report.accuracy, report.rough, report.slips.len()),
            ((size <= 4).then_some(100), size > 4, 0)
        );
        assert!(report.turning_points.iter().all(|point| point.luck.is_some()));
    }
}

#[test]
fn turning_points_are_apart_and_agree_with_the_grades() {
    let (mut slips, mut unlucky, mut solver) = (0, 0, solver());
    for number in 0..30 {
        let game = game_alone(pupil(School::HELD_OUT[number % 2]), number);
        let report = review(&game.boards, &game.moves);
        let (points, length) = (&report.turning_points, game.moves.len());
        assert!(report.moves.len() == length && report.outlook.len() == length + 1);
        assert!(report.outlook[length] == 0.0 && report.outlook[0] > 0.4);
        assert!(points.len() <= 3 && points.is_sorted_by(|a, b| a.number < b.number));
        let has_card = |at| points.iter().any(|point| point.cursor == at);
        let outlook: Vec<_> =
            game.boards.iter().map(|board| solver.teach(board, GOAL).outlook()).collect();
        let drop = |at: usize| outlook[at] - outlook[at + 1];
        let is_slip = |&at: &usize| report.moves[at].grade > Grade::Good;
        let worst =
            (0..length).filter(is_slip).max_by(|&a, &b| drop(a).total_cmp(&drop(b))).unwrap();
        assert!(points.iter().any(|point| drop(point.cursor) >= drop(worst)));
        assert!(!is_slip(&(length - 1)) || has_card(length - 1));
        for point in points {
            let (before, verdict) = (game.boards[point.cursor], &report.moves[point.cursor]);
            assert!(before.values().eq(point.board.cells.iter().copied()));
            assert_eq!(
                (point.board.slip.0, point.board.best),
                (game.moves[point.cursor], verdict.best)
            );
            let [played, best] = [point.board.slip, point.board.best]
                .map(|way| point.board.choices.get(way.0).unwrap());
            assert_eq!((played.grade, &played.why), (verdict.grade, &verdict.why));
            assert!(
                best.grade <= Grade::Good && (played.grade <= Grade::Good) == point.luck.is_some()
            );
            let Some(luck) = &point.luck else {
                slips += 1;
                continue;
            };
            unlucky += 1;
            assert!(luck.percent <= 50);
            assert!(game.boards[point.cursor + 1].values().eq(luck.cells.iter().copied()));
            assert!(played.cells[luck.index] == 0 && luck.cells[luck.index] > 0);
        }
    }
    assert!(slips > 60 && unlucky > 0, "{slips} {unlucky}");
}

/// The teacher's game, but it unseats the top tile at the first costly chance from each of `due`.
fn with_planted_mistakes(due: &[usize]) -> (GameReport, Vec<usize>) {
    let (mut game, mut solver) = (play(4, "planted", 0, Level::Teach), solver());
    let mut planted = Vec::new();
    while game.cursor() < 800 {
        let (board, number) = (*game.board(), game.cursor() + 1);
        let advice = solver.suggest(&board, Level::Teach);
        let choices = Choices::new(&board, advice);
        let is_costly = |&way: &Direction| {
            choices.loss(way).is_some_and(|loss| (0.09..0.17).contains(&loss))
                && unseats(&board, &board.slid(way).unwrap().0)
        };
        let is_due = due.get(planted.len()).is_some_and(|&from| number >= from);
        let mistake = Direction::ALL.into_iter().find(is_costly).filter(|_| is_due);
        planted.extend(mistake.map(|_| number));
        game.slide(mistake.or(advice.best()).unwrap());
    }
    (review_of(&game), planted)
}

#[test]
fn planted_mistakes_get_cards_and_are_the_ones_to_practise() {
    let (report, planted) = with_planted_mistakes(&[200, 400, 600]);
    assert!(planted.iter().all(|number| report.moves[number - 1].grade == Grade::Mistake));
    let slips = report.turning_points.iter().filter(|point| point.luck.is_none());
    let numbers: Vec<_> = slips.map(|point| point.number as usize).collect();
    assert!(numbers.len() >= 2 && numbers.iter().all(|number| planted.contains(number)));
    assert!(report.slips.iter().map(|at| at + 1).eq(planted) && report.exercises.len() == 3);
}

#[test]
fn a_fatal_spawn_is_luck_and_offers_only_a_retry_that_can_be_survived() {
    let mut retries = [0; 2];
    let games = (0..60).map(|number| game_alone(pupil(School::Tidy), number));
    for before in games.flat_map(|game| game.boards).filter(|board| !board.ranks().contains(&0)) {
        let Some(best) = solver().suggest(&before, Level::Teach).best() else { continue };
        let ends = outcomes(&before, best);
        let [Some(lucky), Some(fatal)] =
            [false, true].map(|over| ends.iter().find(|end| end.is_stuck() == over))
        else {
            continue;
        };
        let [lucky, fatal] = [lucky, fatal].map(|&next| review(&[before, next], &[best]));
        assert_eq!(lucky.moves[0].grade, fatal.moves[0].grade);
        let Some(luck) = fatal.turning_points.first().and_then(|point| point.luck.as_ref()) else {
            continue;
        };
        let is_safe = |way| {
            let ends = outcomes(&before, way);
            way != best && !ends.is_empty() && !ends.iter().any(Board::is_stuck)
        };
        let odds = 100.0 * of_ending(&before.slid(best).unwrap().0, 1);
        assert!(odds < 51.0 && (odds - f64::from(luck.percent)).abs() < 1.0);
        assert!(luck.ends_game && (!luck.can_retry || Direction::ALL.into_iter().any(is_safe)));
        retries[usize::from(luck.can_retry)] += 1;
    }
    assert!(retries[0] > 0 && retries[1] > 0, "{retries:?}");
}

/// Every board that a move and its new tile can leave.
fn outcomes(before: &Board, direction: Direction) -> Vec<Board> {
    let Some((after, _)) = before.slid(direction) else { return Vec::new() };
    let empty = (0..16).filter(|&cell| after.ranks()[cell] == 0);
    let with = |cell, rank| {
        let mut next = after;
        next.set(cell, rank);
        next
    };
    empty.flat_map(|cell| [with(cell, 1), with(cell, 2)]).collect()
}

fn turns_of(game: &Game, mark: u8) -> Vec<u8> {
    let code = |at: usize| game.history().get(at).map(|&way| [way as u8, mark]);
    let turn = |(at, board): (_, &Board)| {
        board.ranks().iter().copied().chain(code(at).into_iter().flatten()).collect::<Vec<_>>()
    };
    boards_of(game).iter().enumerate().flat_map(turn).collect()
}

#[test]
fn autoplays_moves_are_not_faulted_and_give_no_accuracy() {
    let game = play(4, "expert", 600, Level::Quick);
    let [own, autoplayed] = [0, 1]
        .map(|mark| finish(Transcript::from_turns(4, GOAL, 0, &turns_of(&game, mark)).unwrap()));
    assert!(own.accuracy.is_some() && !own.turning_points.is_empty());
    assert!(autoplayed.moves.iter().all(|verdict| verdict.grade <= Grade::Good));
    assert!(autoplayed.accuracy.is_none() && autoplayed.turning_points.is_empty());
}

#[test]
fn an_avoidable_last_move_gets_a_card() {
    let record = "g48v1_BAELKvhhszwaarbpEAurrraZ-umVql-6auvbqmnZ66vup73-m526eeZtbuml6maFcaLKUFB";
    let report = review_of(&Game::load(record, &Options::seeded("any")).unwrap());
    let card = report.turning_points.last().unwrap();
    let why = card.board.choices.get(Direction::Right).unwrap().why.clone().unwrap();
    assert_eq!((card.number, why.better.0), (137, Direction::Left));
    assert_eq!(why.reason, Reason::Danger { percents: [0, 90], moves: 1 });
}

#[test]
fn a_long_game_is_reviewed_whole() {
    let mut game = Game::new(8, &Options::seeded("long")).unwrap();
    for direction in Direction::ALL.into_iter().cycle() {
        if game.slide(direction).is_some() && game.cursor() == 5070 {
            break;
        }
    }
    let (boards, moves) = (boards_of(&game), game.history());
    let report = finish(Transcript::from_turns(8, GOAL, 1000, &turns_of(&game, 0)).unwrap());
    assert_eq!(report.moves[0].number, 1001);
    assert!(report.moves.iter().map(|verdict| verdict.played.0).eq(moves.iter().copied()));
    assert!(!report.turning_points.is_empty());
    for point in &report.turning_points {
        assert_eq!(point.number, 1001 + point.cursor as u64);
        assert!(boards[point.cursor].values().eq(point.board.cells.iter().copied()));
    }
}

#[test]
fn turns_that_are_no_game_are_refused_and_odd_games_are_not() {
    let (first, second) = ([1, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 0, 0, 0, 0, 0, 0]);
    let turns = |code: u8, last: &[u8]| [&first, &[code, 0][..], last].concat();
    let broken = [
        turns(0, &second),
        turns(9, &second),
        turns(1, &[]),
        turns(1, &[1]),
        turns(1, &[200; 9]),
        vec![],
    ];
    assert!(broken.iter().all(|turns| Transcript::from_turns(3, GOAL, 0, turns).is_none()));
    assert!(Transcript::from_turns(usize::MAX, GOAL, 0, &first).is_none());
    // No move yet; a move with no new tile; boards that do not follow from each other.
    for (turns, moves) in [(first.to_vec(), 0), (turns(1, &second), 1), (turns(1, &[40; 9]), 1)] {
        let report = finish(Transcript::from_turns(3, GOAL, 0, &turns).unwrap());
        assert_eq!((report.moves.len(), report.outlook.len()), (moves, moves + 1));
    }
}
