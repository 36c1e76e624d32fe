//! The clock of the game on screen: what another program timed, and then what was played here.

use crate::games::Games;
use crate::saves::{FIRST_SPLIT, PlayTime, bests};
use game_2048::{Game, MAX_EXACT};
use game_2048::{Rank, face_value};

/// A split stays on screen for this many milliseconds of play.
const SPLIT_SHOWN: u64 = 5000;

/// Times are in milliseconds.
#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// `None` at a move of a replay for which none is known.
    pub time: Option<u64>,
    /// Earlier moves were not timed, as in a branch.
    pub is_partial: bool,
    /// It goes on from `time`, with the board's stopwatch.
    pub is_running: bool,
    /// One that has just been made.
    pub split: Option<Split>,
}

#[apply(to_js)]
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub tile: u64,
    pub time: Option<u64>,
    /// The player's, at this size.
    pub best: Option<u64>,
}

/// Of the listed moves up to the board on screen.
fn listed_time(game: &Game) -> u64 {
    let played = game.listed().iter().take(game.cursor());
    played.filter_map(|listed| listed.time).map(u64::from).sum()
}

fn own_clock(games: &Games) -> Option<&PlayTime> {
    games.summary()?.clock.as_ref()
}

fn is_timed(game: &Game) -> bool {
    game.listed().iter().any(|listed| listed.time.is_some())
}

fn is_partial(games: &Games) -> bool {
    let game = games.shown();
    !own_clock(games).map_or(game.moves() == 0, |clock| clock.is_whole) && !is_timed(game)
}

/// They would flatter a game whose earlier moves were not timed.
fn own_splits(games: &Games) -> &[(Rank, u64)] {
    own_clock(games).filter(|_| !is_partial(games)).map_or(&[], |clock| &clock.splits)
}

fn total(game: &Game, own: u64) -> u64 {
    MAX_EXACT.min(listed_time(game) + own)
}

fn split(games: &Games, rank: Rank, time: Option<u64>) -> Split {
    let best = bests::splits(&games.library().store, games.shown().board().size());
    let place = rank.checked_sub(FIRST_SPLIT).map(usize::from);
    Split { tile: face_value(rank), time, best: place.and_then(|at| best.get(at).copied()) }
}

pub fn reading(games: &Games) -> Reading {
    let (game, clock) = (games.shown(), own_clock(games));
    let own = clock.map(|clock| clock.time);
    if games.is_replaying() {
        let time = match own.filter(|_| !game.can_redo()) {
            Some(own) => Some(total(game, own)),
            None => {
                (is_timed(game) && game.cursor() <= game.listed().len()).then(|| listed_time(game))
            }
        };
        return Reading { time, is_partial: is_partial(games), is_running: false, split: None };
    }
    let latest = own_splits(games).last();
    let news = latest.filter(|(_, time)| own < Some(time + SPLIT_SHOWN));
    Reading {
        time: Some(total(game, own.unwrap_or(0))),
        is_partial: is_partial(games),
        is_running: clock.is_some() && !game.is_over(),
        split: news.map(|&(rank, time)| split(games, rank, Some(total(game, time)))),
    }
}

/// Each tile from 512 that this game has made, or that has a best split.
pub fn splits(games: &Games) -> Vec<Split> {
    let mut game = games.shown().clone();
    game.seek(0);
    let (mut made, mut time) = (Vec::new(), None);
    for listed in games.shown().listed() {
        let top = game.board().top_rank();
        game.redo();
        time = listed.time.map(|taken| time.unwrap_or(0) + u64::from(taken)).or(time);
        made.extend(time.filter(|_| game.board().top_rank() > top).map(|time| (top + 1, time)));
    }
    made.extend(own_splits(games).iter().map(|&(rank, time)| (rank, total(&game, time))));

    let best_count = bests::splits(&games.library().store, game.board().size()).len() as Rank;
    let last =
        made.iter().map(|&(rank, _)| rank).fold(FIRST_SPLIT + best_count.max(1) - 1, Rank::max);
    let time_of = |rank| made.iter().find(|split| split.0 == rank).map(|split| split.1);
    (FIRST_SPLIT..=last).map(|rank| split(games, rank, time_of(rank))).collect()
}
