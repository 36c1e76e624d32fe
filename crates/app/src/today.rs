//! The screen that Daily opens.

use crate::element::Element;
use crate::games::Games;
use crate::opening;
use crate::saves::{Answer, Now, daily, daily_puzzle, puzzles, streak};
use crate::update::{Effect, Today};
use game_2048::{Change, Result, State};

/// `answer` has the games with today's seed.
pub fn show(element: &Element, games: &Games, answer: &Answer, now: Now) -> Result<Effect> {
    let (store, puzzle) = (&games.library().store, daily_puzzle(now.day()));
    let start = opening::todays_start(element, now)?;
    let own = opening::daily_try(games, &start, answer, &games.library().unsynced());
    let runs = streak::runs(store).into_iter();
    let today = Today {
        date: daily::date(now.day()),
        puzzle: State::new(&puzzle, Change::None),
        puzzle_moves: puzzle.moves_left().unwrap_or_default(),
        attempts: puzzles::attempts(store, &puzzle),
        game: State::new(&own.and_then(|save| save.open().ok()).unwrap_or(start), Change::None),
        level: puzzles::series_place(store).level,
        streak: streak::current(store, now),
        runs: runs.map(|(first, last)| (daily::date(first), daily::date(last))).collect(),
    };
    Ok(Effect::ShowToday { today: today.into() })
}
