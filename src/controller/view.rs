//! Says what there is to show.

use super::command::Address;
use super::state::{Change, Controller};
use super::update::*;
use crate::board::face_value;
use crate::format::names::{clean_url, link};
use crate::format::record::Share;
use crate::game::Step;
use crate::saves::{Notice, WinPrompt, daily};
use std::rc::Rc;

/// What an update is compared with.
pub struct Before {
    score: u64,
    assisted: bool,
    win_prompt: bool,
}

impl Controller {
    pub(super) fn remember(&self) -> Before {
        let (score, assisted) = (self.shown().score(), self.shown().is_assisted());
        Before { score, assisted, win_prompt: self.shows_win_prompt() }
    }

    pub(super) fn shows_win_prompt(&self) -> bool {
        self.replay.is_none() && self.session.win_prompt == WinPrompt::Showing
    }

    /// A change that `is_quiet` is spoken only if it wins or ends the game.
    pub(super) fn describe(
        &mut self,
        before: &Before,
        change: Change,
        is_quiet: bool,
        now: u64,
    ) -> Update {
        let has_opened = matches!(change, Change::Opened);
        let view = self.view(change, now);
        let state = &view.state;
        let has_slid = state.spawn.is_some() && view.replay.is_none();
        let won = has_slid && view.win_prompt && !before.win_prompt;
        if state.moved && (!is_quiet || won || state.over) {
            self.effects.push(Effect::Announce { won });
        }
        if self.shows_link && self.replay.is_none() {
            self.shows_link = false;
            self.effects.push(Effect::ForgetLink);
        }
        if let Some(notice) = self.take_notice() {
            self.effects.push(Effect::Tell { notice });
        }

        let mut events = Vec::new();
        for (event, happened) in [
            (Event::Move, has_slid),
            (Event::Change, has_opened || state.moved || state.assisted != before.assisted),
            (Event::Won, won),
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
        let gain = if state.spawn.is_some() { state.score - before.score } else { 0 };
        Update { view, merged, gain, effects: std::mem::take(&mut self.effects), events }
    }

    fn take_notice(&mut self) -> Option<Notice> {
        let library = &self.page.library;
        let is_unsaved =
            Rc::ptr_eq(library, &self.session.library) && library.store.has_waiting_writes();
        self.session.notice.take().or_else(|| {
            (is_unsaved && !self.page.told_of_unsaved_games.replace(true))
                .then_some(Notice::Unsaved)
        })
    }

    fn view(&self, change: Change, now: u64) -> View {
        let (game, library) = (self.shown(), &self.session.library);
        let moved = matches!(change, Change::Slide(_) | Change::Jump);
        let (paths, spawn) = match change {
            Change::Slide(Step { paths, spawn }) => {
                (paths, Some(NewTile { index: spawn.index, value: face_value(spawn.rank) }))
            }
            _ => (Vec::new(), None),
        };
        let progress = Progress { cursor: game.cursor(), length: game.history().len() };
        View {
            state: State {
                size: game.board().size(),
                seed: game.seed().into(),
                goal: game.goal(),
                cells: game.board().values().collect(),
                score: game.score(),
                moves: game.moves(),
                won: game.is_won(),
                over: game.is_over(),
                assisted: game.is_assisted(),
                can_undo: game.can_undo(),
                can_redo: game.can_redo(),
                moved,
                paths,
                spawn,
                best: library.best(game.board().size(), game.is_assisted()),
            },
            replay: self.replay.as_ref().map(|_| progress),
            playing: self.playing,
            interruptions: self.interruptions,
            win_prompt: self.shows_win_prompt(),
            challenge: (game.to_beat > 0)
                .then(|| Challenge { score: game.to_beat, beaten: game.score() > game.to_beat }),
            daily: daily::date_of(game.seed())
                .map(|date| Daily { date: date.into(), streak: library.streak(now) }),
            authored: self.attributes.fixes_game(),
        }
    }

    pub(super) fn offer_links(&mut self, address: &Address) {
        let url = self.attributes.share_url.clone().unwrap_or_else(|| clean_url(&address.url));
        let link = |share| link(&url, &self.shown().share(share, Some(&self.names.board)));
        let (start, position) = (link(Share::Start), link(Share::Position));
        let effect = Effect::ShowShare { start, position, replay: link(Share::Replay) };
        self.effects.push(effect);
    }

    pub(super) fn list_games(&mut self, imported: Option<usize>) {
        let mut games = Vec::new();
        for item in self.session.library.items() {
            let game = item.summary.unwrap_or_default();
            if !game.untouched {
                games.push(PastGame {
                    current: item.key == self.session.key(),
                    key: item.key,
                    time: game.time,
                    size: game.size,
                    score: game.score,
                    top: face_value(game.top),
                    over: game.over,
                    assisted: game.assisted,
                });
            }
        }
        self.effects.push(Effect::ShowPastGames { games, imported });
    }

    /// For the coach, which must not see the seed: each board that was played from, as ranks
    /// followed by the direction played, and then the last board. A replay is given whole.
    pub fn turns(&self) -> Vec<u8> {
        let (mut game, mut turns) = (self.shown().clone(), Vec::new());
        let end = if self.replay.is_some() { game.history().len() } else { game.cursor() };
        game.seek(0);
        for &direction in &self.shown().history()[..end] {
            turns.extend_from_slice(game.board().ranks());
            turns.push(direction as u8);
            game.redo();
        }
        turns.extend_from_slice(game.board().ranks());
        turns
    }
}
