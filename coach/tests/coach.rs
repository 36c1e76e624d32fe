use game_2048::{Board, Direction, Game, Options};
use game_2048_coach::bitboard::{Slides, ranks};
use game_2048_coach::review::{Grade, Review};
use game_2048_coach::weights::{self, PARTS, Stem};
use game_2048_coach::{Level, Network, Solver, WEIGHTS, tuples};
use std::sync::LazyLock;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_weights(WEIGHTS).unwrap());

fn random_board(rng: &mut fastrand::Rng, size: usize, top: u8) -> Board {
    let (mut board, gaps) = (Board::empty(size).unwrap(), rng.u8(..150));
    for index in 0..size * size {
        board.set(index, if rng.u8(..) < gaps { 0 } else { top - rng.u8(..top.min(7)) });
    }
    board
}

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
    let (mut solver, mut rng) = (Solver::new(&NETWORK), fastrand::Rng::with_seed(2));
    for round in 0..600 {
        let size = if round % 2 == 0 { 4 } else { rng.usize(3..=8) };
        let board = random_board(&mut rng, size, 1 + (round / 2 % 40) as u8);
        let advice = solver.suggest(&board, Level::Quick);
        for direction in Direction::ALL {
            assert_eq!(advice.value(direction).is_some(), board.slid(direction).is_some());
            assert!(advice.value(direction).is_none_or(f32::is_finite));
        }
        assert_eq!(advice.best().is_none(), board.is_stuck());
        assert_eq!(advice, Solver::new(&NETWORK).suggest(&board, Level::Quick));
    }
}

/// Plays the coach's move, unless `meddle` gives another.
fn play(
    size: usize,
    seed: &str,
    moves: usize,
    mut meddle: impl FnMut(&Game, &mut Solver) -> Option<Direction>,
) -> Game {
    let (mut game, mut solver) =
        (Game::new(size, &Options::seeded(seed)).unwrap(), Solver::new(&NETWORK));
    while game.cursor() < moves && !game.is_over() {
        let own = meddle(&game, &mut solver);
        game.slide(own.or_else(|| solver.suggest(game.board(), Level::Quick).best()).unwrap());
    }
    game
}

fn review(mut game: Game) -> Review {
    let moves = game.history().to_vec();
    let boards = (0..=moves.len()).map(|at| (game.seek(at), *game.board()).1).collect();
    let (mut review, mut solver) = (Review::new(boards, moves), Solver::new(&NETWORK));
    while review.advance(&mut solver) {}
    review
}

#[test]
fn the_coach_wins_with_and_without_the_network() {
    for (size, moves) in [(3, 150), (4, 1500), (5, 1100)] {
        let wins = (0..3).filter(|seed| play(size, &seed.to_string(), moves, |_, _| None).is_won());
        assert!(wins.count() >= 2, "{size}");
    }
}

#[test]
fn more_noise_grades_lower() {
    let mut rng = fastrand::Rng::with_seed(3);
    let accuracies = [0.0, 0.1, 0.3, 0.6, 1.0].map(|noise| {
        let mut noisy =
            |_: &Game, _: &mut Solver| (rng.f32() < noise).then(|| Direction::ALL[rng.usize(..4)]);
        let games = (0..3)
            .map(|seed| review(play(4, &seed.to_string(), 400, &mut noisy)).report().accuracy);
        games.sum::<f32>() / 3.0
    });
    println!("{accuracies:?}");
    assert!(accuracies.is_sorted_by(|a, b| a > b), "{accuracies:?}");
    assert!(accuracies[0] > 97.0 && accuracies[4] < 55.0, "{accuracies:?}");
}

#[test]
fn planted_blunders_are_the_turning_points() {
    let mut planted: Vec<usize> = Vec::new();
    let game = play(4, "planted", 2500, |game, solver| {
        let advice = solver.suggest(game.board(), Level::Quick);
        let best = advice.value(advice.best()?)?;
        let is_ruinous = |direction: &Direction| {
            advice.value(*direction).is_some_and(|value| value < 0.9 * best && value > 0.6 * best)
        };
        let is_due =
            planted.len() < 2 && game.cursor() > planted.last().map_or(300, |last| last + 100);
        Direction::ALL
            .into_iter()
            .find(is_ruinous)
            .filter(|_| is_due)
            .inspect(|_| planted.push(game.cursor()))
    });
    let review = review(game);
    let report = review.report();
    assert_eq!(planted.len(), 2);
    for at in planted {
        assert!(matches!(report.moves[at].grade, Grade::Mistake | Grade::Blunder));
        assert!(report.turning_points.iter().any(|point| point.at == at && !point.luck));
    }
}

#[test]
fn a_fatal_spawn_is_luck_and_does_not_change_the_grade() {
    // After Right, a 2 in the corner merges and play goes on; a 4 ends the game.
    let position = "8 16 32 . / 2 4 8 16 / 4 8 16 32 / 8 16 32 64";
    let games = (0..100).map(|seed| {
        let mut game = Game::load(position, &Options::seeded(&seed.to_string())).unwrap();
        game.slide(Direction::Right);
        game
    });
    let [lucky, unlucky] = [false, true]
        .map(|over| review(games.clone().find(|game| game.is_over() == over).unwrap()));
    let [lucky, unlucky] = [lucky.report(), unlucky.report()];
    assert_eq!((lucky.moves[0].grade, lucky.accuracy), (unlucky.moves[0].grade, unlucky.accuracy));
    assert!(unlucky.turning_points.iter().any(|point| point.luck) && !unlucky.rough);
    assert!(!lucky.turning_points.iter().any(|point| point.luck));
}

#[test]
fn a_review_says_where_it_has_less_to_go_on() {
    assert!(review(play(5, "rough", 5, |_, _| None)).report().rough);
}
