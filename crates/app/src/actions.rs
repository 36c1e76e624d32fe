//! What a game or a puzzle offers once it is over.

use crate::analysis::Analysis;
use crate::attributes::Attributes;
use crate::command::Command;
use crate::games::Games;
use crate::saves::{Now, SeriesPlace, daily, streak};
use crate::tools::Tools;
use crate::update::Action;
use game_2048::GameOptions;

/// The obvious one comes first. There are none during play.
pub fn offered(
    attributes: &Attributes,
    games: &Games,
    analysis: &Analysis,
    now: Now,
) -> Vec<Action> {
    let (game, is_full) = (games.shown(), !attributes.is_minimal);
    // The line of a tally has its own button.
    if games.is_replaying() || !game.is_over() || analysis.tally().is_some() {
        return Vec::new();
    }
    let is_daily = daily::day_of(game.seed()).is_some();
    let is_in_series = SeriesPlace::of(game).is_some();
    let offers: &[_] = match game.is_puzzle() {
        true if game.is_won() => &[
            (Action::Share, is_daily),
            (Action::NextPuzzle, is_daily || is_in_series),
            (Action::Retry, !is_daily && !is_in_series),
        ],
        true => &[
            (Action::Retry, true),
            (Action::ShowSolution, true),
            (Action::NextPuzzle, is_in_series),
        ],
        false => &[
            (Action::Retry, game.rival().is_some()),
            (Action::PlayAgain, game.rival().is_none()),
            (Action::Review, is_full && Tools::of(attributes, games, analysis).has_coach),
            (Action::Share, is_full),
        ],
    };
    let today = (Action::Today, is_full && !attributes.game.is_fixed && is_today_due(games, now));
    let back = (Action::GoBack, games.way_back().is_some());
    let all = [&[today], offers, &[back]].concat().into_iter();
    all.filter_map(|(action, is_offered)| is_offered.then_some(action)).collect()
}

/// What plays again from a result, if there is one.
pub fn again(
    attributes: &Attributes,
    games: &Games,
    analysis: &Analysis,
    now: Now,
) -> Option<Command> {
    if let Some(tally) = analysis.tally() {
        return tally.outcome.map(|_| Command::TryAgain);
    }
    offered(attributes, games, analysis, now).into_iter().find_map(|action| match action {
        Action::PlayAgain => Some(Command::NewGame { options: GameOptions::default() }),
        Action::Retry => Some(Command::Retry),
        Action::NextPuzzle => Some(Command::NextPuzzle),
        _ => None,
    })
}

/// The player has come back to a finished game, and has not played today's.
fn is_today_due(games: &Games, now: Now) -> bool {
    let last_played = Now { time: games.own.summary().time, ..now };
    let has_returned = !games.own.was_played_here() || last_played.day() < now.day();
    has_returned
        && games.own.summary().is_played
        && !streak::current(&games.library().store, now).has_today
}
