//! The daily puzzle, the endless series, and what else brings a player back.

use crate::common::*;
use game_2048::puzzle::{HARDEST_LEVEL, puzzle_of_level};
use game_2048::{Board, Direction, Game};
use game_2048_app::saves::daily_puzzle;
use game_2048_app::{Action, Best, Command, Effect, Slope, Today, Trend};

const TODAY: u64 = NOW / DAY;

/// Every way to the end of a puzzle, by its own rules, with whether it is solved.
fn endings(game: &Game) -> Vec<(Vec<Direction>, bool)> {
    if game.is_over() {
        return vec![(game.history().to_vec(), game.is_won())];
    }
    let after = |direction| {
        let mut next = game.clone();
        next.slide(direction).map(|_| endings(&next))
    };
    Direction::ALL.into_iter().filter_map(after).flatten().collect()
}

/// Whether taking the most points at each move can solve it, whichever way ties go.
fn greed_solves(board: Board, goal: u64, moves: usize) -> bool {
    let slid: Vec<_> = Direction::ALL.into_iter().filter_map(|way| board.slid(way)).collect();
    let most = slid.iter().map(|&(_, points)| points).max();
    let goes_on = |&(next, points): &(Board, u64)| {
        Some(points) == most && greed_solves(next, goal, moves - 1)
    };
    board.values().any(|tile| tile == goal) || (moves > 0 && slid.iter().any(goes_on))
}

/// Its moves, and how many solutions it has.
fn difficulty(puzzle: &Game) -> (usize, usize) {
    let endings = endings(puzzle);
    let moves = endings.iter().map(|(way, _)| way.len()).max().unwrap();
    let solutions: Vec<_> = endings.iter().filter(|(_, is_solved)| *is_solved).collect();
    assert!(solutions.iter().all(|(way, _)| way.len() == moves), "a shorter way");
    assert!(!greed_solves(*puzzle.board(), puzzle.goal(), moves), "{}", puzzle.board());
    assert!(puzzle.board().values().filter(|&tile| tile > 0).count() >= 8);
    (moves, solutions.len())
}

fn finish(element: &mut Element, solves: bool) {
    let ways = endings(&element.game());
    let (way, _) = ways.iter().find(|(_, is_solved)| *is_solved == solves).unwrap();
    for &direction in &way[element.game().cursor()..] {
        element.slide(direction);
    }
}

fn today(element: &mut Element) -> Today {
    match &element.send(Command::Today).effects[0] {
        Effect::ShowToday { today } => *today.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_year_of_puzzles_grows_harder_through_each_week_and_never_repeats() {
    let monday = TODAY + 3;
    let year: Vec<_> = (monday..monday + 371).map(daily_puzzle).collect();
    for week in year.chunks(7) {
        let difficulties: Vec<_> = week.iter().map(difficulty).collect();
        assert_eq!(difficulties, [(3, 2), (4, 4), (4, 2), (5, 4), (5, 2), (6, 4), (6, 2)]);
    }
    let boards: std::collections::HashSet<_> = year.iter().map(|puzzle| *puzzle.board()).collect();
    assert_eq!(boards.len(), year.len());
    let records: String = year.iter().map(|puzzle| puzzle.record() + "\n").collect();
    assert!(
        records == include_str!("../../../../tests/golden/daily-puzzles.txt"),
        "a date's puzzle has changed"
    );
}

#[test]
fn every_level_has_puzzles() {
    for level in 1..=HARDEST_LEVEL {
        assert_eq!(difficulty(&puzzle_of_level(level, "any")).0, 2 + level as usize / 2);
    }
}

#[test]
fn the_puzzle_keeps_the_streak_and_counts_its_tries() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.send(Command::Daily);
    element.play(1);
    memory.wait(DAY);
    assert!(!element.send(Command::DailyPuzzle).view.streak.has_today);
    finish(&mut element, false);
    assert_eq!(element.view().actions, [Action::Retry, Action::ShowSolution, Action::GoBack]);
    element.send(Command::Retry);
    element.play(1);
    element.send(Command::Undo);
    finish(&mut element, true);
    assert_eq!(element.view().actions[0], Action::Share);
    element.send(Command::Retry);
    element.send(Command::ShowSolution);

    let Today { attempts, streak, runs, .. } = today(&mut memory.open("/post", &[]));
    assert_eq!((attempts.tries, attempts.is_solved, attempts.saw_solution), (3, true, false));
    assert_eq!((streak.days, streak.has_today), (2, true));
    assert_eq!(runs, [("2026-12-25".into(), "2026-12-26".into())]);
    memory.wait(3 * DAY);
    let streak = today(&mut element).streak;
    assert_eq!((streak.days, streak.longest), (0, 2));
}

#[test]
fn a_friends_link_is_the_same_puzzle_and_gives_nothing_away() {
    let mut friend = Memory::default().tab();
    friend.send(Command::DailyPuzzle);
    finish(&mut friend, true);
    let mut element = Memory::default().open(&friend.links()[0], &[]);
    assert_eq!(element.game(), daily_puzzle(TODAY));
    element.send(Command::ShowSolution);
    element.send(Command::Retry);
    finish(&mut element, true);
    let Today { attempts, streak, .. } = today(&mut element);
    assert!(attempts.is_solved && attempts.saw_solution && streak.has_today);
}

#[test]
fn a_post_shows_the_puzzle_of_the_day_on_which_it_is_read() {
    let (memory, attributes) = (Memory::default(), [("daily", "Puzzle")]);
    let mut element = memory.open("/post", &attributes);
    let tried = element.play(1);
    assert_eq!(memory.open("/post", &attributes).game(), tried);
    assert_eq!(memory.open("/post", &[("daily", "")]).game(), fresh(4, "daily-2026-12-25"));
    memory.wait(DAY);
    element.new_game();
    assert_eq!(element.game(), daily_puzzle(TODAY + 1));
    assert_eq!(element.view().way_back, None);
    let wrong = memory.open("/post", &[attributes[0], ("size", "5")]);
    assert_eq!((wrong.errors(), wrong.game()), (vec!["attribute-conflict"], element.game()));
}

#[test]
fn the_series_follows_each_first_ending_and_travels_in_an_export() {
    let mut element = Memory::default().tab();
    let mut boards = Vec::new();
    for (solves, level) in [(false, 1), (true, 2), (true, 3), (true, 4), (false, 3)] {
        element.send(Command::NextPuzzle);
        assert!(!boards.contains(element.game().board()));
        boards.push(*element.game().board());
        finish(&mut element, solves);
        element.send(Command::Retry);
        finish(&mut element, true);
        assert_eq!(today(&mut element).level, level);
    }
    assert_eq!(element.view().streak.days, 0);
    let mut other = Memory::default().tab();
    other.import(&element.export());
    assert_eq!(today(&mut other).level, 3);
}

#[test]
fn a_game_waits_behind_puzzles_through_a_reload() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let game = element.play(30);
    element.send(Command::DailyPuzzle);
    finish(&mut element, true);
    element.send(Command::NextPuzzle);
    element.sync();
    let mut reloaded = memory.tab();
    reloaded.send(Command::GoBack);
    assert_eq!(reloaded.game(), game);
}

#[test]
fn a_return_to_a_finished_game_offers_todays_first() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.play(9999);
    assert_eq!(element.view().actions, [Action::PlayAgain, Action::Review, Action::Share]);
    memory.wait(DAY);
    assert_eq!(element.read_slot().view.actions[..2], [Action::Today, Action::PlayAgain]);
    assert_eq!(memory.tab().view().actions[0], Action::Today);
    memory.open("/post", &[("daily", "puzzle")]).play(1);
    assert_eq!(memory.tab().view().actions[0], Action::PlayAgain);
}

#[test]
fn an_undo_neither_hides_the_best_score_nor_sets_one() {
    let mut element = Memory::default().tab();
    let record = element.play(60).score();
    element.new_game();
    element.play(10);
    assert_eq!(
        element.send(Command::Undo).view.shown_best,
        Best { score: record, assisted: false }
    );
    let score = element.play(9999).score();
    assert_eq!(element.view().shown_best, Best { score, assisted: true });
    let result = element.view().result.clone().unwrap();
    assert_eq!((result.rank, result.is_new_best), (Some(1), false));
}

#[test]
fn a_first_large_tile_is_a_moment_once() {
    let firsts = |element: &mut Element| {
        let mut tiles = Vec::new();
        for seed in 0..30 {
            let options =
                game_2048::GameOptions { seed: Some(seed.to_string()), ..Default::default() };
            element.send(Command::NewGame { options });
            while !element.state().over {
                for direction in Direction::ALL {
                    if element.slide(direction).effects.contains(&Effect::Milestone) {
                        tiles.extend(element.state().cells.iter().max());
                    }
                }
            }
        }
        tiles
    };
    let mut element = Memory::default().tab();
    let (tiles, statistics): (Vec<u64>, _) = (firsts(&mut element), element.statistics().remove(0));
    assert_eq!((tiles[0], tiles.last()), (256, Some(&statistics.top_tiles[0].0)));
    assert!(tiles.windows(2).all(|pair| pair[1] == 2 * pair[0]));
    let mut other = Memory::default().tab();
    other.import(&element.export());
    assert_eq!(firsts(&mut other), [0u64; 0]);
}

#[test]
fn the_trend_sets_the_last_games_beside_those_before() {
    let memory = Memory::default();
    let mut element = memory.tab();
    let mut scores = Vec::new();
    for _ in 0..7 {
        scores.push(element.play(9999).score());
        memory.wait(1000);
        element.new_game();
    }
    element.play(3);
    let (statistics, mean) =
        (element.statistics().remove(0), |at| scores[at..at + 3].iter().sum::<u64>() / 3);
    let trend = statistics.trend.unwrap();
    assert_eq!((trend.games, trend.now, trend.before), (3, mean(4), mean(1)));
    assert_eq!((statistics.played, &statistics.scores), (8, &scores));
}

#[test]
fn a_difference_that_may_be_luck_is_no_rise_or_fall() {
    let slope = |newest_first: &[u64]| Trend::of(newest_first).map(|trend| trend.slope);
    assert_eq!(slope(&[9000, 9000, 100, 100, 100]), None);
    assert_eq!(slope(&[2604, 3100, 2108, 2560, 1900, 3220]), Some(Slope::Level));
    assert_eq!(slope(&[5604, 6100, 5108, 2560, 1900, 3220]), Some(Slope::Up));
    assert_eq!(slope(&[604, 1100, 808, 2560, 1900, 3220]), Some(Slope::Down));
}
