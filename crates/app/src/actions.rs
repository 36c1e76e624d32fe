//! What a game or a puzzle offers once it is over.

use crate::analysis::Analysis;
use crate::attributes::Attributes;
use crate::command::Command;
use crate::games::Games;
use crate::saves::{Now, Origin, SeriesPlace, daily, streak};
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
    let day = daily::day_of(game.seed());
    let (is_daily, is_other_day) = (day.is_some(), day.is_some_and(|day| day != now.day()));
    let is_set_by_friend = [Origin::Position, Origin::Challenge].contains(&games.origin());
    let can_retry = match games.slots.is_visiting() {
        true => !is_other_day && (game.rival().is_some() || is_set_by_friend),
        false => game.rival().is_some(),
    };
    // A new game would replace the player's own, and another day's daily leads to today's.
    let can_play_again = !(games.own().is_in_play() || (is_other_day && games.slots.is_visiting()));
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
            (Action::Retry, can_retry),
            (Action::PlayAgain, can_play_again && !can_retry),
            (Action::Review, is_full && Tools::of(attributes, games, analysis).has_coach),
            (Action::Share, is_full),
        ],
    };
    let is_due = is_other_day || (!games.slots.is_visiting() && is_today_due(games, now));
    let today = (Action::Today, is_full && !attributes.game.is_fixed && is_due);
    let all = [&[today], offers].concat().into_iter();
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
    let again =
        offered(attributes, games, analysis, now).into_iter().find_map(|action| match action {
            Action::PlayAgain => Some(Command::NewGame { options: GameOptions::default() }),
            Action::Retry => Some(Command::Retry),
            Action::NextPuzzle => Some(Command::NextPuzzle),
            _ => None,
        });
    again.or((games.slots.is_visiting() && games.shows_result()).then_some(Command::GoBack))
}

/// The player has come back to a finished game, and has not played today's.
fn is_today_due(games: &Games, now: Now) -> bool {
    let last_played = Now { time: games.live().summary().time, ..now };
    let has_returned = !games.live().was_played_here() || last_played.day() < now.day();
    has_returned
        && games.live().summary().is_played
        && !streak::current(&games.library().store, now).has_today
}
