//! What a game or a puzzle offers once it is over.

use super::command::Command;
use super::options::GameOptions;
use super::parts::Controller;
use super::update::Action;
use crate::saves::{Now, SeriesPlace, daily};

impl Controller {
    /// The obvious one comes first. There are none during play.
    pub(super) fn actions(&self, now: Now) -> Vec<Action> {
        let (game, is_full) = (self.shown(), !self.author.attributes().is_minimal);
        // The line of a tally has its own button.
        if self.stage.is_replaying() || !game.is_over() || self.analysis.tally().is_some() {
            return Vec::new();
        }
        let is_daily = daily::day_of(game.seed()).is_some();
        let is_in_series = SeriesPlace::of(game).is_some();
        let offers: &[_] = match game.rules().is_puzzle() {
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
                (Action::Review, is_full && self.has_coach()),
                (Action::Share, is_full),
            ],
        };
        let today = (Action::Today, is_full && self.is_today_due(now));
        let back = (Action::GoBack, self.stage.way_back().is_some());
        let all = [&[today], offers, &[back]].concat().into_iter();
        all.filter_map(|(action, is_offered)| is_offered.then_some(action)).collect()
    }

    /// What plays again from a result, if there is one.
    pub(super) fn again(&self, now: Now) -> Option<Command> {
        if let Some(tally) = self.analysis.tally() {
            return tally.outcome.map(|_| Command::TryAgain);
        }
        self.actions(now).into_iter().find_map(|action| match action {
            Action::PlayAgain => Some(Command::NewGame { options: GameOptions::default() }),
            Action::Retry => Some(Command::Retry),
            Action::NextPuzzle => Some(Command::NextPuzzle),
            _ => None,
        })
    }

    /// The player has come back to a finished game, and has not played today's.
    fn is_today_due(&self, now: Now) -> bool {
        let session = self.stage.session();
        let last_played = Now { time: session.summary().time, ..now };
        let has_returned = !session.was_played_here() || last_played.day() < now.day();
        has_returned
            && session.summary().is_played
            && !self.author.attributes().game.is_fixed
            && !self.stage.library().streak(now).has_today
    }
}
