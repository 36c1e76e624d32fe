//! Which command does what.

use super::author::GameOptions;
use super::command::Command;
use super::state::{Change, Controller};
use super::update::{Effect, Update};
use crate::error::Result;

impl Controller {
    /// A command that is refused leaves the game as it was.
    pub fn apply(&mut self, command: Command, now: u64) -> Result<Update> {
        use Command::*;
        let before = self.remember();
        let is_quiet = matches!(command, Follow | Seek { .. } | Play | Autoplay { .. });
        let (is_tick, is_follow) = (matches!(command, Tick), matches!(command, Follow));
        match command {
            Open { .. } | Navigate { .. } | Follow | KeepGoing | ReadRow { .. } | ReadBoard => {}
            Play | Tick | Autoplay { .. } | Assist | Export => {}
            _ => self.interrupt(),
        }
        let change = self.carry_out(command, now).inspect_err(|_| self.playing = before.playing)?;
        if !is_follow && self.page.shares_slot(&self.names) {
            self.effects.push(Effect::WakeOthers);
        }
        Ok(self.describe(&before, change, is_quiet || (is_tick && self.playing), now))
    }

    fn carry_out(&mut self, command: Command, now: u64) -> Result<Change> {
        Ok(match command {
            Command::Open { setup, link } => self.open(setup, &link, now)?,
            Command::Park => self.park(),
            Command::Navigate { link } => self.open_link(&link, now),
            Command::Follow => self.follow(),

            Command::Slide { direction } => self.slide(direction, now),
            Command::Push { direction } => self.push(direction, now),
            Command::Undo => self.step(false, now),
            Command::Redo => self.step(true, now),
            Command::KeepGoing => self.keep_going(),
            Command::ReadRow { row } => self.ask_for(Effect::ReadRow { row }),
            Command::ReadBoard => self.ask_for(Effect::ReadBoard),
            Command::ListKeys => self.ask_for(Effect::ShowKeys),
            Command::Leave => self.ask_for(Effect::Blur),

            Command::NewGame { options } => self.new_game(options, now)?,
            Command::Resize { size } if size == self.shown().board().size() => Change::None,
            Command::Resize { size } => {
                self.new_game(GameOptions { size: Some(size), ..GameOptions::default() }, now)?
            }
            Command::Daily => self.daily(now)?,
            Command::GoBack => self.go_back()?,
            Command::Load { text } => self.load(&text, now)?,
            Command::Import { text } => self.import(&text, now)?,

            Command::Seek { cursor } => self.seek(cursor),
            Command::GoTo { text } => self.go_to(&text)?,
            Command::PlayOn => self.play_on(now)?,
            Command::CloseReplay => self.close_replay(),
            Command::Play => self.toggle_playing(),
            Command::Pause => Change::None,
            Command::Tick => self.tick(now),

            Command::Retry => self.retry(now)?,
            Command::ShowSolution => self.show_solution(),

            Command::Hint if self.replay.is_none() && self.shown().is_over() => {
                self.ask_for(Effect::NoFurther)
            }
            Command::Hint if self.has_coach() => self.ask_for(Effect::ShowHint),
            Command::Review if self.has_coach() => self.review(),
            Command::Hint | Command::Review => Change::None,
            Command::Assist => self.assist(),
            Command::Autoplay { direction } => self.autoplay(direction, now),
            Command::Revisit { cursor } => self.revisit(cursor),

            Command::Share { address } => self.offer_links(&address),
            Command::PastGames => self.list_games(None),
            Command::Resume { key } => self.resume(&self.stored(&key)?)?,
            Command::Watch { key } => self.watch_stored(&self.stored(&key)?)?,
            Command::Delete { key } => self.delete(&key),
            Command::Restore { key } => self.restore(&key),
            Command::Export => {
                self.ask_for(Effect::ShowExport { text: self.session.library.export() })
            }
        })
    }
}
