//! Says what there is to show.

use super::state::{Change, Controller};
use super::update::*;
use crate::board::face_value;
use crate::game::{Rival, Step};
use crate::saves::daily::{self, DAY};
use crate::saves::{Summary, WinPrompt};
use std::rc::Rc;

/// What an update is compared with.
pub struct Before {
    score: u64,
    assisted: bool,
    won: bool,
    has_ever_won: bool,
    pub playing: bool,
}

impl Controller {
    pub(super) fn remember(&self) -> Before {
        Before {
            score: self.shown().score(),
            assisted: self.shown().is_assisted(),
            won: self.shown().is_won(),
            has_ever_won: self.session.summary.win_prompt != WinPrompt::NotYet,
            playing: self.playing,
        }
    }

    /// A change that `is_quiet` is spoken only if it wins or ends the game.
    pub(super) fn describe(
        &mut self,
        before: &Before,
        change: Change,
        is_quiet: bool,
        now: u64,
    ) -> Update {
        let (has_opened, undone) =
            (matches!(change, Change::Opened), matches!(change, Change::Undo));
        let step = self.last_step.take();
        let view = self.view(change, step, now);
        let state = &view.state;
        let has_slid = !state.paths.is_empty() && view.replay.is_none();
        let won = has_slid && state.won && !before.won;
        if state.moved && (!is_quiet || won || state.over) {
            self.effects.push(Effect::Announce { won, undone });
        }
        if self.shows_link && self.replay.as_ref().is_none_or(|replay| replay.is_authors) {
            self.shows_link = false;
            self.effects.push(Effect::ForgetLink);
        }
        if let Some(notice) = self.session.notice.take() {
            self.effects.push(Effect::Tell { notice });
        }

        let mut events = Vec::new();
        for (event, happened) in [
            (Event::Move, has_slid),
            (Event::Change, has_opened || state.moved || state.assisted != before.assisted),
            (Event::Won, won && !before.has_ever_won),
            (Event::Over, has_slid && state.over),
        ] {
            if happened {
                events.push(event);
            }
        }
        let mut merged = Vec::new();
        for pair in state.paths.windows(2) {
            if pair[0].to == pair[1].to {
                merged.push(pair[0].to);
            }
        }
        let gain = if state.paths.is_empty() { 0 } else { state.score - before.score };
        Update { view, merged, gain, effects: std::mem::take(&mut self.effects), events }
    }

    fn outcome(&self) -> Outcome {
        let (library, game) = (&self.session.library, self.session.summary);
        let at_least_as_good = library.distinct(self.session.key(), &|other| {
            let is_alike = (other.size, other.assisted) == (game.size, game.assisted);
            is_alike && other.ranked && other.score >= game.score
        });
        // The best game itself may have been deleted.
        let highest = if game.score < library.best(game.size, game.assisted) { 2 } else { 1 };
        let rank = if game.ranked { at_least_as_good.len().max(highest) } else { 0 };
        Outcome { rank, is_new_best: rank == 1 && self.session.moves_here > 0 }
    }

    fn way_back(&self) -> Option<WayBack> {
        match (&self.replay, &self.authors_replay) {
            (Some(_), _) => None,
            (None, Some(_)) => Some(WayBack::AuthorsReplay),
            (None, None) => self.session.displaced.as_ref().map(|_| WayBack::LastGame),
        }
    }

    fn view(&self, change: Change, step: Option<Step>, now: u64) -> View {
        let (game, library) = (self.shown(), &self.session.library);
        let moved = matches!(change, Change::Slide | Change::Undo | Change::Jump);
        let (paths, spawn) = match step {
            Some(Step { paths, spawn }) => {
                let tile = NewTile { index: spawn.index, value: face_value(spawn.rank) };
                (paths, (!game.is_puzzle()).then_some(tile))
            }
            None => (Vec::new(), None),
        };
        let progress = Progress {
            cursor: game.cursor(),
            length: game.history().len(),
            can_close: self.has_own_game() || !self.shows_authors_replay(),
        };
        let (Rival { score, assisted }, over) = (game.rival(), game.is_over());
        View {
            state: State {
                size: game.board().size(),
                seed: game.seed().into(),
                goal: game.goal(),
                cells: game.board().values().collect(),
                score: game.score(),
                moves: game.moves(),
                won: game.is_won(),
                over,
                assisted: game.is_assisted(),
                can_undo: game.can_undo(),
                can_redo: game.can_redo(),
                moved,
                paths,
                spawn,
                best: library.best(game.board().size(), game.is_assisted()),
            },
            replay: self.replay.as_ref().map(|_| progress),
            ranked: self.is_ranked(),
            result: (over && self.replay.is_none() && !game.is_puzzle()).then(|| self.outcome()),
            way_back: self.way_back(),
            unsaved: Rc::ptr_eq(library, &self.page.library) && self.session.is_unsaved(),
            playing: self.playing,
            interruptions: self.interruptions,
            win_prompt: self.shows_win_prompt(),
            challenge: (score > 0).then(|| Challenge {
                score,
                beaten: game.score() > score,
                assisted,
            }),
            daily: daily::date_of(game.seed()).map(|date| Daily {
                date: date.into(),
                is_today: daily::is_todays(game.seed(), now),
            }),
            streak: library.streak(now),
            tomorrow: (now / DAY + 1) * DAY,
            authored: self.attributes.fixes_game(),
            has_coach: self.has_coach(),
            diagram: self.diagram(),
            puzzle: self.puzzle(),
            captions: self.captions(),
        }
    }

    /// For the coach, which must not see the seed: each board that was played from, as ranks
    /// followed by the direction played, and then the last board. A replay is given whole.
    /// Above 0, `games_ago` counts back through the player's finished, unassisted 4×4 games.
    pub fn turns(&self, games_ago: usize) -> Option<Vec<u8>> {
        let (mut game, mut time, mut turns) = (self.shown().clone(), u64::MAX, Vec::new());
        for _ in 0..games_ago {
            let item = self.session.library.latest(&|past, _| {
                past.time < time && past.size == 4 && past.over && past.ranked && !past.assisted
            })?;
            (time, game) = (item.summary.time, Summary::open(&item.save).ok()?.1);
        }
        let end = if self.replay.is_some() { game.history().len() } else { game.cursor() };
        game.seek(0);
        for at in 0..end {
            turns.extend_from_slice(game.board().ranks());
            turns.push(game.history()[at] as u8);
            game.redo();
        }
        turns.extend_from_slice(game.board().ranks());
        Some(turns)
    }
}
