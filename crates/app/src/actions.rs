//! What a game or a puzzle offers at its end, or at its goal.

use crate::activity::Motion;
use crate::analysis::Analysis;
use crate::attributes::Attributes;
use crate::command::Command;
use crate::games::{Games, WayBack};
use crate::saves::{Now, Origin, SeriesPlace, daily, puzzles, streak};
use crate::tools::Tools;
use crate::update::Action;
use game_2048::GameOptions;

/// One main action and two others. The menu has the rest.
const MOST_ACTIONS: usize = 3;

/// The main one comes first. There are none during play.
pub fn offered(
    attributes: &Attributes,
    games: &Games,
    analysis: &Analysis,
    motion: Motion,
    now: Now,
) -> Vec<Action> {
    let (game, is_full) = (games.shown(), !attributes.is_minimal);
    let is_watched = attributes.is_diagram || games.is_replaying() || motion != Motion::Still;
    // The line of a tally has its own button.
    let offers = if is_watched || analysis.tally().is_some() {
        return Vec::new();
    } else if game.is_over() {
        let has_coach = Tools::of(attributes, games, analysis).has_coach;
        let rest = if game.is_puzzle() { after_puzzle(games) } else { after_game(games, now) };
        let is_available = |action| match action {
            Action::Today => is_full && !attributes.game.is_fixed,
            Action::Review => is_full && has_coach,
            Action::Share => is_full || game.is_puzzle(),
            _ => true,
        };
        let all = [(Action::Today, is_today_due(games, now))].into_iter().chain(rest);
        all.map(|(action, is_apt)| (action, is_apt && is_available(action))).collect()
    } else if games.shows_win_prompt() {
        vec![(Action::KeepGoing, true), (Action::Share, is_full)]
    } else {
        return Vec::new();
    };
    let mut actions: Vec<_> =
        offers.into_iter().filter_map(|(action, is_apt)| is_apt.then_some(action)).collect();
    // Where Play again is offered, the player has no game in play to return to.
    let way_back = games
        .way_back()
        .filter(|&way| way != WayBack::MyGame || !actions.contains(&Action::PlayAgain))
        .map(|_| Action::GoBack);
    actions.truncate(MOST_ACTIONS - way_back.iter().len());
    actions.extend(way_back);
    actions
}

fn after_game(games: &Games, now: Now) -> Vec<(Action, bool)> {
    let (is_visit, has_rival) = (games.slots.is_visiting(), games.shown().rival().is_some());
    // That one leads to today's.
    let is_old_daily = is_visit && is_of_another_day(games, now);
    let is_set_by_friend = [Origin::Position, Origin::Challenge].contains(&games.origin());
    let can_retry = !is_old_daily && (has_rival || (is_visit && is_set_by_friend));
    vec![
        (Action::Retry, can_retry),
        // A new game would replace the player's own.
        (Action::PlayAgain, !(can_retry || is_old_daily || games.own().is_in_play())),
        // Others have played a visit too, so its result is worth more to them.
        (Action::Share, is_visit),
        (Action::Review, true),
        (Action::Share, !is_visit),
    ]
}

fn after_puzzle(games: &Games) -> Vec<(Action, bool)> {
    let game = games.shown();
    let is_daily = daily::day_of(game.seed()).is_some();
    let is_in_series = SeriesPlace::of(game).is_some();
    if game.is_won() {
        let has_next = is_daily || is_in_series;
        return vec![
            (Action::Share, is_daily),
            (Action::NextPuzzle, has_next),
            (Action::Retry, !has_next),
        ];
    }
    let may_skip = is_in_series && puzzles::attempts(&games.library().store, game).saw_solution;
    vec![(Action::Retry, true), (Action::ShowSolution, !may_skip), (Action::NextPuzzle, may_skip)]
}

/// What Enter does at a result or a win.
pub fn on_enter(offered: &[Action], games: &Games, analysis: &Analysis) -> Option<Command> {
    if let Some(tally) = analysis.tally() {
        return tally.outcome.map(|_| Command::TryAgain);
    }
    offered.iter().find_map(|action| match action {
        Action::KeepGoing => Some(Command::KeepGoing),
        Action::PlayAgain => Some(Command::NewGame { options: GameOptions::default() }),
        Action::Retry => Some(Command::Retry),
        Action::NextPuzzle => Some(Command::NextPuzzle),
        Action::GoBack => games.shows_result().then_some(Command::GoBack),
        Action::Today | Action::ShowSolution | Action::Review | Action::Share => None,
    })
}

fn is_of_another_day(games: &Games, now: Now) -> bool {
    daily::day_of(games.shown().seed()).is_some_and(|day| day != now.day())
}

/// The daily is another day's, or the player has come back to a finished game and has not played today's.
fn is_today_due(games: &Games, now: Now) -> bool {
    let last_played = Now { time: games.live().summary().time, ..now };
    let has_returned = !games.live().was_played_here() || last_played.day() < now.day();
    is_of_another_day(games, now)
        || (has_returned
            && !games.slots.is_visiting()
            && games.live().summary().is_played
            && !streak::current(&games.library().store, now).has_today)
}
