//! Which game takes the board: on New game, on Daily, or from a link or a text. The player's own try
//! at it comes before a new one. An `answer` here is the database's to a query for the game's seed.

use crate::attributes::Daily;
use crate::element::Element;
use crate::games::Games;
use crate::saves::{
    Answer, GameId, Leaving, Now, Origin, Save, Summary, Unsynced, daily, daily_puzzle,
};
use crate::slots::{Arrival, Role};
use game_2048::{Board, Change, Game, GameOptions, Options, Result};

/// One for every replay from another program, so that importing one twice gives one game.
const IMPORTED_SEED: &str = "imported";

/// With nothing asked, an author's game restarts. Otherwise the size stays that of the player's own.
pub fn new_game(
    element: &mut Element,
    games: &mut Games,
    asked: GameOptions,
    now: Now,
) -> Result<Change> {
    if asked == GameOptions::default() && element.attributes.game.is_fixed {
        return restart_authors_game(element, games, now);
    }
    let authors = element.options();
    let options = GameOptions {
        size: asked.size.or(Some(games.own().game().board().size())),
        seed: asked.seed.or(authors.seed),
        goal: asked.goal.or(authors.goal),
    };
    let game = options.start(&element.page.fresh_seed())?;
    games.admit(Arrival::new(game, Origin::Fresh), Role::Own, now)
}

fn restart_authors_game(element: &mut Element, games: &mut Games, now: Now) -> Result<Change> {
    if turn_to_today(element, games, now)? {
        return Ok(Change::Jump);
    }
    let authors = element.authors_game()?;
    match authors.origin {
        Origin::Replay => Ok(games.restart_authors_replay(authors.game)),
        origin => games.admit(Arrival::new(authors.game, origin), Role::Own, now),
    }
}

/// Moves a `daily` board that was opened on another day to today's slot. Says whether it did.
fn turn_to_today(element: &mut Element, games: &mut Games, now: Now) -> Result<bool> {
    let is_new_day = element.turn_to_today(now);
    if is_new_day {
        games.slots.live_mut().step_aside();
        let earlier = std::mem::replace(games, element.open_games(now)?);
        let todays = games.own().summary().clone();
        games.slots.last_game.follow(Leaving::of(earlier.own()), &todays);
    }
    Ok(is_new_day)
}

/// A script gets exactly the game that it names.
pub fn load(element: &Element, games: &mut Games, text: &str, now: Now) -> Result<Change> {
    let game = element.options().load(text, &element.page.fresh_seed())?;
    let is_daily = game.history().is_empty() && is_current_daily(&game, now);
    let origin = if is_daily { Origin::Fresh } else { Origin::of_foreign(&game) };
    games.admit(Arrival::new(game, origin), Role::Own, now)
}

/// A try at a position, with fresh tiles.
pub fn trial(element: &Element, games: &mut Games, board: Board, now: Now) -> Result<Change> {
    let options = Options { seed: element.page.fresh_seed(), goal: Some(games.shown().goal()) };
    games.admit(Arrival::new(Game::from_board(board, &options)?, Origin::Trial), Role::Visit, now)
}

/// An undo after a strict game's end goes on in a copy, so that one stray key does not spoil the result.
pub fn copy_strict_result(games: &mut Games, now: Now) -> Result<()> {
    if games.shows_result() && games.live().summary().strict {
        let copy = Arrival::new(games.shown().clone(), games.origin().of_branch());
        games.admit(copy, games.slots.role(), now)?;
    }
    Ok(())
}

/// The same start, with the same score to beat, as a new game.
pub fn retry(games: &mut Games, now: Now) -> Result<Change> {
    let game = games.live().game().restarted();
    let origin = Origin::of_foreign(&game);
    games.admit(Arrival::new(game, origin), games.slots.role(), now)
}

pub enum Pasted {
    /// It had no seed, so no stored game can be a try at it.
    Opened(Change),
    /// A record or a link.
    Shared(Box<Game>),
}

/// The player's text, which is no export.
pub fn pasted(element: &Element, games: &mut Games, text: &str, now: Now) -> Result<Pasted> {
    let options = GameOptions { goal: element.options().goal, ..GameOptions::default() };
    let seed = element.page.fresh_seed();
    let game = options.load(text, &seed)?;
    if game.seed() != seed {
        return Ok(Pasted::Shared(game.into()));
    }
    if !game.is_all_listed() {
        return games
            .admit(Arrival::new(game, Origin::Position), Role::Own, now)
            .map(Pasted::Opened);
    }
    // The player's replay from another program joins the past games, and is shown.
    let game = game.reseeded(IMPORTED_SEED);
    let id = GameId::from_text(&game.record());
    let save = Save::new(Summary::new(id, Origin::Replay, &game, now.time), &game);
    games.library().keep(&save);
    games.watch_stored(&save).map(Pasted::Opened)
}

/// A game from a link or a record.
pub fn shared(
    element: &mut Element,
    games: &mut Games,
    game: Game,
    answer: &Answer,
    now: Now,
) -> Result<Change> {
    let is_same = |authors: &Game| authors.continues(&game) && game.continues(authors);
    if games.replays.authors().is_some_and(is_same) {
        // At that move, and with its captions.
        Ok(games.show_authors_replay_at(game.cursor()))
    } else if game.is_puzzle() {
        puzzle(games, game, now)
    } else if !game.history().is_empty() {
        Ok(games.watch(game))
    } else {
        turn_to_today(element, games, now)?;
        position(games, game, answer, now)
    }
}

/// On a `daily` board, that board's own game; elsewhere the usual 4×4 one.
pub fn todays_start(element: &Element, now: Now) -> Result<Game> {
    let is_own = element.attributes.game.daily == Some(Daily::Game);
    let options = if is_own { element.options() } else { GameOptions::default() };
    GameOptions { seed: None, ..options }.start(&daily::seed(now.day()))
}

pub fn todays_game(
    element: &mut Element,
    games: &mut Games,
    answer: &Answer,
    now: Now,
) -> Result<Change> {
    turn_to_today(element, games, now)?;
    daily_game(games, todays_start(element, now)?, answer, now)
}

pub fn todays_puzzle(element: &mut Element, games: &mut Games, now: Now) -> Result<Change> {
    turn_to_today(element, games, now)?;
    puzzle(games, daily_puzzle(now.day()), now)
}

/// Catches up with the database. A `daily` board with no game of its own yet shows the try from another page.
pub fn recover(
    element: &Element,
    games: &mut Games,
    answer: &Answer,
    unsynced: &Unsynced,
    is_opening: bool,
    now: Now,
) -> Result<Change> {
    let change = games.recover(answer, unsynced, is_opening, now)?;
    // One that New game has just emptied stays so.
    let is_unplayed = !games.own().summary().is_played && games.slots.last_game.get().is_none();
    if element.daily_seed().is_some()
        && is_unplayed
        && !games.is_replaying()
        && !games.slots.is_visiting()
        && let Some(save) = daily_try(games, games.own().game(), answer, unsynced)
        && save.summary.is_played
    {
        return games.admit(Arrival::Stored(&save), Role::Own, now).or(Ok(change));
    }
    Ok(change)
}

/// Whether it starts as a daily game does that still counts.
fn is_current_daily(game: &Game, now: Now) -> bool {
    let is_near = daily::day_of(game.seed()).is_some_and(|day| now.is_near(day));
    is_near && game.has_dealt_start() && game.can_rank()
}

/// The stored games with this one's seed, and last those on the board.
fn relatives(games: &Games, game: &Game, answer: &Answer, unsynced: &Unsynced) -> Vec<Save> {
    let mut saves = unsynced.with_seed(answer, game.seed());
    saves.extend(games.slots.each().filter_map(|live| live.save().cloned()));
    saves
}

fn latest(saves: &[Save], fits: impl Fn(&Save) -> bool) -> Option<&Save> {
    saves
        .iter()
        .filter(|save| fits(save))
        .max_by_key(|save| (save.summary.kind.is_kept(), save.summary.time))
}

/// The player's latest try at a daily game.
pub fn daily_try(games: &Games, game: &Game, answer: &Answer, unsynced: &Unsynced) -> Option<Save> {
    let is_try = |save: &Save| save.summary.origin == Origin::Fresh && save.starts_like(game);
    latest(&relatives(games, game, answer, unsynced), is_try).cloned()
}

/// Goes back to that try, or starts the game.
fn daily_game(games: &mut Games, game: Game, answer: &Answer, now: Now) -> Result<Change> {
    match daily_try(games, &game, answer, &games.library().unsynced()) {
        Some(save) => games.admit(Arrival::Stored(&save), Role::Visit, now),
        None => games.admit(Arrival::new(game, Origin::Fresh), Role::Visit, now),
    }
}

/// A link to the puzzle on the board leaves the player's try alone.
pub fn puzzle(games: &mut Games, puzzle: Game, now: Now) -> Result<Change> {
    let in_play = games.slots.each().find(|live| live.game().continues(&puzzle));
    match in_play.and_then(|live| live.save().cloned()) {
        Some(save) => games.admit(Arrival::Stored(&save), Role::Visit, now),
        None => games.admit(Arrival::new(puzzle, Origin::Position), Role::Visit, now),
    }
}

/// A start or a position from outside, with no moves.
fn position(games: &mut Games, game: Game, answer: &Answer, now: Now) -> Result<Change> {
    let saves = relatives(games, &game, answer, &games.library().unsynced());
    let rival = game.rival();
    let made_the_link =
        |save: &Save| rival.is_some_and(|rival| save.summary.has_shared(rival.score));
    if let Some(maker) = latest(&saves, |save| made_the_link(save) && save.starts_like(&game)) {
        return games.admit(Arrival::Stored(maker), Role::Visit, now);
    }

    let origin =
        if is_current_daily(&game, now) { Origin::Fresh } else { Origin::of_foreign(&game) };
    let is_try = |save: &Save| [Origin::Fresh, origin].contains(&save.summary.origin);
    if let Some(earlier_try) = latest(&saves, |save| is_try(save) && save.starts_like(&game)) {
        let change = games.admit(Arrival::Stored(earlier_try), Role::Visit, now)?;
        rival.inspect(|&rival| games.slots.live_mut().set_rival(rival));
        return Ok(change);
    }

    // A position from one's own game. If that has moved on, it is shown without being touched.
    let cursor_in = |save: &Save| save.open().ok()?.cursor_of(&game).filter(|_| rival.is_none());
    let is_position = origin == Origin::Position;
    let Some(source) = latest(&saves, |save| is_position && cursor_in(save).is_some()) else {
        return games.admit(Arrival::new(game, origin), Role::Visit, now);
    };
    games.watch_stored(source)?;
    match cursor_in(source) {
        Some(cursor) if cursor != games.shown().cursor() => Ok(games.seek(cursor)),
        _ => games.admit(Arrival::Stored(source), Role::Visit, now),
    }
}

pub fn can_play_on(replay: &Game) -> bool {
    !(replay.is_all_listed() && replay.is_over())
}

/// Plays on from the replay on screen. From where a stored game stands, it is that game.
/// From anywhere else it is a new one, as it always is from another program's, which stays as it came.
pub fn play_on(element: &Element, games: &mut Games, answer: &Answer, now: Now) -> Result<Change> {
    let Some(mut game) = games.replays.shown().cloned().filter(can_play_on) else {
        return Ok(Change::None);
    };
    if game.cursor() == 0 && is_current_daily(&game, now) {
        return daily_game(games, game.restarted(), answer, now);
    }
    let stands_here = |save: &Save| {
        save.record().is_ok_and(|stored| {
            stored.start.starts_like(&game)
                && stored.moves == game.history()
                && stored.cursor == game.cursor()
        })
    };
    let source = games.replays.source();
    let same_game = match source {
        _ if game.is_all_listed() => None,
        Some(source) => Some(source.clone()).filter(stands_here),
        None if games.replays.shows_authors() => games.own().save().cloned().filter(stands_here),
        None => latest(&relatives(games, &game, answer, &games.library().unsynced()), stands_here)
            .cloned(),
    };
    if let Some(save) = same_game {
        let change = games.admit(Arrival::Stored(&save), Role::Visit, now)?;
        // A hint was shown in the replay.
        if game.is_assisted() && !game.is_over() {
            games.slots.live_mut().mark_assisted();
        }
        return Ok(change);
    }
    let origin = games.origin().of_branch();
    let autoplayed = source.map(|source| source.summary.autoplayed.clone()).unwrap_or_default();
    game = game.reseeded(&element.page.fresh_seed());
    // Having seen what comes next counts as help.
    if game.can_redo() {
        game.mark_assisted();
    }
    // On an author's replay, that is how the reader comes by a game of their own.
    let is_own = games.replays.shows_authors() && !games.own().is_in_play();
    let role = if is_own { Role::Own } else { Role::Visit };
    let change = games.admit(Arrival::new(game, origin), role, now)?;
    games.slots.live_mut().inherit(autoplayed);
    Ok(change)
}
