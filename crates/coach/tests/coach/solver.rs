//! The boards, the expert's file and the search.

use crate::common::{board, play, play_on, random_board};
use game_2048::{Direction, Game, Options};
use game_2048_coach::bitboard::{Slides, ranks};
use game_2048_coach::expert::UNITS;
use game_2048_coach::expert::outline::Outliner;
use game_2048_coach::expert::weights::{self, ROWS_PER_PART, Row};
use game_2048_coach::{Level, Network, WEIGHTS, tuples};

#[test]
fn the_bitboard_slides_as_the_game_does() {
    let (slides, mut rng) = (Slides::default(), fastrand::Rng::with_seed(1));
    for round in 0..5000 {
        let board = random_board(&mut rng, 4, 1 + (round % 12) as u8);
        for (direction, fast) in
            Direction::ALL.into_iter().zip(slides.all(Network::view(&board).unwrap()))
        {
            let (after, gain) = board.slid(direction).unwrap_or((board, 0));
            assert_eq!((&ranks(fast.board)[..], u64::from(fast.gain)), (after.ranks(), gain));
        }
    }
}

#[test]
fn the_tuples_are_the_rows_the_columns_and_the_squares() {
    let entries = tuples::read(0xfedc_ba98_7654_3210);
    let some = [0, 3, 4, 7, 8, 12, 16].map(|tuple| entries[tuple]);
    assert_eq!(some, [0x0_3210, 0x3_fedc, 0x4_c840, 0x7_fb73, 0x8_5410, 0xc_a965, 0x10_feba]);
}

#[test]
fn an_outline_is_the_same_in_every_corner_and_stage() {
    let outline = |position| Outliner::default().outline(Network::view(&board(position)).unwrap());
    let early = outline("1024 512 64 . / 256 128 4 . / 2 . . . / . . . .");
    let late = outline(". . . . / . . 4 64 / . . 256 8192 / . 2 1024 32768");
    assert_eq!(ranks(early.0), [15, 14, 6, 0, 13, 12, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!((late.0, early.1, late.1), (early.0, 0b1111, 0b1_0100_1010));
}

#[test]
fn weights_round_trip() {
    let mut rows = vec![Row { shift: 3, numbers: [0; UNITS] }; ROWS_PER_PART];
    let extremes = [i16::MIN, -1, 300, i16::MAX];
    rows[7] = Row { shift: 9, numbers: [1; UNITS] };
    rows[900] = Row { shift: 0, numbers: std::array::from_fn(|unit| extremes[unit % 4]) };
    let file = weights::encode(&rows);
    assert_eq!(weights::decode_part(&mut &file[..]), Some(vec![(900, rows[900]), (7, rows[7])]));
    assert!(Network::from_weights(&WEIGHTS[..WEIGHTS.len() - 1]).is_none());
}

#[test]
fn advice_is_legal_on_any_board_and_does_not_depend_on_earlier_calls() {
    let (mut solver, mut rng) = (crate::common::solver(), fastrand::Rng::with_seed(2));
    for round in 0..600 {
        let size = if round % 2 == 0 { 4 } else { rng.usize(3..=8) };
        let board = random_board(&mut rng, size, 1 + (round / 2 % 40) as u8);
        let level = if round % 3 == 0 { Level::Teach } else { Level::Quick };
        let advice = solver.suggest(&board, level);
        for direction in Direction::ALL {
            assert_eq!(advice.value(direction).is_some(), board.slid(direction).is_some());
            assert!(advice.value(direction).is_none_or(f32::is_finite));
        }
        assert_eq!(advice.best().is_none(), board.is_stuck());
        assert_eq!(advice, crate::common::solver().suggest(&board, level));
    }
}

#[test]
fn the_expert_merges_a_snake_toward_its_head() {
    let position = "8192 4096 2048 1024 / 128 128 256 512 / 2 8 4 2 / . . 2 .";
    for seed in 0..10 {
        let game = Game::load(position, &Options::seeded(&format!("snake-{seed}"))).unwrap();
        assert_eq!(play_on(game, 100, Level::Quick).board().top_rank(), 14, "{seed}");
    }
}

#[test]
fn the_coach_wins_with_and_without_the_network() {
    for (size, moves) in [(3, 150), (4, 1500), (5, 1100)] {
        let wins =
            (0..3).filter(|seed| play(size, &seed.to_string(), moves, Level::Quick).is_won());
        assert!(wins.count() >= 2, "{size}");
    }
}
