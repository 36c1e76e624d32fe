//! The game that the author's attributes ask for.

use super::attributes::{AttributeName as Name, Attributes, Daily, Faults, Number};
use super::options::GameOptions;
use crate::error::{Cause, Result};
use crate::game::{Game, Options};
use crate::puzzle::MOST_PUZZLE_MOVES;
use crate::rules::Rules;
use crate::saves::{Now, Origin, daily, daily_puzzle};

pub struct Author {
    attributes: Attributes,
    /// On a `daily` board, the seed of the day that it is showing.
    daily_seed: Option<String>,
}

pub struct AuthorsGame {
    pub game: Game,
    pub origin: Origin,
}

impl Author {
    pub fn new(attributes: Attributes, now: Now) -> Self {
        Self { daily_seed: attributes.game.daily.map(|_| daily::seed(now.day())), attributes }
    }

    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Takes attributes that ask for the same game.
    pub fn restyle(&mut self, attributes: Attributes) {
        self.attributes = attributes;
    }

    pub fn daily_seed(&self) -> Option<&str> {
        self.daily_seed.as_deref()
    }

    /// Whether this is a `daily` board that was showing another day.
    pub fn turn_to_today(&mut self, now: Now) -> bool {
        let today = daily::seed(now.day());
        let is_behind = self.daily_seed().is_some_and(|seed| seed != today);
        if is_behind {
            self.daily_seed = Some(today);
        }
        is_behind
    }

    pub fn options(&self) -> GameOptions {
        let written = self.attributes.game.options.clone();
        GameOptions { seed: self.daily_seed.clone().or(written.seed), ..written }
    }

    /// The game of `replay`, else of `position`, else the daily puzzle or a fresh one.
    pub fn game(&self, fresh_seed: &str, faults: &mut Faults) -> Result<AuthorsGame> {
        let (asked, options) = (&self.attributes.game, self.options());
        // Every reader of a position gets the same tiles, as with `seed`.
        let load = |text| options.load(text, "position").and_then(|game| options.check_size(game));

        if let Some(text) = &asked.replay
            && let Some(mut game) = faults.check(Name::Replay, load(text))
        {
            if let Some(at) = &asked.at
                && let Some(cursor) = faults.check(Name::At, at.within(0..=game.history().len()))
            {
                game.seek(cursor);
            }
            return Ok(AuthorsGame { game, origin: Origin::Replay });
        }
        if let Some(text) = &asked.position
            && let Some(mut game) = faults.check(Name::Position, load(text))
        {
            if let (Some(goal), Some(moves)) = (options.goal, &asked.moves)
                && let Some(puzzle) = faults.check(Name::Moves, pose(&game, goal, moves))
            {
                game = puzzle;
            }
            return Ok(AuthorsGame { game, origin: Origin::Position });
        }
        if asked.daily == Some(Daily::Puzzle)
            && let Some(day) = self.daily_seed().and_then(daily::day_of)
        {
            return Ok(AuthorsGame { game: daily_puzzle(day), origin: Origin::Position });
        }
        Ok(AuthorsGame { game: options.start(fresh_seed)?, origin: Origin::Fresh })
    }
}

/// The game's board as a puzzle, if that can be solved.
fn pose(game: &Game, goal: u64, moves: &Number) -> Result<Game> {
    let moves = moves.within(1..=MOST_PUZZLE_MOVES)?;
    let options = Options { goal: Some(goal), ..Options::default() };
    let puzzle = Game::from_board(*game.board(), &options)?.with_rules(Rules::puzzle(moves as u64));
    if puzzle.is_won() {
        return Err(Cause::AlreadySolved.error());
    }
    if puzzle.solution().is_none() {
        return Err(Cause::NoSolution.error().with(goal).with(moves));
    }
    Ok(puzzle)
}
