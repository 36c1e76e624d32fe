//! Which command does what.

use super::analysis::Analysis;
use super::attributes::Number;
use super::command::Command;
use super::keys::{Key, Situation};
use super::news::Before;
use super::options::GameOptions;
use super::pace::Motion;
use super::parts::Controller;
use super::policy::{Manner, Speech};
use super::update::{Effect, Question, Update};
use super::{clock, links, past_games, take_up, view};
use crate::format::import::verse;
use crate::saves::{Halt, Now};
use crate::state::Change;

/// What a command did.
enum Outcome {
    /// A game came on screen, without a move.
    Opened,
    Changed(Change),
}

impl Controller {
    /// A command that is refused, or that needs the database first, leaves the game as it was.
    pub fn apply(&mut self, command: Command, now: Now) -> Result<Update, Halt> {
        self.attend(now);
        let (before, pace) = (Before::of(&self.stage), self.pace);
        let (manner, speech) = command.policy();
        // One that followed another has nothing to tell it.
        let is_news = !matches!(command, Command::Follow);
        // These take up a game from memory, which may have been played on elsewhere since.
        let may_be_behind = matches!(command, Command::GoBack | Command::PlayOn);
        let keeps_analysis = command.keeps_analysis();
        match manner {
            Manner::Interrupts => self.pace.interrupt(),
            Manner::Halts => self.pace.stop(),
            Manner::LetsPlay => {}
        }
        let outcome = self.carry_out(command, now).inspect_err(|_| self.pace = pace)?;
        let (has_opened, change) = match outcome {
            Outcome::Opened => (true, Change::None),
            Outcome::Changed(change) => (false, change),
        };

        if has_opened || change != Change::None {
            self.pace.move_on();
        }
        if self.pace.motion() == Motion::Autoplay && self.pace.ticket() != pace.ticket() {
            self.effects.push(Effect::AskCoach { question: Question::Move });
        }
        if has_opened || (change == Change::Jump && !keeps_analysis) {
            self.analysis = Analysis::default();
        }
        self.analyse(pace);
        if is_news && self.seat.shares_slot() {
            self.effects.push(Effect::WakeOthers);
        }
        if may_be_behind {
            self.effects.push(Effect::Recover);
        }
        if self.standing.notice_result(&self.stage) {
            self.effects.push(Effect::Rank);
        }
        let is_quiet = match speech {
            Speech::Spoken => false,
            Speech::Quiet => true,
            Speech::QuietWhilePlaying => self.pace.motion() != Motion::Still,
        };
        let undone = change == Change::Undo;
        let view = view::of(self, change, now);
        self.effects.extend(before.announcement(&view, undone, is_quiet));
        self.effects.extend(before.milestone(&view));
        Ok(before.update(view, has_opened, self.take_effects()))
    }

    /// `None` if the key is the browser's or the page's.
    pub fn press(&mut self, key: &Key, now: Now) -> Option<Update> {
        let command = key.command(Situation {
            has_tools: self.has_tools(),
            has_coach: self.has_coach(),
            is_replaying: self.stage.is_replaying(),
            shows_win_prompt: self.stage.shows_win_prompt(),
            again: self.again(now),
        })?;
        if key.on_button && matches!(command, Command::Push { .. }) {
            // Away from the last button pressed, which Enter would press again.
            self.effects.push(Effect::FocusBoard);
        }
        self.apply(command, now).ok()
    }

    /// Brings the player's game up to the moment of a command.
    fn attend(&mut self, now: Now) {
        let passed =
            now.stopwatch.saturating_sub(std::mem::replace(&mut self.stopwatch, now.stopwatch));
        let (is_strict, is_replaying) = (self.is_strict(), self.stage.is_replaying());
        let session = self.stage.session_mut();
        session.is_strict = is_strict;
        if !is_replaying {
            session.pass_time(passed);
        }
    }

    fn carry_out(&mut self, command: Command, now: Now) -> Result<Outcome, Halt> {
        Ok(Outcome::Changed(match command {
            Command::Open { setup, link } => match self.open(setup, &link, now)? {
                true => return Ok(Outcome::Opened),
                false => Change::None,
            },
            Command::Park => {
                self.seat.park();
                self.rest()
            }
            Command::Navigate { link } => self.open_link(&link, now)?,
            Command::Follow => self.follow(),
            Command::Rest => self.rest(),
            Command::Recover => self.recover(now)?,
            Command::Rank => match self.standing.count(&self.stage)? {
                true if self.stage.session().was_played_here() => {
                    self.ask_for(Effect::AnnounceRank)
                }
                _ => Change::None,
            },

            Command::Slide { direction } => self.slide(direction, now),
            Command::Push { direction } => self.push(direction, now),
            Command::Undo => self.undo(now),
            Command::Redo => self.redo(now),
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
            Command::Today => {
                let today = Box::new(self.today(now)?);
                self.ask_for(Effect::ShowToday { today })
            }
            Command::DailyPuzzle => self.daily_puzzle(now)?,
            Command::NextPuzzle => self.next_puzzle(now),
            Command::Daily => self.daily(now)?,
            Command::GoBack => self.stage.go_back(now)?,
            Command::Load { text } => self.load(&text, now)?,
            Command::Import { text } => self.import(&text, now)?,
            Command::ImportFile { text, latin1 } => {
                self.import(verse::choose_reading(&text, &latin1), now)?
            }
            Command::ImportMore => {
                self.effects.extend(self.past_games.import_more(&self.stage, now)?);
                Change::None
            }

            Command::Seek { cursor } => self.stage.seek(cursor),
            Command::GoTo { text } => self.stage.go_to(&Number::parse(&text))?,
            Command::PlayOn => {
                take_up::replay(&mut self.stage, &self.seat.page().fresh_seed(), now)?
            }
            Command::CloseReplay => self.stage.close_replay(),
            Command::Play => self.toggle_motion(),
            Command::Pause => Change::None,
            Command::Tick => self.tick(now),

            Command::Retry => self.stage.retry(now),
            Command::ShowSolution => self.show_solution(),

            Command::Hint => self.hint(),
            Command::Analyse => self.keep_hint(),
            Command::SetPosition => self.ask_coach(Question::Position),
            Command::TryPosition { cells, aim } => self.try_position(&cells, aim, now)?,
            Command::TryAgain => self.try_again(now)?,
            Command::StopAnalysis => self.stop_analysis(),
            Command::Consult => {
                self.pace.stop();
                Change::None
            }
            Command::Assist => {
                self.stage.assist();
                Change::None
            }
            Command::Autoplay { ticket, direction } => self.autoplay(ticket, direction, now),
            Command::Review => self.review(),
            Command::Revisit { cursor } => self.stage.revisit(cursor),

            Command::Share { address } => {
                self.stage.note_shared();
                self.ask_for(links::offer(
                    self.shown(),
                    &self.seat,
                    self.author.attributes(),
                    &address,
                ))
            }
            Command::Splits => {
                self.ask_for(Effect::ShowSplits { splits: clock::splits(&self.stage) })
            }
            Command::PastGames => self.ask_for(past_games::list(&self.stage)?),
            Command::Resume { key } => self.stage.resume(&self.stage.library().named(&key)?)?,
            Command::Watch { key } => {
                self.stage.watch_stored(&self.stage.library().named(&key)?)?
            }
            Command::Delete { key } => {
                self.effects.extend(self.past_games.delete(&mut self.stage, &key)?);
                Change::None
            }
            Command::Restore { key } => {
                self.past_games.restore(self.stage.library(), &key);
                Change::None
            }
            Command::Export => self.ask_for(Effect::ShowExport),
        }))
    }

    /// Those that were asked for, and those that follow from where the command has left the board.
    fn take_effects(&mut self) -> Vec<Effect> {
        if self.shows_link && (!self.stage.is_replaying() || self.stage.replays().shows_authors()) {
            self.shows_link = false;
            self.effects.push(Effect::ForgetLink);
        }
        if let Some(notice) = self.stage.session_mut().take_notice() {
            self.effects.push(Effect::Tell { notice });
        }
        std::mem::take(&mut self.effects)
    }
}
