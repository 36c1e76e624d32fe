//! A game that is being played, and is saved in its slot at each change.

use super::autoplayed::Autoplayed;
use super::daily::Now;
use super::database::Answer;
use super::identity::{GameId, Origin};
use super::keys::{best_key, place_key};
use super::library::{Library, Unsynced};
use super::play_time::PlayTime;
use super::save::Save;
use super::slot::{Notice, Slot};
use super::summary::{Kind, LATEST_TIME, Summary};
use super::win_prompt::{BURST, FEW_MOVES, WinPrompt, was_won_within};
use super::{bests, puzzles, streak};
use game_2048::{Cause, Change, Direction, Game, Rival};
use std::rc::Rc;

pub struct LiveGame {
    library: Rc<Library>,
    slot: Slot,
    game: Game,
    summary: Summary,
    /// Moves since the game took the board, another tab's included.
    moves_here: usize,
    /// This board made the last move, so the next one belongs to the same sitting.
    is_sitting: bool,
    /// The move that made a larger tile than the player had ever had.
    milestone: Option<u64>,
    /// When this board made the goal.
    won_at: u64,
    /// The board is under strict play.
    pub is_strict: bool,
}

fn first_summary(library: &Library, game: &Game, origin: Origin, now: Now) -> Summary {
    Summary::new(GameId::from_random((library.random)()), origin, game, now.time)
}

impl LiveGame {
    /// Resumes the slot's game, or else plays `game`, which is not stored until it changes.
    pub fn open(library: Rc<Library>, key: String, game: Game, origin: Origin, now: Now) -> Self {
        let summary = first_summary(&library, &game, origin, now);
        let slot = Slot::new(library.clone(), key);
        let mut live = Self {
            library,
            slot,
            game,
            summary,
            moves_here: 0,
            is_sitting: false,
            milestone: None,
            won_at: 0,
            is_strict: false,
        };
        if !live.read_slot() {
            live.slot.set_aside();
        }
        live
    }

    /// Opens another slot. If that is empty, it has a copy of this game until it is given one.
    pub fn open_beside(&self, key: String, now: Now) -> Self {
        Self::open(self.library.clone(), key, self.game.clone(), self.summary.origin, now)
    }

    /// Saves this game under another key from now on, unless there is one there.
    pub fn move_to(&mut self, key: String) {
        self.slot = Slot::new(self.library.clone(), key);
        self.read_slot();
    }

    pub fn slot_key(&self) -> &str {
        self.slot.key()
    }

    /// Of its last save, or 0.
    pub fn stamp(&self) -> u64 {
        self.save().map_or(0, |save| save.summary.stamp)
    }

    /// Saves it with a later stamp than that.
    pub fn stamp_after(&mut self, stamp: u64) {
        self.summary.stamp = self.summary.stamp.max(stamp);
        self.write();
    }

    pub fn library(&self) -> &Rc<Library> {
        &self.library
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// `None` until the game has changed, unless it was found in the slot.
    pub fn save(&self) -> Option<&Save> {
        self.slot.save()
    }

    /// Whether a move was made since the game took the board.
    pub fn was_played_here(&self) -> bool {
        self.moves_here > 0
    }

    pub fn is_in_play(&self) -> bool {
        self.summary.is_played && !self.summary.over
    }

    /// Whether the player has clearly meant to play this game.
    pub fn has_settled(&self) -> bool {
        self.moves_here >= FEW_MOVES && self.summary.kind == Kind::Game
    }

    /// Whether every move so far was made under strict play.
    pub fn can_be_strict(&self) -> bool {
        let is_unplayed = !self.summary.is_played && self.game.cursor() == 0;
        self.summary.strict || (is_unplayed && !self.game.is_assisted())
    }

    pub fn has_ever_won(&self) -> bool {
        self.summary.win_prompt != WinPrompt::NotYet
    }

    pub fn shows_win_prompt(&self) -> bool {
        self.summary.win_prompt.shows(&self.game)
    }

    /// Whether the last move made the goal, or came too soon after it to have been a choice.
    pub fn has_just_won(&self) -> bool {
        was_won_within(&self.game, 1) || self.summary.time.abs_diff(self.won_at) < BURST
    }

    /// Whether the top tile is new, and the player's first of its size.
    pub fn has_milestone(&self) -> bool {
        let age = self.milestone.and_then(|made| self.game.moves().checked_sub(made));
        age.is_some_and(|age| age < FEW_MOVES as u64)
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.slot.take_notice()
    }

    /// Whether this board has a save, and the page has writes that have not landed.
    pub fn is_unsaved(&self) -> bool {
        self.save().is_some() && self.library.store.has_waiting_writes()
    }

    /// Takes over what another tab has saved in the slot. Returns whether the game changed.
    pub fn read_slot(&mut self) -> bool {
        let Some((summary, game)) = self.slot.read_news() else { return false };
        if (summary.id, &summary.version, &game)
            == (self.summary.id, &self.summary.version, &self.game)
        {
            // Only its clock or the like has changed.
            self.summary = summary;
            return false;
        }
        if summary.id == self.summary.id {
            self.moves_here += 1;
        }
        self.take_game(summary, game);
        true
    }

    /// Likewise, but only if that is this game.
    pub fn catch_up(&mut self) -> bool {
        self.slot.has_news_of(self.summary.id) && self.read_slot()
    }

    /// Takes the later of the database's `copy` of the slot, and of this game as it was played on elsewhere.
    pub fn recover(&mut self, copy: Option<Save>, answer: &Answer, unsynced: &Unsynced) {
        let copy = copy.filter(|copy| {
            let is_later = self.save().is_none_or(|own| copy.summary.stamp > own.summary.stamp);
            let is_sound =
                copy.summary.kind != Kind::Unreadable && !unsynced.is_deleted(&copy.summary);
            is_later && is_sound && !self.slot.wrote_last()
        });
        let Some(known) = copy.as_ref().or(self.save()) else { return };
        let versions = unsynced.find(answer, &|game| game.id == known.summary.id).into_iter();
        let further = versions
            .filter(|save| save.replaces(known) && save.summary.version != known.summary.version);
        let latest = further.max_by_key(|save| save.summary.stamp).or(copy);
        if let Some(save) = latest {
            // One that cannot be opened stays in the database, and this game on the board.
            _ = self.switch_to(&save);
        }
    }

    pub fn slide(&mut self, direction: Direction, by_autoplay: bool, now: Now) -> Change {
        if self.game.is_over() || self.game.board().slid(direction).is_none() {
            return Change::None;
        }
        self.summary.autoplayed.note_move(self.game.moves(), by_autoplay);
        if self.game.is_puzzle() {
            puzzles::note_move(&self.library.store, &self.game);
        }
        self.summary.strict = self.is_strict && self.can_be_strict();
        let top = self.game.board().top_rank();
        self.milestone.take_if(|made| *made > self.game.moves());
        let change = self.play(now, |game| game.slide(direction).into());
        if bests::note_top_tile(&self.library.store, &self.summary) && self.summary.top > top {
            self.milestone = Some(self.game.moves());
        }
        change
    }

    pub fn undo(&mut self, now: Now) -> Change {
        self.play(now, |game| if game.undo() { Change::Undo } else { Change::None })
    }

    pub fn redo(&mut self, now: Now) -> Change {
        self.play(now, |game| game.redo().into())
    }

    /// Makes a move, takes one back or makes one again, and stores all that follows from it.
    fn play(&mut self, now: Now, act: impl FnOnce(&mut Game) -> Change) -> Change {
        let (was_won, top) = (self.game.is_won(), self.game.board().top_rank());
        let is_whole = self.game.moves() == 0;
        let change = act(&mut self.game);
        if change == Change::None {
            return change;
        }
        let summary = &mut self.summary;
        if !std::mem::replace(&mut self.is_sitting, true) {
            summary.version.begin_sitting((self.library.random)() as u32);
        }
        summary.version.count_change();
        let clock = summary.clock.get_or_insert(PlayTime { is_whole, ..PlayTime::default() });
        clock.note_top(top, self.game.board().top_rank());
        summary.win_prompt = summary.win_prompt.after_move(&self.game, was_won);
        (summary.time, summary.is_played) = (now.time.min(LATEST_TIME), true);
        if self.game.is_won() && !was_won {
            self.won_at = summary.time;
        }
        self.moves_here += 1;
        self.write();
        if self.summary.top > top {
            bests::note_splits(&self.library.store, &self.summary);
        }
        if self.summary.day.is_some() {
            streak::add_day(&self.library.store, now.day());
        }
        change
    }

    /// The clock starts with the first move, and stops with the last.
    pub fn pass_time(&mut self, time: u64) {
        if let Some(clock) = self.summary.clock.as_mut().filter(|_| !self.summary.over) {
            clock.pass(time);
        }
    }

    /// Stores the time since the last move.
    pub fn save_clock(&mut self) {
        if self.save().is_some_and(|save| save.summary.clock != self.summary.clock) {
            self.write();
        }
    }

    /// Another game is about to take the board.
    pub fn step_aside(&mut self) {
        self.catch_up();
        if !self.slot.has_news() {
            self.save_clock();
        }
    }

    /// For a branch, whose first moves are another game's.
    pub fn inherit(&mut self, autoplayed: Autoplayed) {
        if !autoplayed.is_empty() {
            self.summary.autoplayed = autoplayed;
            self.write();
        }
    }

    pub fn close_win_prompt(&mut self) {
        if self.shows_win_prompt() {
            (self.summary.win_prompt, self.milestone) = (WinPrompt::Closed, None);
            self.write();
        }
    }

    pub fn mark_assisted(&mut self) {
        if !self.game.is_assisted() {
            self.game.mark_assisted();
            self.write();
        }
    }

    pub fn set_rival(&mut self, rival: Rival) {
        if self.game.rival() != Some(rival) {
            self.game.set_rival(Some(rival));
            self.write();
        }
    }

    /// A challenge link with this score may have gone out.
    pub fn note_shared(&mut self, score: u64) {
        if !self.summary.shared.contains(&score) {
            self.summary.shared.push(score);
            self.write();
        }
    }

    /// The reader's move in the author's replay, if it was last behind their own game or if not.
    pub fn place(&self, is_behind: bool) -> Option<usize> {
        (self.library.store.number(&place_key(self.slot.key(), is_behind)) as usize).checked_sub(1)
    }

    pub fn set_place(&self, cursor: usize, is_behind: bool) {
        self.library.store.set_number(&place_key(self.slot.key(), is_behind), 1 + cursor as u64);
        self.library.store.remove(&place_key(self.slot.key(), !is_behind));
    }

    fn write(&mut self) {
        let (game, summary) = (&self.game, &mut self.summary);
        summary.describe(game);
        self.slot.write(summary, game);
        if summary.origin.is_ranked() && game.can_rank() {
            self.library.store.raise(&best_key(summary.size, summary.assisted), summary.score);
        }
        if summary.kind == Kind::Puzzle && summary.over {
            puzzles::note_ending(&self.library.store, game);
        }
    }

    /// Begins a new game, with an identity of its own.
    pub fn start(&mut self, game: Game, origin: Origin, now: Now) {
        // Or each restart of an author's position would leave a game with no move behind.
        let is_on_board = self.save().is_some() && !self.summary.is_played;
        if is_on_board && self.summary.origin == origin && self.game == game {
            return;
        }
        self.replace_game(first_summary(&self.library, &game, origin, now), game);
    }

    /// Goes on with a stored game, unless the board has it already, or has played on in it.
    pub fn resume(&mut self, save: &Save) -> Result<(), Cause> {
        if self.save().is_some_and(|own| own.summary.continues(&save.summary)) {
            self.catch_up();
            return Ok(());
        }
        self.switch_to(save)
    }

    fn switch_to(&mut self, save: &Save) -> Result<(), Cause> {
        self.replace_game(save.summary.clone(), save.open()?);
        Ok(())
    }

    fn replace_game(&mut self, summary: Summary, game: Game) {
        self.take_game(summary, game);
        self.write();
    }

    fn take_game(&mut self, summary: Summary, game: Game) {
        if summary.id != self.summary.id {
            (self.moves_here, self.milestone) = (0, None);
        }
        (self.game, self.summary, self.is_sitting) = (game, summary, false);
    }
}
