//! What one `<game-2048>` talks to: its saved game, or a replay in front of it.
//!
//! Private to the element. A method that changes something returns the `View` of `www/table.js`.

use super::arguments;
use super::objects::{self, Change};
use super::storage::PatientStorage;
use crate::error::Result;
use crate::game::Game;
use crate::import::{check_length, link};
use crate::record::{Share, board_tag};
use crate::saves::{Library, Notice, Session, WinPrompt, daily};
use wasm_bindgen::prelude::*;

fn now() -> u64 {
    js_sys::Date::now() as u64
}

#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed() -> String {
    daily::seed(now())
}

/// Whether the board of this name made the link.
#[wasm_bindgen(js_name = isLinkFrom)]
pub fn is_link_from(text: &str, board_name: &str) -> bool {
    let link = check_length(text).and_then(|()| link::read(text));
    matches!(link, Ok(Some((_, tag))) if tag == board_tag(board_name))
}

struct Replay {
    game: Game,
    ranked: bool,
}

#[wasm_bindgen]
pub struct Seat {
    session: Session,
    replay: Option<Replay>,
}

impl Seat {
    fn shown(&self) -> &Game {
        self.replay.as_ref().map_or(&self.session.game, |replay| &replay.game)
    }

    fn describe(&mut self, change: Change) -> JsValue {
        let notice = match self.session.notice.take() {
            None => "",
            Some(Notice::Damaged) => "saveDamaged",
            Some(Notice::Newer) => "saveNewer",
            Some(Notice::Diverged) => "diverged",
            Some(Notice::Evicted) => "evicted",
        };
        let (game, session) = (self.shown(), &self.session);
        objects::view(
            objects::state(game, change),
            session.library.best(game.board().size(), game.is_assisted()) as f64,
            notice,
            self.replay.is_some(),
            self.replay.as_ref().map_or(session.ranked, |replay| replay.ranked),
            self.replay.is_none() && session.win_prompt == WinPrompt::Showing,
            game.to_beat as f64,
            game.cursor(),
            game.history().len(),
        )
    }

    /// Saves a change to the player's own game.
    fn commit(&mut self, change: Change) -> JsValue {
        if !matches!(change, Change::None) {
            self.session.save(now());
        }
        self.describe(change)
    }

    fn leave_replay(&mut self) -> JsValue {
        self.replay = None;
        self.describe(Change::Jump)
    }
}

#[wasm_bindgen]
impl Seat {
    /// `game` is played unless the slot has one.
    #[wasm_bindgen(constructor)]
    pub fn new(slot: &str, storage: PatientStorage, game: Game, ranked: bool) -> Self {
        let library = Library::new(Box::new(storage));
        Self { session: Session::open(library, slot, game, ranked), replay: None }
    }

    pub fn view(&mut self) -> JsValue {
        self.describe(Change::None)
    }

    /// In a replay, a move changes nothing.
    pub fn slide(&mut self, direction: &JsValue) -> Result<JsValue> {
        let direction = arguments::direction(direction)?;
        let step = if self.replay.is_none() { self.session.game.slide(direction) } else { None };
        Ok(self.commit(step.into()))
    }

    pub fn undo(&mut self) -> JsValue {
        if let Some(Replay { game, .. }) = &self.replay {
            return self.seek(game.cursor().saturating_sub(1));
        }
        let change = self.session.game.undo().into();
        self.commit(change)
    }

    pub fn redo(&mut self) -> JsValue {
        if let Some(Replay { game, .. }) = &mut self.replay {
            let change = game.redo().into();
            return self.describe(change);
        }
        let change = self.session.game.redo().into();
        self.commit(change)
    }

    pub fn assist(&mut self) -> JsValue {
        // A hint in the replay of the game being played helps that game too.
        if self.shown().continues(&self.session.game) {
            self.session.game.mark_assisted();
            self.session.save(now());
        }
        if let Some(replay) = &mut self.replay {
            replay.game.mark_assisted();
        }
        self.view()
    }

    #[wasm_bindgen(js_name = closeWinPrompt)]
    pub fn close_win_prompt(&mut self) -> JsValue {
        self.session.win_prompt = WinPrompt::Closed;
        self.session.save(now());
        self.view()
    }

    pub fn start(&mut self, game: Game, ranked: bool) -> JsValue {
        self.session.start(game, ranked, now());
        self.leave_replay()
    }

    #[wasm_bindgen(js_name = startDaily)]
    pub fn start_daily(&mut self) -> Result<JsValue> {
        self.session.start_daily(now())?;
        Ok(self.leave_replay())
    }

    pub fn resume(&mut self, key: &str) -> Result<JsValue> {
        self.session.resume(key, now())?;
        Ok(self.leave_replay())
    }

    pub fn follow(&mut self) -> JsValue {
        let changed = self.session.follow() && self.replay.is_none();
        self.describe(changed.into())
    }

    pub fn watch(&mut self, game: Game, ranked: bool) -> JsValue {
        self.replay = Some(Replay { game, ranked });
        self.describe(Change::Jump)
    }

    pub fn seek(&mut self, cursor: usize) -> JsValue {
        let before = self.shown().cursor();
        if let Some(replay) = &mut self.replay {
            replay.game.seek(cursor);
        }
        self.describe((self.shown().cursor() != before).into())
    }

    /// Makes the replay the player's game. Having seen what comes next counts as help.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) -> JsValue {
        if let Some(Replay { mut game, ranked }) = self.replay.take() {
            if game.can_redo() {
                game.mark_assisted();
            }
            self.session.start(game, ranked, now());
        }
        self.leave_replay()
    }

    #[wasm_bindgen(js_name = stopWatching)]
    pub fn stop_watching(&mut self) -> JsValue {
        self.leave_replay()
    }

    /// The record of what is shown. `kind` is `start`, `position` or `replay`.
    pub fn share(&self, kind: &str, board_name: Option<String>) -> String {
        let share = match kind {
            "start" => Share::Start,
            "position" => Share::Position,
            _ => Share::Replay,
        };
        self.shown().share(share, board_name.as_deref())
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

    pub fn streak(&self) -> u32 {
        self.session.library.streak(now()) as u32
    }

    /// The `PastGame` objects of `www/dialogs/past-games.js`, in no order.
    #[wasm_bindgen(js_name = pastGames)]
    pub fn past_games(&self) -> js_sys::Array {
        let list = js_sys::Array::new();
        for item in &self.session.library.items() {
            // An unreadable save has size 0.
            let game = item.summary.unwrap_or_default();
            if !game.untouched {
                list.push(&objects::past_game(
                    &item.key,
                    item.key == self.session.key(),
                    &item.save,
                    game.time as f64,
                    game.size,
                    game.score as f64,
                    game.top,
                    game.over,
                    game.assisted,
                    game.ranked,
                ));
            }
        }
        list
    }

    pub fn delete(&self, key: &str) {
        self.session.library.store.remove(key);
    }

    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all(&self) -> String {
        self.session.library.export()
    }

    /// How many games an export held, or nothing if the text is not an export.
    #[wasm_bindgen(js_name = importAll)]
    pub fn import_all(&mut self, text: &str) -> Result<Option<usize>> {
        self.session.import(text)
    }
}
