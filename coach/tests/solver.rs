//! The boards, the expert's file and the search.

mod common;

use common::{play, random_board};
use game_2048::Direction;
use game_2048_coach::bitboard::{Slides, ranks};
use game_2048_coach::weights::{self, PARTS, Stem};
use game_2048_coach::{Level, Network, tuples};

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
fn readings_are_the_documented_cells_in_every_orientation() {
    let board = 0xfedc_ba98_7654_3210;
    let readings = tuples::read(board);
    let upright = [0, 8, 16, 24].map(|at| readings[at]);
    assert_eq!(upright, [0x0032_1054, 0x0176_5498, 0x0254_1062, 0x0398_54a6]);
    let sorted = |mut readings: tuples::Readings| (readings.sort(), readings).1;
    for turned in [0xcdef_89ab_4567_0123, 0xfb73_ea62_d951_c840] {
        assert_eq!(sorted(tuples::read(turned)), sorted(readings));
    }
}

#[test]
fn weights_round_trip() {
    let mut stems = vec![Stem::default(); tuples::STEMS];
    stems[7] = Stem { weight: i16::MIN, corrections: vec![(0, -1), (9, 300), (255, i16::MAX)] };
    let (file, mut decoded) = (weights::encode(&stems), Vec::new());
    let mut rest = &file[..];
    for _ in 0..PARTS {
        let keep = |stem: &Stem| {
            decoded.push(stem.clone());
            Some(())
        };
        weights::decode_part(&mut rest, keep).unwrap();
    }
    assert!(decoded == stems && rest.is_empty());
    assert!(Network::from_weights(&file[..file.len() - 1]).is_none());
}

#[test]
fn advice_is_legal_on_any_board_and_does_not_depend_on_earlier_calls() {
    let (mut solver, mut rng) = (common::solver(), fastrand::Rng::with_seed(2));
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
        assert_eq!(advice, common::solver().suggest(&board, level));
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
