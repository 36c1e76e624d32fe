//! The judge of 3×3, and the odds that an analysis gives.

use crate::common::*;
use game_2048::{Direction, Game, Options};
use game_2048_coach::advice::Measure;
use game_2048_coach::assessment::{Aim, Assessment, Certainty};
use game_2048_coach::bitboard::Slides;
use game_2048_coach::reason::Reason;
use game_2048_coach::small::grid::{slides, turns, view};
use game_2048_coach::{Level, SMALL_WEIGHTS};

#[test]
fn the_small_grid_slides_as_the_game_does() {
    let (mut rng, table) = (fastrand::Rng::with_seed(3), Slides::default());
    for _ in 0..2000 {
        let board = random_board(&mut rng, 3, 7);
        let own = slides(&table, view(&board).unwrap());
        let games = Direction::ALL
            .map(|way| board.slid(way).map(|(after, gain)| (view(&after).unwrap(), gain)));
        assert_eq!(own.map(|after| after.map(|after| (after.board, after.gain.into()))), games);
    }
    let turned = turns(view(&board("2 4 8 / 16 32 64 / 128 256 .")).unwrap());
    assert_eq!(std::collections::HashSet::from(turned).len(), 8);
    assert!(turned.contains(&view(&board("128 16 2 / 256 32 4 / . 64 8")).unwrap()));
}

#[test]
fn it_plays_near_perfection_and_knows_what_that_scores() {
    let total: u64 =
        (0..30).map(|at| play(3, &format!("test-{at}"), 2000, Level::Quick).score()).sum();
    assert!(total / 30 > 4300, "{}", total / 30);
    let advice = solver().teach(&board("2 . . / . . . / . 2 ."), 8);
    let Measure::Points { most } = advice.measure() else { panic!() };
    assert!((advice.outlook() * most as f32 - 5468.0).abs() < 150.0);
    assert!(SMALL_WEIGHTS.len() * 4 / 3 < 400_000, "as base64, in the expert's file");
}

#[test]
fn its_review_is_not_rough_and_tells_good_play_from_careless() {
    let mut careless = Game::new(3, &Options::seeded("careless")).unwrap();
    while !careless.is_over() {
        for way in Direction::ALL {
            careless.slide(way);
        }
    }
    let [good, bad] = [play(3, "good", 300, Level::Normal), careless]
        .map(|game| review(&boards_of(&game), game.history()));
    assert!(!good.rough && good.accuracy > Some(90) && bad.accuracy < Some(50));
    assert!(!bad.turning_points.is_empty());
}

#[test]
fn odds_are_exact_or_say_why_not() {
    let assess =
        |position| Assessment::of(&board(position), &solver().teach(&board(position), GOAL));
    let exact = assess("16384 8192 1024 . / 4096 2048 512 . / 256 128 4 2 / 2 2 2 2");
    assert_eq!((exact.certainty, exact.aim), (Certainty::Exact, Aim::Make { tile: 128 }));
    assert!((exact.chance.unwrap() - 0.811_834).abs() < 1e-4);
    for (position, certainty, aim, has_chance) in [
        (
            "2 4 . . / . . . . / . . . . / . . . 8",
            Certainty::Estimate,
            Aim::Make { tile: 2048 },
            true,
        ),
        (
            "8192 4 . . / . . . . / . . . . / . . . 8",
            Certainty::Estimate,
            Aim::Last { moves: 150 },
            true,
        ),
        ("64 4 . / . . . / . . 2", Certainty::Estimate, Aim::Make { tile: 128 }, false),
    ] {
        let odds = assess(position);
        assert_eq!((odds.certainty, odds.aim, odds.chance.is_some()), (certainty, aim, has_chance));
    }
}

#[test]
fn a_slip_in_an_endgame_gets_a_card() {
    let start = board("16384 8192 1024 4 / 4096 2048 512 16 / 256 128 64 16 / 2 2 4 2");
    let odds = solver().teach(&start, GOAL).odds().unwrap();
    let holding = Direction::ALL.into_iter().filter(|&way| odds.chances[way as usize].is_some());
    let worst = holding
        .min_by(|&a, &b| odds.chances[a as usize].partial_cmp(&odds.chances[b as usize]).unwrap());
    let mut game = Game::from_board(start, &Options::seeded("slip")).unwrap();
    game.slide(worst.unwrap());
    let game = play_on(game, 60, Level::Teach);
    let card = &review(&boards_of(&game), game.history()).turning_points[0];
    let reason = &card.board.choices.get(card.board.slip.0).unwrap().why.as_ref().unwrap().reason;
    assert!(card.number == 1 && *reason != Reason::AsGood, "{card:?}");
}
