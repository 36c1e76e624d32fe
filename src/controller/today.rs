//! The screen that Daily opens.

use super::parts::Controller;
use super::take_up;
use super::update::Today;
use crate::saves::{Halt, Now, daily, daily_puzzle};
use crate::state::{Change, State};

impl Controller {
    pub(super) fn today(&self, now: Now) -> Result<Today, Halt> {
        let (library, puzzle) = (self.stage.library(), daily_puzzle(now.day()));
        let start = self.daily_game(now)?;
        let own = take_up::daily_try(&self.stage, &start)?.and_then(|save| save.open().ok());
        let runs = library.runs_of_days(now).into_iter();
        Ok(Today {
            date: daily::date(now.day()),
            puzzle: State::new(&puzzle, Change::None),
            puzzle_moves: puzzle.moves_left().unwrap_or_default(),
            attempts: library.attempts(&puzzle),
            game: State::new(&own.unwrap_or(start), Change::None),
            level: library.series_place().level,
            streak: library.streak(now),
            runs: runs.map(|(first, last)| (daily::date(first), daily::date(last))).collect(),
        })
    }
}
