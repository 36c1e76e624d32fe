//! Which command does what. Each part keeps its own state, and the controller decides what they do together.

use crate::activity::{Activity, Motion, Timing};
use crate::analysis::Analysis;
use crate::attributes::{AttributeName, Attributes, Fault, Number};
use crate::changes::Earlier;
use crate::command::{Command, Link, Setup};
use crate::element::Element;
use crate::games::{Games, WayBack};
use crate::keys::{Key, Situation};
use crate::lookup::{Lookup, Lookups};
use crate::opening::{self, Pasted};
use crate::page::Page;
use crate::past_games::{self, DeletedGames};
use crate::policy::{Interruption, Policy, Speech};
use crate::ranking::Ranking;
use crate::saves::{Answer, Import, Now, Summary, Unsynced, counters, learning, puzzles};
use crate::slots::{Arrival, Role};
use crate::tools::Tools;
use crate::update::{CoachTask, Effect, Reply, Update};
use crate::{actions, clock, links, today, view};
use game_2048::puzzle::solution_replay;
use game_2048::{Board, Change, Direction, Error, Game, GameOptions, Result};
use std::rc::Rc;

pub struct Controller {
    element: Element,
    games: Games,
    activity: Activity,
    analysis: Analysis,
    ranking: Ranking,
    deleted: DeletedGames,
    lookups: Lookups,
    /// The first `Lookup::Start` has been answered.
    is_ready: bool,
    /// A game has come on screen without a move, since the last update.
    has_opened: bool,
    /// The page's share link was opened here, and is still in the address.
    shows_link: bool,
    /// `Now::stopwatch` at the last command.
    stopwatch: u64,
    /// For the next update.
    effects: Vec<Effect>,
}

enum Input {
    Command(Command),
    Answer(Lookup, Answer),
}

/// The ways in, and the turn that each of them takes.
impl Controller {
    /// Takes a name and finds the game. Nothing shows until `Command::Open`, so that all the
    /// boards of a page can be named before one of them takes its link.
    pub fn new(page: Rc<Page>, setup: &Setup, now: Now) -> Result<Self> {
        let mut element = Element::new(page, Attributes::parse(&setup.markup), &setup.address, now);
        Ok(Self {
            games: element.open_games(now)?,
            element,
            activity: Activity::default(),
            analysis: Analysis::default(),
            ranking: Ranking::default(),
            deleted: DeletedGames::default(),
            lookups: Lookups::default(),
            is_ready: false,
            has_opened: false,
            shows_link: false,
            stopwatch: now.stopwatch,
            effects: Vec::new(),
        })
    }

    /// `None` if the key is the browser's or the page's.
    pub fn press(&mut self, key: &Key, now: Now) -> Option<Reply> {
        let Self { element, games, analysis, activity, .. } = &*self;
        let offered =
            actions::offered(&element.attributes, games, analysis, activity.motion(), now);
        let command = key.command(Situation {
            tools: self.tools(),
            is_replaying: games.is_replaying(),
            shows_win_prompt: games.shows_win_prompt(),
            on_enter: actions::on_enter(&offered, games, analysis),
        })?;
        if key.on_button && matches!(command, Command::Push { .. }) {
            // Away from the last button pressed, which Enter would press again.
            self.effects.push(Effect::FocusBoard);
        }
        Some(self.act(command, now))
    }

    /// The player's command. It waits while a game is on its way to the board.
    pub fn act(&mut self, command: Command, now: Now) -> Reply {
        self.lookups.hold(command);
        self.reply(None, now)
    }

    /// A command that is carried out at once: a script's, a dialog's or the page's.
    pub fn apply(&mut self, command: Command, now: Now) -> Reply {
        self.reply(Some(Input::Command(command)), now)
    }

    /// What the database has answered to the request with this id.
    pub fn answer(&mut self, id: usize, answer: Answer, now: Now) -> Reply {
        let input = self.lookups.take(id).map(|lookup| Input::Answer(lookup, answer));
        self.reply(input, now)
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    /// Whether the page has switched this on, so that the player cannot switch it off.
    pub fn is_set_by_author(&self, name: AttributeName) -> bool {
        match name {
            AttributeName::PlayTime => self.element.attributes.has_clock,
            AttributeName::Strict => self.element.attributes.is_strict,
            _ => false,
        }
    }

    /// Of the coach's answer to what it was asked under `ticket`.
    pub fn timing(&self, ticket: usize) -> Timing {
        self.activity.timing(ticket, self.games.shows_result())
    }

    fn reply(&mut self, mut first: Option<Input>, now: Now) -> Reply {
        let mut reply = Reply::default();
        while let Some(input) = first.take().or_else(|| self.lookups.release().map(Input::Command))
        {
            match self.take_turn(input, now) {
                Ok(update) => reply.updates.extend(update),
                Err(refusal) => reply.refusal = Some(refusal),
            }
        }
        reply.requests = self.lookups.requests(&self.element, &self.games, now);
        reply
    }

    /// What is refused leaves the game as it was.
    fn take_turn(&mut self, input: Input, now: Now) -> Result<Option<Update>> {
        self.pass_time(now);
        let (earlier, activity) = (Earlier::of(&self.games), self.activity);
        let policy = match &input {
            Input::Command(command) => Policy::of_command(command),
            Input::Answer(lookup, _) => Policy::of_lookup(lookup),
        };
        match policy.interruption {
            Interruption::Interrupts => self.activity.interrupt(),
            Interruption::Halts => self.activity.stop(),
            Interruption::LetsPlay => {}
        }
        let change = match input {
            Input::Command(command) => self.carry_out(command, now),
            Input::Answer(lookup, answer) => self.finish(lookup, &answer, now),
        };
        let change = change.inspect_err(|_| self.activity = activity)?;
        // Someone who comes by a link sees no other game first.
        if !self.is_ready
            && self.lookups.any(|lookup| matches!(lookup, Lookup::Start { link: Some(_), .. }))
        {
            return Ok(None);
        }

        let has_opened = std::mem::take(&mut self.has_opened);
        if has_opened || change != Change::None {
            self.activity.move_on();
        }
        if has_opened || (change == Change::Jump && !policy.keeps_analysis) {
            self.analysis = Analysis::default();
        }
        self.keep_coach_going(activity);
        self.games.slots.expire_last_game();
        self.element.page.note_writes(now);
        // Not before the start, whose answer would wait behind a count of every game.
        if self.is_ready
            && let Some(result) = self.ranking.notice_result(&self.games)
        {
            self.lookups.add(Lookup::Rank(result));
        }
        if policy.wakes_others && self.element.shares_slot() {
            self.effects.push(Effect::WakeOthers);
        }
        let is_quiet = match policy.speech {
            Speech::Spoken => false,
            Speech::Quiet => true,
            Speech::QuietWhilePlaying => self.activity.motion() != Motion::Still,
        };
        let undone = change == Change::Undo;
        let Self { element, games, activity, analysis, ranking, is_ready, .. } = &*self;
        let parts =
            view::Parts { element, games, activity, analysis, ranking, is_ready: *is_ready };
        let view = view::of(parts, change, now);
        self.effects.extend(earlier.announcement(&view, undone, is_quiet));
        self.effects.extend(earlier.milestone(&view));
        Ok(Some(earlier.update(view, has_opened, self.take_effects())))
    }

    /// Brings the game being played up to the moment of a command.
    fn pass_time(&mut self, now: Now) {
        let last = std::mem::replace(&mut self.stopwatch, now.stopwatch);
        self.games.slots.live_mut().is_strict = self.tools().is_strict;
        if !self.games.is_replaying() {
            self.games.slots.live_mut().pass_time(now.stopwatch.saturating_sub(last));
        }
    }

    fn carry_out(&mut self, command: Command, now: Now) -> Result<Change> {
        let (element, games) = (&mut self.element, &mut self.games);
        Ok(match command {
            Command::Open { setup, link } => self.open(&setup, &link, now)?,
            Command::Disconnect => {
                element.disconnect();
                self.lookups.call_off();
                self.hide(now)
            }
            Command::Navigate { link } => self.navigate(&link, now),
            Command::ReadSlot => self.read_slots(now),
            Command::Hide => self.hide(now),
            Command::Recover => self.recover_after(Change::None),

            Command::Slide { direction } => self.slide(direction, now),
            Command::Push { direction } => self.push(direction, now)?,
            Command::Undo => self.undo(now)?,
            Command::Redo => self.redo(now),
            Command::KeepGoing if games.shows_win_prompt() => {
                games.slots.live_mut().close_win_prompt();
                self.effects.push(Effect::KeptGoing);
                if self.analysis.keeps_hint { self.hint() } else { Change::None }
            }
            Command::KeepGoing | Command::Pause => Change::None,
            Command::ReadRow { row } => self.effect(Effect::ReadRow { row }),
            Command::ReadBoard => self.effect(Effect::ReadBoard),
            Command::ListKeys => self.effect(Effect::ShowKeys),
            Command::Leave => self.effect(Effect::Blur),

            Command::NewGame { options } => opening::new_game(element, games, options, now)?,
            Command::Resize { size } if size == games.shown().board().size() => Change::None,
            Command::Resize { size } => {
                let options = GameOptions { size: Some(size), ..GameOptions::default() };
                opening::new_game(element, games, options, now)?
            }
            Command::Today => self.look_up(Lookup::Today),
            Command::Daily => self.look_up(Lookup::Daily),
            Command::DailyPuzzle => opening::todays_puzzle(element, games, now)?,
            Command::NextPuzzle => {
                opening::puzzle(games, puzzles::series_place(&games.library().store).puzzle(), now)?
            }
            Command::GoBack => self.go_back(now),
            Command::Load { text } => opening::load(element, games, &text, now)?,
            Command::Import { text } => match Import::new(&text)? {
                Some(import) => self.import_next(import, None, now),
                None => match opening::pasted(element, games, &text, now)? {
                    Pasted::Opened(change) => change,
                    Pasted::Shared(game) => self.look_up(Lookup::Pasted(*game)),
                },
            },

            Command::Seek { cursor } => games.seek(cursor),
            Command::GoTo { text } => games.go_to(&Number::parse(&text))?,
            Command::PlayOn => self.look_up(Lookup::PlayOn),
            Command::CloseReplay => games.close_replay(now),
            Command::Play => self.toggle_motion(),
            Command::Tick => self.tick(now),
            Command::Retry => opening::retry(games, now)?,
            Command::ShowSolution => self.show_solution(),

            Command::Hint => self.hint(),
            Command::Analyse => {
                self.analysis.keeps_hint = self.tools().may_ask_coach();
                self.hint()
            }
            Command::SetPosition => self.ask_coach(CoachTask::Position),
            Command::TryPosition { cells, aim } => {
                let (board, source) = (Board::from_values(&cells)?, games.replays.suspend());
                let change = opening::trial(element, games, board, now)?;
                self.analysis.begin_trial(board, aim, source);
                change
            }
            Command::TryAgain => match self.analysis.next_try(games.live().game()) {
                Some(board) => opening::trial(element, games, board, now)?,
                None => Change::None,
            },
            Command::StopAnalysis => match self.analysis.stop() {
                Some(source) => games.return_to_replay(source, now),
                None => Change::None,
            },
            Command::Assist => {
                games.assist();
                Change::None
            }
            Command::Autoplay { ticket, direction } => self.autoplay(ticket, direction, now),
            Command::Review => self.review(CoachTask::Review),
            Command::Practise => self.review(CoachTask::Practice),
            Command::Learn => self.effect(Effect::AskCoach { task: CoachTask::Learn }),
            Command::SolveLesson { lesson, board } => {
                learning::note_solved(&games.library().store, &lesson, board);
                Change::None
            }
            Command::Revisit { cursor, slips } => games.revisit(cursor, slips),

            Command::Share { address } => {
                let offer = links::offer(games, element, &address);
                self.effect(offer)
            }
            Command::Splits => {
                self.effect(Effect::ShowSplits { splits: clock::splits(&self.games) })
            }
            Command::PastGames => self.look_up(Lookup::PastGames),
            Command::Resume { key } => self.look_up(Lookup::Resume(Summary::parse(&key)?)),
            Command::Watch { key } => self.look_up(Lookup::Watch(Summary::parse(&key)?)),
            Command::Delete { key } => self.look_up(Lookup::Delete(Summary::parse(&key)?)),
            Command::Restore { key } => {
                self.deleted.restore(games.library(), &Summary::parse(&key)?);
                Change::None
            }
            Command::Statistics => self.look_up(Lookup::Statistics),
            Command::Export => self.effect(Effect::ShowExport),
        })
    }

    /// The rest of a command, once the database has answered.
    fn finish(&mut self, lookup: Lookup, answer: &Answer, now: Now) -> Result<Change> {
        let (element, games) = (&mut self.element, &mut self.games);
        counters::merge_copies(&games.library().store, &answer.copies);
        Ok(match lookup {
            Lookup::Start { link, unsynced } => self.start(link, answer, unsynced, now)?,
            Lookup::Recover { unsynced } => match self.recover(answer, &unsynced, false, now)? {
                (change, true) => self.recover_after(change),
                (change, false) => change,
            },
            Lookup::Link(game) => self.open_link(game, answer, now),
            Lookup::Pasted(game) => opening::shared(element, games, game, answer, now)?,
            Lookup::Daily => opening::todays_game(element, games, answer, now)?,
            Lookup::PlayOn => {
                let change = opening::play_on(element, games, answer, now)?;
                self.recover_after(change)
            }
            Lookup::Resume(row) => games.admit(
                Arrival::Stored(&games.library().latest(answer, row)?),
                Role::Own,
                now,
            )?,
            Lookup::LastGame(row) => {
                let save = games.library().latest(answer, row)?;
                games.admit(Arrival::Stored(&save), games.slots.role_of_last_game(), now)?
            }
            Lookup::Watch(row) => games.watch_stored(&games.library().latest(answer, row)?)?,

            Lookup::Today => self.effect(today::show(&self.element, &self.games, answer, now)?),
            Lookup::Rank(result) => {
                let is_news =
                    self.ranking.count(games, &result, answer) && games.live().was_played_here();
                if is_news { self.effect(Effect::AnnounceRank) } else { Change::None }
            }
            Lookup::PastGames => self.effect(past_games::list(&self.games, answer)),
            Lookup::Statistics => self.effect(past_games::statistics(&self.games, answer)),
            Lookup::Delete(row) => {
                let save = games.library().latest(answer, row.clone())?;
                let is_deleted = self.deleted.delete(games, row, save);
                if is_deleted { Change::None } else { self.look_up(Lookup::PastGames) }
            }
            Lookup::ImportBatch(mut import) => {
                import.add_batch(games.library(), answer);
                let percent = import.percent();
                self.import_next(import, Some(percent), now)
            }
            Lookup::ImportReport(import) => {
                let report = import.report(games.library());
                self.effects.extend([past_games::list(games, answer), Effect::Imported { report }]);
                self.recover_after(Change::None)
            }
        })
    }

    /// Those that were asked for, and those that follow from where the command has left the board.
    fn take_effects(&mut self) -> Vec<Effect> {
        let report = |Fault { attribute, error }| Effect::BadAttribute { attribute, error };
        self.effects.extend(self.element.faults.0.drain(..).map(report));
        if self.shows_link && (!self.games.is_replaying() || self.games.replays.shows_authors()) {
            self.shows_link = false;
            self.effects.push(Effect::ForgetLink);
        }
        if let Some(notice) = self.games.slots.take_notice() {
            self.effects.push(Effect::Tell { notice });
        }
        std::mem::take(&mut self.effects)
    }

    /// For a command that leaves the board as it is.
    fn effect(&mut self, effect: Effect) -> Change {
        self.effects.push(effect);
        Change::None
    }

    /// Likewise, until the database has answered.
    fn look_up(&mut self, lookup: Lookup) -> Change {
        self.lookups.add(lookup);
        Change::None
    }

    fn tools(&self) -> Tools {
        Tools::of(&self.element.attributes, &self.games, &self.analysis)
    }
}

/// A board arrives on its page, has its attributes changed, and hears of links and of other tabs.
impl Controller {
    fn open(&mut self, setup: &Setup, link: &Link, now: Now) -> Result<Change> {
        let attributes = Attributes::parse(&setup.markup);
        let is_restyled = !attributes.has_look_of(&self.element.attributes);
        let is_other_game = !attributes.has_game_of(&self.element.attributes);
        let is_back = !self.element.is_connected();
        if is_other_game {
            self.element.change(attributes, &setup.address, now);
            (self.games, self.shows_link) = (self.element.open_games(now)?, false);
            self.activity.interrupt();
            self.lookups.call_off();
            self.effects.clear();
        } else {
            self.element.attributes = attributes;
            if is_back {
                self.element.reconnect(&mut self.games, &setup.address, now);
            }
        }

        let is_arriving =
            is_other_game || !(self.is_ready || self.lookups.any(Lookup::takes_board));
        self.has_opened |= is_arriving || is_back;
        if self.has_opened || is_restyled {
            self.effects.insert(0, Effect::ClearMessage);
        }
        if is_arriving || is_restyled {
            let (size, replay) = (self.games.shown().board().size(), self.games.replays.authors());
            self.element.faults.0.extend(self.element.attributes.proofread(size, replay).0);
        }
        Ok(if is_arriving {
            let link = links::read(link, &self.element).unwrap_or_else(|error| {
                self.refuse_link(error);
                None
            });
            self.look_up(Lookup::Start { link, unsynced: self.games.library().shared_unsynced() })
        } else if is_back {
            self.recover_after(Change::None)
        } else {
            Change::None
        })
    }

    fn start(
        &mut self,
        link: Option<Game>,
        answer: &Answer,
        unsynced: Rc<Unsynced>,
        now: Now,
    ) -> Result<Change> {
        let (recovered, is_other_game) = self.recover(answer, &unsynced, true, now)?;
        if is_other_game {
            self.lookups.add(Lookup::Start { link, unsynced });
            return Ok(recovered);
        }
        let linked = link.map_or(Change::None, |game| self.open_link(game, answer, now));
        self.has_opened |= [recovered, linked].contains(&Change::Jump);
        self.is_ready = true;
        Ok(Change::None)
    }

    /// Also says whether that brought another game, of which the database has not been asked yet.
    fn recover(
        &mut self,
        answer: &Answer,
        unsynced: &Unsynced,
        is_opening: bool,
        now: Now,
    ) -> Result<(Change, bool)> {
        let (element, games) = (&self.element, &mut self.games);
        let asked = games.slots.ids();
        let change = opening::recover(element, games, answer, unsynced, is_opening, now)?;
        Ok((self.interrupt_by(change), self.games.slots.ids().iter().any(|id| !asked.contains(id))))
    }

    fn go_back(&mut self, now: Now) -> Change {
        match self.games.way_back() {
            Some(WayBack::MyGame) => {
                let change = self.games.show_own_game(now);
                self.recover_after(change)
            }
            Some(WayBack::AuthorsReplay) => self.games.show_authors_replay(),
            Some(WayBack::LastGame) | None => match self.games.slots.last_game.get() {
                Some(game) => self.look_up(Lookup::LastGame(game.clone())),
                None => Change::None,
            },
        }
    }

    /// The game on the board may have been played on elsewhere.
    fn recover_after(&mut self, change: Change) -> Change {
        self.lookups.recover(self.games.library());
        change
    }

    fn navigate(&mut self, link: &Link, now: Now) -> Change {
        match links::read(link, &self.element) {
            Ok(Some(game)) => self.look_up(Lookup::Link(game)),
            // The reader has gone back from a linked replay.
            Ok(None) if std::mem::take(&mut self.shows_link) => {
                self.activity.interrupt();
                self.games.close_replay(now)
            }
            Ok(None) => Change::None,
            Err(error) => self.refuse_link(error),
        }
    }

    fn open_link(&mut self, game: Game, answer: &Answer, now: Now) -> Change {
        match opening::shared(&mut self.element, &mut self.games, game, answer, now) {
            Ok(change) => {
                self.turn_to_link(true);
                change
            }
            Err(error) => self.refuse_link(error),
        }
    }

    fn refuse_link(&mut self, error: Error) -> Change {
        self.turn_to_link(false);
        self.effects.push(Effect::BadLink { error });
        self.effect(Effect::ForgetLink)
    }

    fn turn_to_link(&mut self, is_open: bool) {
        self.activity.interrupt();
        self.effects.insert(0, Effect::ClearMessage);
        self.effects.push(Effect::Reveal);
        self.shows_link = is_open;
    }

    /// Takes over what another tab has saved.
    fn read_slots(&mut self, now: Now) -> Change {
        self.games.library().store.flush();
        let change = self.games.read_slots(now);
        self.interrupt_by(change)
    }

    /// A clock that nobody sees is not worth a write, which other tabs would follow.
    fn hide(&mut self, now: Now) -> Change {
        let change = self.read_slots(now);
        if self.games.has_own_game() || self.games.slots.is_visiting() {
            self.games.slots.stay_in_front(now);
        }
        if self.element.attributes.wants_clock {
            self.games.slots.live_mut().save_clock();
        }
        change
    }

    /// A move that was made elsewhere is the player's too.
    fn interrupt_by(&mut self, change: Change) -> Change {
        if change != Change::None {
            self.activity.interrupt();
        }
        change
    }

    /// Reads an export's next batch, and after the last has the list shown.
    fn import_next(&mut self, mut import: Import, percent: Option<u64>, now: Now) -> Change {
        self.effects.push(Effect::Importing { percent });
        match import.read_batch(self.games.library(), now) {
            true => self.look_up(Lookup::ImportBatch(import)),
            false => self.look_up(Lookup::ImportReport(import)),
        }
    }
}

/// Moves: the player's, a replay's and the coach's.
impl Controller {
    fn slide(&mut self, direction: Direction, now: Now) -> Change {
        let is_playable = !self.element.attributes.is_diagram && !self.games.is_replaying();
        if is_playable {
            self.games.slots.live_mut().slide(direction, false, now)
        } else {
            Change::None
        }
    }

    fn push(&mut self, direction: Direction, now: Now) -> Result<Change> {
        if self.games.is_replaying() {
            return match direction {
                Direction::Right | Direction::Down => Ok(self.redo(now)),
                Direction::Left | Direction::Up => self.undo(now),
            };
        }
        let change = self.slide(direction, now);
        Ok(self.unless_moved(change, Effect::Blocked { direction }))
    }

    fn undo(&mut self, now: Now) -> Result<Change> {
        if !self.games.is_replaying() && self.tools().is_locked {
            return Ok(self.effect(Effect::Locked));
        }
        opening::copy_strict_result(&mut self.games, now)?;
        let change = self.games.undo(now);
        Ok(self.unless_moved(change, Effect::NoFurther))
    }

    fn redo(&mut self, now: Now) -> Change {
        let change = self.games.redo(now);
        self.unless_moved(change, Effect::NoFurther)
    }

    /// Tells the player why nothing happened.
    fn unless_moved(&mut self, change: Change, effect: Effect) -> Change {
        if change == Change::None { self.effect(effect) } else { change }
    }

    /// With no replay, it is the coach that plays.
    fn toggle_motion(&mut self) -> Change {
        let (game, tools) = (self.games.shown(), self.tools());
        let (motion, can_play) = match self.games.is_replaying() {
            true => (Motion::Playback, !game.history().is_empty()),
            false => (Motion::Autoplay, tools.has_coach && !game.is_over()),
        };
        if !can_play {
            return self.effect(Effect::NoFurther);
        }
        if motion == Motion::Autoplay && tools.is_locked {
            self.activity.stop();
            return self.effect(Effect::Locked);
        }
        if self.activity.motion() == motion {
            self.activity.stop();
            return Change::None;
        }
        self.activity.start(motion);
        if game.can_redo() { Change::None } else { self.games.seek(0) }
    }

    fn tick(&mut self, now: Now) -> Change {
        if self.activity.motion() != Motion::Playback {
            return Change::None;
        }
        let change = self.redo(now);
        if !self.games.shown().can_redo() {
            self.activity.stop();
        }
        change
    }

    /// It plays as a replay, in front of the player's try.
    fn show_solution(&mut self) -> Change {
        let Some(solved) = solution_replay(self.games.live().game()) else {
            return self.effect(Effect::NoFurther);
        };
        puzzles::note_solution_shown(&self.games.library().store, &solved);
        self.activity.start(Motion::Playback);
        self.games.watch(solved)
    }

    fn autoplay(&mut self, ticket: usize, direction: Direction, now: Now) -> Change {
        if self.activity.motion() != Motion::Autoplay || self.timing(ticket) != Timing::InTime {
            return Change::None;
        }
        if self.tools().is_locked {
            self.activity.stop();
            return Change::None;
        }
        self.games.assist();
        self.analysis.note_autoplay();
        let change = self.games.slots.live_mut().slide(direction, true, now);
        if self.games.shown().is_over() {
            self.activity.stop();
        }
        change
    }

    fn hint(&mut self) -> Change {
        if !self.games.is_replaying() && self.games.shown().is_over() {
            return self.effect(Effect::NoFurther);
        }
        self.ask_coach(if self.analysis.keeps_hint { CoachTask::Analysis } else { CoachTask::Hint })
    }

    fn review(&mut self, task: CoachTask) -> Change {
        if self.tools().may_ask_coach() {
            self.games.begin_review();
        }
        self.ask_coach(task)
    }

    fn ask_coach(&mut self, task: CoachTask) -> Change {
        match self.tools() {
            Tools { has_coach: false, .. } => Change::None,
            Tools { is_locked: true, .. } => self.effect(Effect::Locked),
            _ => {
                self.activity.note_question();
                self.effect(Effect::AskCoach { task })
            }
        }
    }

    /// Asks for autoplay's next move, or for the hint that stays on. `before` is from before the turn.
    fn keep_coach_going(&mut self, before: Activity) {
        let (motion, ticket) = (self.activity.motion(), self.activity.ticket());
        if motion == Motion::Autoplay && ticket != before.ticket() {
            self.effects.push(Effect::AskCoach { task: CoachTask::Move });
        }
        self.analysis.follow(self.games.live().game());
        self.analysis.keeps_hint = self.analysis.keeps_hint && self.tools().may_ask_coach();
        let has_lapsed = (before.ticket(), before.motion()) != (ticket, Motion::Still);
        let is_asking = self.effects.iter().any(|effect| matches!(effect, Effect::AskCoach { .. }));
        let is_wanted = self.analysis.keeps_hint && motion == Motion::Still;
        let is_winning = self.games.shows_win_prompt() && self.analysis.tally().is_none();
        if is_wanted && has_lapsed && !is_asking && !is_winning && !self.games.shows_result() {
            self.ask_coach(CoachTask::Analysis);
        }
    }
}
