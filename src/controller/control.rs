//! What each command does.

use super::author::is;
use super::command::Command;
use super::state::{Change, Controller, Replay};
use super::update::{Effect, Update};
use crate::board::Direction;
use crate::error::Result;
use crate::saves::WinPrompt;

impl Controller {
    /// A command that is refused leaves the game as it was.
    pub fn apply(&mut self, command: Command, now: u64) -> Result<Update> {
        use Command::*;
        let before = self.remember();
        let is_quiet = matches!(command, Follow { .. } | Seek { .. } | Play | Autoplay { .. });
        let (is_tick, is_follow) = (matches!(command, Tick), matches!(command, Follow { .. }));
        let runs_alongside = matches!(
            command,
            Open { .. }
                | Navigate { .. }
                | Follow { .. }
                | KeepGoing
                | Export
                | Assist
                | ReadRow { .. }
                | ReadBoard
        );
        let keeps_playing = runs_alongside || matches!(command, Play | Tick | Autoplay { .. });
        let was_playing = self.playing;
        if !keeps_playing {
            self.interrupt();
        }
        let change = self.carry_out(command, now).inspect_err(|_| self.playing = was_playing)?;
        if !is_follow && self.page.shares_slot(&self.names) {
            self.effects.push(Effect::WakeOthers);
        }
        Ok(self.describe(&before, change, is_quiet || (is_tick && self.playing), now))
    }

    fn carry_out(&mut self, command: Command, now: u64) -> Result<Change> {
        let has_coach = !is(&self.attributes.coach, "off");
        match command {
            Command::Open { setup, link } => return self.open(setup, &link, now),
            Command::Park => self.park(),
            Command::Navigate { link } => return Ok(self.open_link(&link, now)),
            Command::Follow { key } => return Ok(self.follow(key)),

            Command::Slide { direction } => return Ok(self.slide(direction, now)),
            Command::Push { direction } => return Ok(self.push(direction, now)),
            Command::Undo => return Ok(self.step(false, now)),
            Command::Redo => return Ok(self.step(true, now)),
            Command::KeepGoing => {
                self.session.win_prompt = WinPrompt::Closed;
                self.session.save(now);
            }
            Command::ReadRow { row } => self.effects.push(Effect::ReadRow { row }),
            Command::ReadBoard => self.effects.push(Effect::ReadBoard),
            Command::ListKeys => self.effects.push(Effect::ShowKeys),
            Command::Leave => self.effects.push(Effect::Blur),

            Command::NewGame { options } => return self.new_game(options, now),
            Command::Daily => {
                self.session.start_daily(now)?;
                return Ok(self.close_replay());
            }
            Command::Load { text } => {
                let game = self.options.load(&text, &self.page.fresh_seed())?;
                return Ok(self.start(game, false, now));
            }
            Command::Import { text } => return self.import(&text, now),

            Command::Seek { cursor } => return Ok(self.seek(cursor)),
            Command::PlayOn => return Ok(self.play_on(now)),
            Command::CloseReplay => return Ok(self.close_replay()),
            Command::Play if self.playing => self.playing = false,
            Command::Play if self.replay.is_some() => {
                self.playing = !self.shown().history().is_empty();
                return Ok(if self.shown().can_redo() { Change::None } else { self.seek(0) });
            }
            Command::Play => self.playing = has_coach && !self.shown().is_over(),
            Command::Tick if self.playing && self.replay.is_some() => {
                let change = self.step(true, now);
                self.playing = self.shown().can_redo();
                return Ok(change);
            }

            Command::Hint if has_coach => self.effects.push(Effect::ShowHint),
            Command::Assist => self.assist(now),
            Command::Autoplay { direction } if self.playing && self.replay.is_none() => {
                self.session.game.mark_assisted();
                let change = self.slide(direction, now);
                self.playing = !self.shown().is_over();
                return Ok(change);
            }
            Command::Review if has_coach => {
                let (game, ranked) = (self.shown().clone(), self.is_ranked());
                self.reviewed = Some(Replay { game, ranked });
                self.effects.push(Effect::ShowReview);
            }
            Command::Revisit { cursor } => {
                self.replay = self.reviewed.clone();
                self.seek(cursor);
                return Ok(Change::Jump);
            }

            Command::Share { address } => self.offer_links(&address),
            Command::PastGames => self.list_games(None),
            Command::Resume { key } => {
                self.session.resume(&key, now)?;
                return Ok(self.close_replay());
            }
            Command::Watch { key } => return self.watch_stored(&key),
            Command::Delete { key } => self.session.library.store.remove(&key),
            Command::Export => {
                self.effects.push(Effect::SaveExport { text: self.session.library.export() });
            }
            Command::Pause
            | Command::Tick
            | Command::Hint
            | Command::Autoplay { .. }
            | Command::Review => {}
        }
        Ok(Change::None)
    }

    fn follow(&mut self, key: Option<String>) -> Change {
        self.page.library.store.yield_to_other_tab(key.as_deref().unwrap_or(""));
        let has_changed = self.session.follow() && self.replay.is_none();
        if has_changed {
            self.interrupt();
        }
        has_changed.into()
    }

    fn slide(&mut self, direction: Direction, now: u64) -> Change {
        let step = if self.replay.is_none() { self.session.game.slide(direction) } else { None };
        if step.is_some() {
            self.session.save(now);
        }
        step.into()
    }

    fn push(&mut self, direction: Direction, now: u64) -> Change {
        if self.replay.is_some() {
            return self.step(matches!(direction, Direction::Right | Direction::Down), now);
        }
        let change = self.slide(direction, now);
        if matches!(change, Change::None) {
            self.effects.push(Effect::Blocked { direction });
        }
        change
    }

    /// Redoes or undoes a move. In a replay, that is no help and saves nothing.
    fn step(&mut self, forward: bool, now: u64) -> Change {
        let change = match (&mut self.replay, forward) {
            (Some(replay), true) => replay.game.redo().into(),
            (Some(replay), false) => {
                let cursor = replay.game.cursor().saturating_sub(1);
                self.seek(cursor)
            }
            (None, true) => self.session.game.redo().into(),
            (None, false) => self.session.game.undo().into(),
        };
        if matches!(change, Change::None) {
            self.effects.push(Effect::NoFurther);
        } else if self.replay.is_none() {
            self.session.save(now);
        }
        change
    }

    fn seek(&mut self, cursor: usize) -> Change {
        let before = self.shown().cursor();
        if let Some(replay) = &mut self.replay {
            replay.game.seek(cursor);
        }
        (self.shown().cursor() != before).into()
    }

    fn assist(&mut self, now: u64) {
        // A hint in the replay of the game being played helps that game too.
        if !self.shown().is_assisted() && self.shown().continues(&self.session.game) {
            self.session.game.mark_assisted();
            self.session.save(now);
        }
        if let Some(replay) = &mut self.replay {
            replay.game.mark_assisted();
        }
    }
}
