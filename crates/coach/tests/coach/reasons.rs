//! Every reason and tip, checked against the boards by other code than that which found it.

use crate::common::{GOAL, board, boards_of, game_alone, play, pupil, solver};
use game_2048::{Board, Direction};
use game_2048_coach::Level;
use game_2048_coach::chance::danger;
use game_2048_coach::chance::{of_ending, spawns};
use game_2048_coach::choices::{Choice, Choices, Grade, Label};
use game_2048_coach::home::Home;
use game_2048_coach::reason::{Comparison, Reason};
use game_2048_coach::tip::Tip;
use game_2048_train::School;
use game_2048_train::trials::Explanations;
use std::collections::HashSet;

/// Face values, by line from the home edge and then from the corner.
struct Grid(Vec<Vec<u64>>);

impl Grid {
    fn of(board: &Board, home: Home) -> Self {
        let (size, values) = (board.size(), board.values().collect::<Vec<_>>());
        let line = |line| (0..size).map(|along| values[home.cell(size, line, along)]).collect();
        Self((0..size).map(line).collect())
    }

    fn count(&self, tile: u64) -> usize {
        self.0.concat().into_iter().filter(|&other| other == tile).count()
    }

    fn lines(&self) -> Vec<Vec<u64>> {
        let column = |at: usize| self.0.iter().map(|line| line[at]).collect();
        self.0.iter().cloned().chain((0..self.0.len()).map(column)).collect()
    }

    fn has_run(&self, run: &[u64]) -> bool {
        let is_run = |cells: &[u64]| cells == run || cells.iter().rev().eq(run);
        self.lines().iter().any(|line| line.windows(run.len()).any(is_run))
    }

    fn corners(&self) -> [u64; 4] {
        let last = self.0.len() - 1;
        [self.0[0][0], self.0[0][last], self.0[last][0], self.0[last][last]]
    }

    fn has_pair(&self, tile: u64) -> bool {
        let closed_up =
            |line: &Vec<u64>| line.iter().copied().filter(|&v| v != 0).collect::<Vec<_>>();
        self.lines().iter().map(closed_up).any(|line| line.windows(2).any(|two| two == [tile; 2]))
    }

    fn sum_from(&self, tile: u64) -> u64 {
        self.0.concat().into_iter().filter(|&other| other >= tile).sum()
    }

    fn distance(&self, tile: u64) -> usize {
        let at =
            |(line, cells): (usize, &Vec<u64>)| Some(line + cells.iter().position(|&v| v == tile)?);
        self.0.iter().enumerate().filter_map(at).min().unwrap()
    }

    /// Whether some such tile touches only tiles that are four times as large.
    fn has_buried(&self, tile: u64) -> bool {
        let size = self.0.len();
        let places = || (0..size * size).map(|at| (at / size, at % size));
        places().filter(|&(row, column)| self.0[row][column] == tile).any(|(row, column)| {
            let touches = |&(r, c): &(usize, usize)| r.abs_diff(row) + c.abs_diff(column) == 1;
            places().filter(touches).all(|(r, c)| self.0[r][c] >= 4 * tile)
        })
    }
}

fn nexts(board: &Board) -> Vec<Board> {
    Direction::ALL.iter().filter_map(|&way| Some(board.slid(way)?.0)).collect()
}

fn empty(board: &Board) -> usize {
    board.values().filter(|&tile| tile == 0).count()
}

fn is_percent(percent: u8, chance: f64) -> bool {
    (100.0 * chance - f64::from(percent)).abs() < 1.0
}

fn is_true(before: &Board, why: &Comparison) -> bool {
    let home = Home::of(before);
    let boards = [why.better, why.worse].map(|way| before.slid(way.0).unwrap().0);
    let (now, grids) = (Grid::of(before, home), boards.map(|board| Grid::of(&board, home)));
    let only_better = |fact: &dyn Fn(&Grid) -> bool| fact(&grids[0]) && !fact(&grids[1]);
    let only_worse = |fact: &dyn Fn(&Grid) -> bool| fact(&grids[1]) && !fact(&grids[0]);
    let makes = |grid: &Grid, tile| grid.sum_from(tile) > now.sum_from(tile);
    let is_there = |tile| now.count(tile) > 0;
    let is_lure = why.lure.is_none_or(|tile| only_worse(&|grid| makes(grid, tile)));
    is_lure
        && match why.reason {
            Reason::Danger { percents, moves } => {
                percents[0] < percents[1]
                    && (0..2).all(|at| is_percent(percents[at], of_ending(&boards[at], moves)))
            }
            Reason::KeepsCorner { tile } => {
                let stays = |grid: &Grid| {
                    (0..4).any(|at| now.corners()[at] == tile && grid.corners()[at] >= tile)
                };
                now.sum_from(2 * tile) == 0 && only_better(&stays)
            }
            Reason::TakesCorner { tile } => {
                !now.corners().contains(&tile)
                    && only_better(&|grid| grid.corners().contains(&tile))
            }
            Reason::Feeds { tile } => {
                now.0[0][0] == tile && only_better(&|grid| grid.0[0][0] == 2 * tile)
            }
            Reason::Block { tile, percent } => {
                let [free, blocked] = boards.map(|after| {
                    let corners = |board: &Board| Grid::of(board, home).corners();
                    let seats = corners(&after).map(|corner| corner >= tile);
                    let stays =
                        |next: &Board| (0..4).any(|at| seats[at] && corners(next)[at] >= tile);
                    let forced = spawns(&after)
                        .filter(|(b, _)| !b.is_stuck() && !nexts(b).iter().any(stays));
                    forced.map(|(_, chance)| chance).sum::<f64>()
                });
                is_there(tile) && free < 0.01 && is_percent(percent, blocked)
            }
            Reason::Gap { tile, ref cells } => {
                let has_gap = |grid: &Grid| {
                    let is_behind =
                        |at: usize| grid.0[0][at..].contains(&tile) || grid.0[1][at] == tile;
                    (0..grid.0.len()).any(|at| grid.0[0][at] == 0 && is_behind(at))
                };
                is_there(tile)
                    && only_worse(&has_gap)
                    && cells.iter().all(|&cell| boards[1].ranks()[cell] == 0)
            }
            Reason::Wedge { tile, sides: [a, b], .. } => {
                [tile, a, b].into_iter().all(is_there)
                    && only_worse(&|grid| grid.has_run(&[a, tile, b]))
            }
            Reason::Buried { tile, .. } => {
                is_there(tile) && only_worse(&|grid| grid.has_buried(tile))
            }
            Reason::OnEdge { tile, side } => {
                home.seen(side.0) == Direction::Up
                    && is_there(tile)
                    && only_better(&|grid| grid.0[0].contains(&tile))
            }
            Reason::Nearer { tile } => {
                is_there(tile) && grids[0].distance(tile) < grids[1].distance(tile)
            }
            Reason::Link { tile } => {
                is_there(tile)
                    && is_there(2 * tile)
                    && only_better(&|grid| grid.has_run(&[tile, 2 * tile]))
            }
            Reason::FirmEdge { .. } => only_better(&|grid| {
                !grid.0[0].contains(&0) && grid.0[0].windows(2).all(|two| two[0] != two[1])
            }),
            Reason::Merge { tile } => only_better(&|grid| makes(grid, tile)),
            Reason::Pair { tile, is_made } => {
                (is_made || now.count(tile) > 1) && only_better(&|grid| grid.has_pair(tile))
            }
            Reason::Room { counts } => {
                counts[0] > counts[1] && counts == boards.map(|after| empty(&after))
            }
            Reason::Ready { counts } => {
                let most = |after: Board| {
                    nexts(&after).iter().map(|next| empty(next) - empty(&after)).max()
                };
                counts[0] > counts[1] && counts == boards.map(|after| most(after).unwrap_or(0))
            }
            Reason::Doomed => boards.iter().all(|after| danger(after) > 0.999),
            Reason::Judged | Reason::AsGood => true,
            Reason::Endgame { .. } | Reason::ShiftsBlock { .. } => {
                unreachable!("`endgame.rs` has those")
            }
        }
}

fn holds(before: &Board, way: Direction, tip: Tip) -> bool {
    let home = Home::of(before);
    let [now, after] = [*before, before.slid(way).unwrap().0].map(|board| Grid::of(&board, home));
    let seats = |tile| [&now, &after].map(|grid| grid.corners().contains(&tile));
    match tip {
        Tip::GivesUpCorner { tile } => {
            (0..4).any(|at| now.corners()[at] == tile && after.corners()[at] < tile)
        }
        Tip::Harmless { tile, .. } => seats(tile) == [true; 2] && home.seen(way) == Direction::Down,
        Tip::Build { tile, squatter } | Tip::Feed { tile, squatter } => {
            now.0[0][..2] == [squatter, tile]
        }
        Tip::Return { tile } => seats(tile) == [false; 2] && now.count(tile) > 0,
    }
}

fn choices(board: &Board) -> Vec<(Direction, Choice)> {
    let choices = Choices::new(board, solver().teach(board, GOAL));
    Direction::ALL.into_iter().filter_map(|way| Some((way, choices.choice(way, None)?))).collect()
}

#[test]
fn every_reason_is_true_of_one_move_and_false_of_the_other() {
    let games =
        (0..24).map(|number| game_alone(pupil(School::HELD_OUT[number / 8 % 2]), number).boards);
    let other_sizes = [3, 5].map(|size| boards_of(&play(size, "reasons", 400, Level::Quick)));
    let (mut solver, mut tally) = (solver(), Explanations::default());
    let (mut reasons, mut tips) = (HashSet::new(), HashSet::new());
    for board in games.chain(other_sizes).flatten() {
        let choices = Choices::new(&board, solver.teach(&board, GOAL));
        for way in Direction::ALL {
            let Some(choice) = choices.choice(way, None) else { continue };
            tally.add(&choice);
            if let Some(tip) = choice.tip {
                assert!(holds(&board, way, tip), "{board:?} {way:?} {tip:?}");
                tips.insert(std::mem::discriminant(&tip));
            }
            let Some(why) = &choice.why else { continue };
            assert!(why.better != why.worse && [why.better.0, why.worse.0].contains(&way));
            assert!(is_true(&board, why), "{board:?} {why:?}");
            reasons.insert(std::mem::discriminant(&why.reason));
        }
    }
    assert_eq!((reasons.len(), tips.len()), (19, 5), "some kinds were never tried");
    assert!(tally.unexplained.mean() == 0.0 && tally.by_figure.mean() < 15.0);
}

#[test]
fn the_move_that_survives_is_best_and_the_other_says_how_often_it_loses() {
    for (position, safe, deadly) in [
        ("4 8 4 2 / 4 32 16 8 / 8 2 8 64 / 128 16 32 4", Direction::Up, Direction::Down),
        ("2 . 4 8 / 16 32 16 2 / 64 4 2 64 / 2 32 8 4", Direction::Right, Direction::Left),
    ] {
        let choices = choices(&board(position));
        let of = |way| &choices.iter().find(|choice| choice.0 == way).unwrap().1;
        assert_eq!((of(safe).label, of(deadly).label), (Label::Best, Label::Loses));
        let reason = &of(deadly).why.as_ref().unwrap().reason;
        assert!(matches!(reason, Reason::Danger { percents: [..=10, 90..=100], .. }), "{reason:?}");
    }
}

#[test]
fn boards_that_once_had_a_false_reason_or_none_have_true_ones() {
    for position in [
        ". . 2 . / . . 2 2 / . 2 8 8 / 8 16 32 8",
        ". . 2 2 / . 8 4 2 / . 2 16 16 / 64 32 16 2",
        "4 2 . . / 16 4 2 2 / 2 32 4 . / 128 32 2 .",
    ] {
        for (_, choice) in choices(&board(position)) {
            let why = choice.why.unwrap();
            assert!(
                is_true(&board(position), &why)
                    && (choice.grade <= Grade::Good || why.reason != Reason::AsGood)
            );
        }
    }
}

#[test]
fn a_move_that_ends_the_game_at_once_says_so_even_where_all_are_lost() {
    let choices = choices(&board(". 2 16 8 / 16 1024 64 512 / 2 256 128 8 / 4 16 8 2"));
    let (_, left) = choices.iter().find(|choice| choice.0 == Direction::Left).unwrap();
    assert!(matches!(left.why.as_ref().unwrap().reason, Reason::Danger { moves: 1, .. }));
}

#[test]
fn the_chance_that_is_said_has_no_toll_in_it() {
    let advice = solver().teach(&board("16 8 4 2 / . . . . / . . . . / . . . ."), 6);
    assert!(advice.outlook() > 0.995 && advice.value(advice.best().unwrap()).unwrap() < 0.99);
}

#[test]
fn the_plan_is_to_build_a_large_squatter_up() {
    let choices = choices(&board(". . . . / . . . . / 16 4 2 . / 64 128 32 8"));
    let tips: Vec<_> = choices.iter().filter_map(|(_, choice)| choice.tip).collect();
    assert_eq!(tips, [Tip::Build { tile: 128, squatter: 64 }]);
}
