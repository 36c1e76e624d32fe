//! Exact play around a block of large tiles.

use crate::common::{NETWORK, OWN_ENDGAMES, board, solver};
use game_2048::{Board, Direction, Game, Options};
use game_2048_coach::choices::Choices;
use game_2048_coach::endgame::{Endgames, Odds};
use game_2048_coach::home::Home;
use game_2048_coach::reason::Reason;
use game_2048_coach::{Level, Solver};
use std::collections::HashMap;

/// The positions, best moves and chances that macroxue/2048-ai publishes.
const PUBLISHED: [(&str, Direction, &str); 4] = [
    ("8192 2048 512 . / 4096 1024 256 . / 128 64 4 2 / 2 2 2 2", Direction::Up, "0.990791"),
    ("16384 8192 1024 . / 4096 2048 512 . / 256 128 4 2 / 2 2 2 2", Direction::Up, "0.811834"),
    ("16384 4096 1024 256 / 8192 2048 512 128 / 2 2 2 4 / . . 2 2", Direction::Right, "0.782384"),
    ("32768 16384 8192 . / 4096 2048 1024 . / 512 256 4 2 / 2 2 2 2", Direction::Up, "0.172561"),
];

const LAST_ENDGAME: &str = "32768 16384 2048 . / 8192 4096 1024 . / 512 256 4 2 / 2 2 2 2";

fn best_chance(odds: Odds) -> f32 {
    odds.chances.into_iter().flatten().fold(0.0, f32::max)
}

fn odds_of(board: &Board) -> Option<Odds> {
    Endgames::default().odds(board, &NETWORK)
}

fn turned(board: &Board, home: Home) -> Board {
    let mut turned = *board;
    home.view(board).unwrap().into_iter().enumerate().for_each(|(at, rank)| turned.set(at, rank));
    turned
}

#[test]
fn the_published_chances_hold_to_six_places_in_every_orientation() {
    for (position, best, chance) in PUBLISHED {
        for home in (0..8).map(Home::numbered) {
            let odds = odds_of(&turned(&board(position), home)).unwrap();
            let own = odds.chances[home.seen(best) as usize].unwrap();
            assert_eq!(format!("{own:.6}"), chance, "{position} {home:?}");
            assert_eq!(own, best_chance(odds), "{position} {home:?}");
        }
    }
}

/// The chance of a second 128 in the cell `twin`, with nothing but the game's own slide.
fn plain_chance(after: &Board, twin: usize, known: &mut HashMap<Vec<u8>, f64>) -> f64 {
    if after.values().filter(|&tile| tile == 128).count() > 1 {
        return f64::from(after.ranks()[twin] == 7);
    }
    if let Some(&chance) = known.get(after.ranks()) {
        return chance;
    }
    let empty: Vec<_> = (0..16).filter(|&cell| after.ranks()[cell] == 0).collect();
    let mut chance = 0.0;
    for (cell, (rank, odds)) in empty.iter().flat_map(|&at| [(at, (1, 0.9)), (at, (2, 0.1))]) {
        let mut next = *after;
        next.set(cell, rank);
        let held = Direction::ALL.into_iter().filter_map(|way| slid_holding(&next, way));
        let best = held.map(|slid| plain_chance(&slid, twin, known)).fold(0.0, f64::max);
        chance += odds * best / empty.len() as f64;
    }
    known.insert(after.ranks().to_vec(), chance);
    chance
}

fn slid_holding(board: &Board, way: Direction) -> Option<Board> {
    let (after, _) = board.slid(way)?;
    board.ranks().iter().zip(after.ranks()).all(|(a, b)| *a < 7 || a == b).then_some(after)
}

#[test]
fn other_blocks_agree_with_a_plain_expectimax() {
    for (position, twin) in [
        ("16384 8192 4096 2048 / 128 256 512 1024 / 64 32 8 2 / 2 4 . 2", 8),
        ("16384 8192 4096 2048 / 256 512 1024 16 / 128 64 32 . / 2 . 2 .", 9),
        ("65536 8192 4096 2 / 2048 256 1024 4 / 512 128 64 . / 8 32 2 .", 10),
    ] {
        let (board, mut known) = (board(position), HashMap::new());
        let odds = odds_of(&board).expect(position);
        for (way, chance) in Direction::ALL.into_iter().zip(odds.chances) {
            let plain = slid_holding(&board, way).map(|slid| plain_chance(&slid, twin, &mut known));
            assert_eq!(chance.is_some(), plain.is_some(), "{position} {way:?}");
            let error = f64::from(chance.unwrap_or(0.0)) - plain.unwrap_or(0.0);
            assert!(error.abs() < 1e-6, "{position} {way:?}: {chance:?}, {plain:?}");
        }
    }
}

#[test]
fn only_a_packed_block_of_eight_different_tiles_is_an_endgame() {
    for position in [
        "16384 8192 1024 . / 4096 2048 512 . / 256 . 4 2 / 2 2 2 2",
        "16384 8192 1024 . / 4096 2048 512 . / 256 256 4 2 / 2 2 2 2",
        "16384 8192 1024 . / 4096 2048 512 . / 256 128 128 2 / 2 2 2 2",
        "16384 8192 1024 . / 4096 2048 512 . / 256 4 128 2 / 2 2 2 2",
        "16384 8192 1024 . / 4096 2048 512 . / 256 32 4 2 / 2 2 2 2",
        "16384 8192 1024 . . / 4096 2048 512 . . / 256 128 4 2 . / 2 2 2 2 . / . . . . .",
    ] {
        let odds = odds_of(&board(position));
        assert_eq!(odds, None, "{position}");
    }
}

#[test]
fn an_answer_does_not_depend_on_the_tables_that_are_kept() {
    let late = "16384 8192 1024 2 / 4096 2048 512 . / 256 128 64 16 / 2 8 32 .";
    let (positions, mut kept) = (PUBLISHED.map(|(position, ..)| position), solver());
    for position in [late, positions[1], late, positions[0], positions[2], late] {
        let advice = kept.suggest(&board(position), Level::Teach);
        assert!(advice.odds().is_some());
        assert_eq!(advice, solver().suggest(&board(position), Level::Teach), "{position}");
    }
}

fn makes_the_next_top_tile(solver: &mut Solver, position: &str, seed: usize) -> bool {
    let mut game = Game::load(position, &Options::seeded(&format!("endgame-{seed}"))).unwrap();
    let top = game.board().top_rank();
    while game.board().top_rank() == top
        && let Some(best) = solver.suggest(game.board(), Level::Quick).best()
    {
        game.slide(best);
    }
    game.board().top_rank() > top
}

#[test]
#[ignore = "slow"]
fn the_coach_wins_within_5_in_50_of_exact_play() {
    const GAMES: usize = 200;
    let mut solver = solver();
    for position in PUBLISHED[..3].iter().map(|(position, ..)| *position).chain(OWN_ENDGAMES) {
        let exact = best_chance(odds_of(&board(position)).unwrap());
        let wins = (0..GAMES).filter(|&seed| makes_the_next_top_tile(&mut solver, position, seed));
        let share = wins.count() as f32 / GAMES as f32;
        assert!(share >= exact - 0.1, "{position}: {share} against {exact}");
    }
}

#[test]
#[ignore = "slow"]
fn the_coach_makes_65536_about_as_often_as_exact_play_from_the_last_endgame() {
    let mut solver = solver();
    let wins = (0..300).filter(|&seed| makes_the_next_top_tile(&mut solver, LAST_ENDGAME, seed));
    assert!(wins.count() >= 36);
}

#[test]
fn the_endgames_after_32768_are_as_safe_as_the_one_before_it() {
    let outlook = |top_row| {
        let board = board(&format!("{top_row} 512 2 / 256 16 8 4 / 2 . . 2"));
        solver().suggest(&board, Level::Quick).outlook()
    };
    let before = outlook("16384 8192 1024 4 / 4096 2048");
    for rows in ["32768 16384 1024 4 / 8192 2048", "32768 16384 1024 4 / 8192 4096"] {
        assert!((outlook(rows) - before).abs() < 0.02, "{rows}: {} and {before}", outlook(rows));
    }
}

fn wins_of_20(solver: &mut Solver, position: &str) -> usize {
    (0..20).filter(|&seed| makes_the_next_top_tile(solver, position, seed)).count()
}

#[test]
fn the_coach_leaves_a_block_that_is_not_worth_holding() {
    let mut solver = solver();
    for position in [
        "16384 8192 1024 8 / 4096 2048 512 4 / 256 128 . 64 / 4 2 4 64",
        "16384 8192 1024 16 / 4096 2048 512 4 / 256 128 . 2 / 16 64 64 4",
        "16384 8192 1024 2 / 4096 2048 512 8 / 256 128 . 2 / 16 4 64 64",
    ] {
        let odds = odds_of(&board(position));
        assert!(odds.is_none_or(|odds| best_chance(odds) < 0.5), "{position}: {odds:?}");
        assert!(wins_of_20(&mut solver, position) >= 15, "{position}");
    }
}

#[test]
fn the_coach_holds_a_good_snake() {
    let mut solver = solver();
    for rest in ["16 4 2 4 / 4 . 2 .", "2 4 32 32 / 2 . 4 4", "2 8 16 2 / 2 4 2 ."] {
        let position = format!("16384 8192 4096 2048 / 128 256 512 1024 / {rest}");
        let advice = solver.suggest(&board(&position), Level::Teach);
        let (odds, best) = (advice.odds().unwrap(), advice.best().unwrap());
        assert_eq!(odds.chances[best as usize], Some(best_chance(odds)), "{position}");
    }
}

#[test]
fn a_move_that_makes_the_tile_in_another_cell_is_not_said_to_miss_it() {
    let board = board("16384 8192 4096 2048 / 128 256 512 1024 / 64 64 2 4 / 2 4 2 .");
    let advice = solver().suggest(&board, Level::Teach);
    assert_eq!(advice.odds().unwrap().chances, [Some(1.0), None, None, Some(1.0)]);
    let why = Choices::new(&board, advice).choice(Direction::Right, None).unwrap().why.unwrap();
    assert!(!matches!(why.reason, Reason::Endgame { .. } | Reason::ShiftsBlock { .. }), "{why:?}");
}

#[test]
fn odds_are_left_out_where_moving_the_block_later_does_far_better() {
    let board = board("16384 8192 4096 2048 / 128 256 512 1024 / 64 32 16 4 / 2 2 8 4");
    assert!(best_chance(odds_of(&board).unwrap()) < 0.11);
    let advice = solver().suggest(&board, Level::Teach);
    assert_eq!((advice.best(), advice.odds()), (Some(Direction::Right), None));
}

#[test]
fn of_two_moves_with_the_best_odds_a_hint_takes_the_safer() {
    let board = board("8192 2048 512 4 / 4096 1024 256 32 / 128 64 32 4 / 2 8 4 4");
    let advice = solver().suggest(&board, Level::Teach);
    assert_eq!(advice.odds().unwrap().chances[2..], [Some(1.0); 2]);
    assert_eq!(advice.best(), Some(Direction::Left));
}

#[test]
fn a_hint_says_the_exact_odds() {
    let board = board(PUBLISHED[1].0);
    let choices = Choices::new(&board, solver().suggest(&board, Level::Teach));
    let why = |way| choices.choice(way, None).unwrap().why.unwrap();
    assert_eq!(why(Direction::Up), why(Direction::Left));
    assert_eq!(why(Direction::Up).reason, Reason::Endgame { tile: 128, percents: [81, 77] });
    assert_eq!(why(Direction::Right).reason, Reason::KeepsCorner { tile: 16384 });
}

/// The page says "at least", since the hints may find a way that does not hold the block.
#[test]
#[ignore = "slow"]
fn following_the_hints_makes_the_tile_at_least_as_often_as_was_said() {
    const GAMES: usize = 150;
    let position = "16384 4096 1024 256 / 8192 2048 512 128 / 8 16 64 4 / . 2 2 4";
    let (start, mut solver) = (board(position), solver());
    let said = best_chance(solver.suggest(&start, Level::Teach).odds().unwrap());
    let large = |board: &Board| board.values().filter(|&tile| tile >= 128).sum::<u64>();
    let makes_it = |seed: &usize| {
        let mut game = Game::load(position, &Options::seeded(&seed.to_string())).unwrap();
        while large(game.board()) == large(&start)
            && let Some(best) = solver.suggest(game.board(), Level::Teach).best()
        {
            game.slide(best);
        }
        large(game.board()) > large(&start)
    };
    let got = (0..GAMES).filter(makes_it).count() as f32 / GAMES as f32;
    assert!(got >= said, "{got} against {said}");
}

const LAST_SNAKE: &str = "32768 16384 8192 4096 / 256 512 1024 2048";

#[test]
fn a_block_that_is_all_but_hopeless_has_no_odds_and_is_left_to_the_search() {
    let board = board(&format!("{LAST_SNAKE} / . 2 128 . / . . 128 2"));
    assert_eq!(odds_of(&board), None);
    assert!(solver().suggest(&board, Level::Quick).outlook() > 0.01);
}

#[test]
fn a_hint_takes_the_risk_that_its_exact_odds_count_on() {
    let board = board(&format!("{LAST_SNAKE} / 128 . 64 . / 64 2 128 16"));
    let advice = solver().suggest(&board, Level::Teach);
    assert_eq!(advice.best(), Some(Direction::Left));
    let odds = advice.odds().unwrap();
    assert_eq!(odds.chances[Direction::Left as usize], Some(best_chance(odds)));
}

#[test]
fn the_coach_does_not_leave_a_block_for_a_certain_end() {
    let board = board("16384 8192 4096 2048 / 128 256 512 1024 / . 16 4 32 / 32 64 32 16");
    assert_ne!(solver().suggest(&board, Level::Quick).best(), Some(Direction::Down));
}
