//! Checks every reason against the boards, with nothing but the game's own slide. An endgame's odds
//! are taken as given: `endgame.rs` checks those.

mod common;

use common::{
    OWN_ENDGAMES, board, boards_of, game_alone, play, play_on, pupil, random_board, solver,
};
use game_2048::{Board, Direction, Game, Options};
use game_2048_coach::endgame::Odds;
use game_2048_coach::lesson::{Choice, Grade, Label, Lesson};
use game_2048_coach::reason::{Line, Reason};
use game_2048_coach::simulation::School;
use game_2048_coach::way::Way;
use game_2048_coach::{Advice, Level};
use std::collections::HashMap;

fn tiles(board: &Board) -> Vec<u64> {
    board.values().collect()
}

fn count(board: &Board, tile: u64) -> usize {
    board.values().filter(|&value| value == tile).count()
}

fn top(board: &Board) -> u64 {
    board.values().max().unwrap()
}

fn line_of(board: &Board, line: Line, index: usize) -> Vec<u64> {
    let size = board.size();
    let (first, step) = if line == Line::Row { (index * size, 1) } else { (index, size) };
    board.values().skip(first).step_by(step).take(size).collect()
}

fn corners_with(board: &Board, tile: u64) -> Vec<usize> {
    let (size, tiles) = (board.size(), tiles(board));
    [0, size - 1, size * (size - 1), size * size - 1]
        .into_iter()
        .filter(|&at| tiles[at] == tile)
        .collect()
}

fn stays_cornered(before: &Board, after: &Board) -> bool {
    corners_with(before, top(before)).iter().any(|&at| tiles(after)[at] >= top(before))
}

fn touching(board: &Board, tile: u64) -> bool {
    let lines =
        (0..board.size()).flat_map(|at| [Line::Row, Line::Column].map(|l| line_of(board, l, at)));
    lines.into_iter().any(|line| line.windows(2).any(|two| two == [tile, tile]))
}

fn rises_and_falls(board: &Board, line: Line, number: usize) -> bool {
    let mut tiles = line_of(board, line, number - 1);
    tiles.retain(|&tile| tile > 0);
    tiles.windows(2).any(|two| two[0] < two[1]) && tiles.windows(2).any(|two| two[0] > two[1])
}

/// The mean of `measure` over the next spawn.
fn mean(after: &Board, measure: &dyn Fn(&Board) -> f64) -> f64 {
    let with = |cell, rank| {
        let mut board = *after;
        board.set(cell, rank);
        measure(&board)
    };
    let empty = (0..after.ranks().len()).filter(|&cell| after.ranks()[cell] == 0);
    empty.map(|cell| 0.9 * with(cell, 1) + 0.1 * with(cell, 2)).sum::<f64>()
        / count(after, 0) as f64
}

fn survival(after: &Board, moves: usize) -> f64 {
    if moves == 0 {
        return 1.0;
    }
    mean(after, &|board| {
        let slides = Direction::ALL.iter().filter_map(|&way| board.slid(way));
        slides.map(|(next, _)| survival(&next, moves - 1)).fold(0.0, f64::max)
    })
}

/// The chance that the spawn leaves only `way`, which takes the top tile out of its corner.
fn forced(after: &Board, way: Direction) -> f64 {
    mean(after, &|board| {
        let is_only =
            Direction::ALL.iter().all(|&each| board.slid(each).is_some() == (each == way));
        let is_cornered = !corners_with(board, top(board)).is_empty();
        f64::from(is_only && is_cornered && !stays_cornered(board, &board.slid(way).unwrap().0))
    })
}

/// The tiles that share an edge of the board with an empty cell, or stand just in front of it.
fn blockers(board: &Board, cell: usize) -> Vec<u64> {
    let (last, mut found) = (board.size() - 1, Vec::new());
    let (row, column) = (cell / board.size(), cell % board.size());
    for (line, index, along) in [(Line::Row, row, column), (Line::Column, column, row)] {
        if tiles(board)[cell] == 0 && (index == 0 || index == last) {
            found.extend(line_of(board, line, index));
            found.push(line_of(board, line, if index == 0 { 1 } else { last - 1 })[along]);
        }
    }
    found
}

/// Whether some edge has a big tile on it or in front of it, and no gap behind one.
fn has_closed_edge(board: &Board) -> bool {
    let last = board.size() - 1;
    let edges = [Line::Row, Line::Column].map(|line| [(line, 0, 1), (line, last, last - 1)]);
    edges.into_iter().flatten().any(|(line, outer, inner)| {
        let (edge, front) = (line_of(board, line, outer), line_of(board, line, inner));
        let gaps = || (0..=last).filter(|&at| edge[at] == 0);
        let is_small = |tiles: &[u64]| tiles.iter().all(|&tile| tile < 32);
        gaps().all(|at| front[at] < 32)
            && (gaps().all(|at| is_small(&edge[at..])) || gaps().all(|at| is_small(&edge[..at])))
    })
}

fn is_true(
    reason: &Reason,
    before: &Board,
    own: &Board,
    other: &Board,
    odds: Option<Odds>,
) -> bool {
    let is =
        |percent: u8, chance: f64| (-1e-6..1.0).contains(&(100.0 * chance - f64::from(percent)));
    let ends = |percent, after, moves| is(percent, 1.0 - survival(after, moves));
    let makes = |after, tile| count(after, tile) > count(before, tile);
    let pairs = |better, worse, tile| {
        touching(better, tile) && !touching(worse, tile) && !touching(before, tile)
    };
    let is_out = |board| corners_with(board, top(board)).is_empty();
    let is_mixed = |line, number| [before, own, other].map(|b| rises_and_falls(b, line, number));
    let chance = |after: &Board| {
        let leads_there =
            |&way: &usize| before.slid(Direction::ALL[way]).is_some_and(|slid| slid.0 == *after);
        odds?.chances[(0..4).find(leads_there)?]
    };
    let succeeds = |percent, after, tile| {
        odds.is_some_and(|odds| odds.tile == tile)
            && chance(after).is_some_and(|chance| is(percent, chance.into()))
    };
    match *reason {
        Reason::MakesNext { tile, percent } => succeeds(percent, own, tile),
        Reason::LowersOdds { tile, percent, other_percent } => {
            percent < other_percent
                && succeeds(percent, own, tile)
                && succeeds(other_percent, other, tile)
        }
        Reason::ShiftsBlock { tile, other_percent } => {
            let shifts =
                before.values().zip(own.values()).any(|(old, new)| old >= tile && old != new);
            shifts && succeeds(other_percent, other, tile)
        }
        Reason::Safer { percent, other_percent, moves } => {
            percent < other_percent
                && ends(percent, own, moves)
                && ends(other_percent, other, moves)
        }
        Reason::RisksLoss { percent, moves } => percent > 0 && ends(percent, own, moves),
        Reason::KeepsCorner { tile } => {
            let stays = |at: &usize| tiles(own)[*at] == tile;
            tile == top(own)
                && corners_with(before, tile).iter().any(stays)
                && !stays_cornered(before, other)
        }
        Reason::LeavesCorner { tile } => {
            tile == top(before) && !stays_cornered(before, own) && stays_cornered(before, other)
        }
        Reason::TakesCorner { tile } => {
            tile == top(own) && is_out(before) && !is_out(own) && is_out(other)
        }
        Reason::MissesCorner { tile } => {
            tile == top(own) && is_out(before) && is_out(own) && !is_out(other)
        }
        Reason::StaysFree { direction: Way(way) } => {
            forced(own, way) == 0.0 && forced(other, way) > 0.0
        }
        Reason::LeavesOnly { direction: Way(way), percent } => {
            percent > 0 && is(percent, forced(own, way))
        }
        Reason::LeavesNoGap { tile } => {
            has_closed_edge(own)
                && (0..own.ranks().len()).any(|at| blockers(other, at).contains(&tile))
        }
        Reason::LeavesGap { tile, ref cells, percent } => {
            cells.iter().all(|&cell| blockers(own, cell).iter().any(|&tile| tile >= 32))
                && cells.iter().any(|&cell| blockers(own, cell).contains(&tile))
                && is(
                    percent,
                    mean(own, &|next| f64::from(cells.iter().any(|&at| tiles(next)[at] > 0))),
                )
        }
        Reason::KeepsOrder { line, number } => is_mixed(line, number) == [false, false, true],
        Reason::BreaksOrder { line, number } => is_mixed(line, number) == [false, true, false],
        Reason::Merges { tile } => makes(own, tile),
        Reason::MissesMerge { tile } => {
            makes(other, tile) && own.values().all(|made| made < tile || !makes(own, made))
        }
        Reason::LinesUp { tile } => pairs(own, other, tile),
        Reason::MissesPair { tile } => pairs(other, own, tile),
        Reason::MakesRoom { empty, other_empty } | Reason::Crowds { empty, other_empty } => {
            (empty, other_empty) == (count(own, 0), count(other, 0))
                && (empty > other_empty) == matches!(reason, Reason::MakesRoom { .. })
        }
        Reason::OnlyMove => Direction::ALL.iter().filter_map(|&way| before.slid(way)).count() == 1,
        // Neither of the two plainest reasons may be passed over.
        Reason::NoSimpleReason => {
            stays_cornered(before, own) >= stays_cornered(before, other)
                && survival(own, 1) > survival(other, 1) - 0.5
        }
    }
}

fn check(board: &Board, direction: Direction, advice: Advice, choice: &Choice) {
    let (after, best) = (|way| board.slid(way).unwrap().0, advice.best().unwrap());
    let (own, case) = (after(direction), || format!("{:?} {direction:?} {choice:?}", tiles(board)));
    let other =
        choice.versus.map_or(if choice.is_good { own } else { after(best) }, |way| after(way.0));
    assert!(
        choice.cells == tiles(&own) && is_true(&choice.reason, board, &own, &other, advice.odds()),
        "{}",
        case()
    );
    let is_losing = || count(&own, 0) <= 3 && survival(&own, 3) < 0.5 + 1e-9;
    let label = match choice.grade {
        _ if direction == best => Label::Best,
        _ if is_losing() => Label::Loses,
        Grade::Good => Label::Fine,
        _ => Label::Risky,
    };
    assert_eq!(choice.label, label, "{}", case());
}

#[test]
fn every_reason_and_label_is_true_of_the_boards() {
    let schools = School::TRAINING.into_iter().chain(School::HELD_OUT).cycle();
    let games = schools.zip(0..36).map(|(school, number)| game_alone(pupil(school), number));
    let mut boards: Vec<_> = games.flat_map(|game| game.boards).collect();
    for size in [3, 5, 8] {
        boards.extend(boards_of(&play(size, "reasons", 400, Level::Teach)));
    }
    for position in OWN_ENDGAMES {
        let game = Game::load(position, &Options::seeded("reasons")).unwrap();
        boards.extend(boards_of(&play_on(game, 100, Level::Teach)));
    }
    let mut rng = fastrand::Rng::with_seed(5);
    boards.extend((0..1200).map(|at| random_board(&mut rng, 3 + at % 3, 1 + (at % 40) as u8)));

    let (mut solver, mut seen) = (solver(), HashMap::new());
    for board in &boards {
        let advice = solver.suggest(board, Level::Teach);
        let choices = Lesson::new(board, advice).choices(rng.choice(Direction::ALL));
        for direction in Direction::ALL {
            assert_eq!(choices.get(direction).is_some(), board.slid(direction).is_some());
            if let Some(choice) = choices.get(direction) {
                check(board, direction, advice, choice);
                *seen.entry(std::mem::discriminant(&choice.reason)).or_insert(0) += 1;
            }
        }
    }
    assert!(seen.len() == 23 && seen.values().all(|&times| times >= 20), "{seen:?}");
}

#[test]
fn plain_cases_get_the_plain_reason() {
    for (position, direction, label, reason) in [
        (
            ". . . . / . 2 . . / 4 8 2 . / 1024 256 64 .",
            Direction::Right,
            Label::Risky,
            Reason::LeavesCorner { tile: 1024 },
        ),
        (
            "8 16 32 . / 16 64 8 16 / 32 128 16 32 / 512 256 128 64",
            Direction::Right,
            Label::Loses,
            Reason::RisksLoss { percent: 100, moves: 1 },
        ),
    ] {
        let board = board(position);
        let lesson = Lesson::new(&board, solver().suggest(&board, Level::Teach));
        let choice = lesson.choice(direction, None).unwrap();
        assert_eq!((choice.label, choice.reason), (label, reason), "{position}");
    }
}
