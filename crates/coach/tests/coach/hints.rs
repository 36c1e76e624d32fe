//! What a hint says, and the figures beside it.

use crate::common::*;
use game_2048::{Board, Direction, face_value};
use game_2048_coach::advice::Measure;
use game_2048_coach::chance::danger;
use game_2048_coach::choices::{Choices, Label};
use game_2048_coach::gist::Gist;
use game_2048_coach::merit::MeritKind;
use game_2048_coach::reason::Reason;
use game_2048_train::School;
use std::collections::BTreeSet;

fn played_boards() -> Vec<Board> {
    let games = [School::Greedy, School::TwoWays, School::Tidy, School::Rules].map(pupil);
    games
        .into_iter()
        .zip(0..)
        .flat_map(|(pupil, number)| game_alone(pupil, number).boards)
        .collect()
}

#[test]
fn a_new_2048_that_can_be_made_now_is_certain_wherever_the_4096_is() {
    for position in [
        "4096 8 1024 1024 / 128 64 32 4 / 2 16 8 2 / . . 2 .",
        "4096 2 256 4 / 8 128 16 64 / 512 4 32 1024 / 2 8 2 1024",
    ] {
        let advice = solver().teach(&board(position), GOAL);
        assert_eq!((advice.measure(), advice.outlook()), (Measure::Makes { tile: 2048 }, 1.0));
    }
}

#[test]
fn where_every_move_ends_the_game_that_is_all_that_is_said() {
    let board = board("2 4 8 16 / 32 64 128 256 / 512 8 16 32 / 64 128 256 .");
    let choices = Choices::new(&board, solver().teach(&board, GOAL));
    assert_eq!(Gist::of(&choices), Some(Gist::Doomed { is_at_once: true }));
    for choice in Direction::ALL.into_iter().filter_map(|way| choices.choice(way, None)) {
        let said = (choice.label, choice.tip, choice.merit, choice.why.unwrap().reason);
        assert_eq!(said, (Label::Loses, None, None, Reason::Doomed));
    }
}

#[test]
fn a_hint_allows_only_safe_moves_and_no_figure_is_above_the_best() {
    let (mut solver, mut kinds) = (solver(), BTreeSet::new());
    for board in played_boards() {
        let advice = solver.teach(&board, GOAL);
        let Some(gist) = Gist::of(&Choices::new(&board, advice)) else { continue };
        let risk = |way| Some(danger(&board.slid(way)?.0));
        let best = advice.best().unwrap();
        assert!(gist.allows(best));
        for way in Direction::ALL.into_iter().filter(|&way| risk(way).is_some()) {
            assert!(advice.figure(way) <= advice.figure(best));
            assert!(!gist.allows(way) || risk(way).unwrap() < risk(best).unwrap() + 0.04);
        }
        kinds.insert(format!("{gist:?}").split(' ').next().unwrap().to_owned());
    }
    assert!(kinds.len() >= 3, "{kinds:?}");
}

#[test]
fn the_tiles_that_a_hint_names_are_the_ones_that_it_rings() {
    let (mut solver, mut kinds) = (solver(), BTreeSet::new());
    for board in played_boards() {
        let advice = solver.teach(&board, GOAL);
        let Some(best) = advice.best() else { continue };
        let choice = Choices::new(&board, advice).choice(best, None).unwrap();
        let Some(merit) = choice.merit else { continue };
        let tile = merit.tile;
        let after: Vec<_> = merit.cells.iter().map(|&cell| choice.cells[cell]).collect();
        let before: Vec<_> =
            merit.sources.iter().map(|&cell| face_value(board.ranks()[cell])).collect();
        let count = |tiles: &[u64], value| tiles.iter().filter(|&&other| other == value).count();
        assert_eq!(before.iter().sum::<u64>(), after.iter().sum::<u64>());
        let is_true = match merit.kind {
            MeritKind::Merge => count(&before, tile / 2) >= 2 && count(&after, tile) >= 1,
            MeritKind::MergeBeside => count(&before, tile / 2) >= 2 && count(&before, tile) >= 1,
            MeritKind::Pair => count(&before, tile) >= 2 && count(&after, tile) >= 2,
            MeritKind::Link => count(&after, tile) >= 1 && count(&after, 2 * tile) >= 1,
            MeritKind::Nearer => merit.sources != merit.cells,
            MeritKind::Feeds => before == [tile, tile],
            _ => tile == 0 || count(&after, tile) >= 1,
        };
        assert!(is_true, "{merit:?} for {best:?} on {:?}", board.values().collect::<Vec<_>>());
        kinds.insert(merit.kind);
    }
    assert!(kinds.len() >= 15, "{kinds:?}");
}
