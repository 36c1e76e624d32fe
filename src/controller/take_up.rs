//! Puts a game on the board. The player's own try at it comes before a new one.

use super::stage::Stage;
use crate::error::Result;
use crate::game::Game;
use crate::saves::{GameId, Halt, Now, Origin, Save, Summary, daily};
use crate::state::Change;

/// Whether it starts as a daily game does that still counts.
pub fn is_current_daily(game: &Game, now: Now) -> bool {
    let is_near = daily::day_of(game.seed()).is_some_and(|day| now.is_near(day));
    is_near && game.has_dealt_start() && game.can_rank()
}

/// The stored games with this one's seed, and last the one on the board.
fn relatives(stage: &Stage, game: &Game) -> Result<Vec<Save>, Halt> {
    let mut saves = stage.library().with_seed(game.seed())?;
    saves.extend(stage.session().save().cloned());
    Ok(saves)
}

fn latest(saves: &[Save], fits: impl Fn(&Save) -> bool) -> Option<&Save> {
    saves
        .iter()
        .filter(|save| fits(save))
        .max_by_key(|save| (save.summary.kind.is_kept(), save.summary.time))
}

fn starts_like(save: &Save, game: &Game) -> bool {
    save.outline().is_ok_and(|stored| stored.start.starts_like(game))
}

/// The player's latest try at a daily game.
pub fn daily_try(stage: &Stage, game: &Game) -> Result<Option<Save>, Halt> {
    let is_try = |save: &Save| save.summary.origin == Origin::Fresh && starts_like(save, game);
    Ok(latest(&relatives(stage, game)?, is_try).cloned())
}

/// Goes back to that try, or starts the game.
pub fn daily(stage: &mut Stage, game: Game, now: Now) -> Result<Change, Halt> {
    match daily_try(stage, &game)? {
        Some(save) => Ok(stage.resume(&save)?),
        None => Ok(stage.start(game, Origin::Fresh, now)),
    }
}

/// A link to the puzzle on the board leaves the player's try alone.
pub fn puzzle(stage: &mut Stage, puzzle: Game, now: Now) -> Change {
    if stage.session().game().continues(&puzzle) {
        return stage.show_own_game();
    }
    stage.start(puzzle, Origin::Position, now)
}

/// The player's replay from another program joins the past games, and is shown.
pub fn imported(stage: &mut Stage, game: &Game, now: Now) -> Result<Change> {
    let id = GameId::from_text(&game.record());
    let save = Save::new(Summary::new(id, Origin::Replay, game, now.time), game);
    stage.library().keep(&save);
    stage.watch_stored(&save)
}

/// A start or a position from outside, with no moves.
pub fn position(stage: &mut Stage, game: Game, now: Now) -> Result<Change, Halt> {
    let saves = relatives(stage, &game)?;
    let rival = game.rival();
    let made_the_link =
        |save: &Save| rival.is_some_and(|rival| save.summary.has_shared(rival.score));
    if let Some(maker) = latest(&saves, |save| made_the_link(save) && starts_like(save, &game)) {
        return Ok(stage.resume(maker)?);
    }

    let origin =
        if is_current_daily(&game, now) { Origin::Fresh } else { Origin::of_foreign(&game) };
    let is_try = |save: &Save| [Origin::Fresh, origin].contains(&save.summary.origin);
    if let Some(earlier_try) = latest(&saves, |save| is_try(save) && starts_like(save, &game)) {
        let change = stage.resume(earlier_try)?;
        rival.inspect(|&rival| stage.session_mut().set_rival(rival));
        return Ok(change);
    }

    // A position from one's own game. If that has moved on, it is shown without being touched.
    let cursor_in = |save: &Save| save.open().ok()?.cursor_of(&game).filter(|_| rival.is_none());
    let is_position = origin == Origin::Position;
    let Some(source) = latest(&saves, |save| is_position && cursor_in(save).is_some()) else {
        return Ok(stage.start(game, origin, now));
    };
    stage.watch_stored(source)?;
    match cursor_in(source) {
        Some(cursor) if cursor != stage.shown().cursor() => Ok(stage.seek(cursor)),
        _ => Ok(stage.resume(source)?),
    }
}

pub fn can_play_on(replay: &Game) -> bool {
    !(replay.is_all_listed() && replay.is_over())
}

/// Makes the replay on screen the player's game. From where a stored game stands, it is that game.
/// From anywhere else it is a new one, as it always is from another program's, which stays as it came.
pub fn replay(stage: &mut Stage, fresh_seed: &str, now: Now) -> Result<Change, Halt> {
    let Some(mut game) = stage.replays().shown().cloned().filter(can_play_on) else {
        return Ok(Change::None);
    };
    if game.cursor() == 0 && is_current_daily(&game, now) {
        return daily(stage, game.restarted(), now);
    }
    let stands_here = |save: &Save| {
        save.outline().is_ok_and(|stored| {
            stored.start.starts_like(&game)
                && stored.moves == game.history()
                && stored.cursor == game.cursor()
        })
    };
    let source = stage.replays().source();
    let same_game = match source {
        _ if game.is_all_listed() => None,
        Some(source) => Some(source.clone()).filter(stands_here),
        None if stage.replays().shows_authors() => {
            stage.session().save().cloned().filter(stands_here)
        }
        None => latest(&relatives(stage, &game)?, stands_here).cloned(),
    };
    if let Some(save) = same_game {
        let change = stage.resume(&save)?;
        // A hint was shown in the replay.
        if game.is_assisted() && !game.is_over() {
            stage.session_mut().mark_assisted();
        }
        return Ok(change);
    }
    let is_ranked = source.is_some_and(|source| source.summary.origin.is_ranked());
    let autoplayed = source.map(|source| source.summary.autoplayed.clone()).unwrap_or_default();
    if game.is_all_listed() {
        game = game.reseeded(fresh_seed);
    }
    // Having seen what comes next counts as help.
    if game.can_redo() {
        game.mark_assisted();
    }
    let change = stage.start(game, if is_ranked { Origin::Branch } else { Origin::Replay }, now);
    stage.session_mut().inherit(autoplayed);
    Ok(change)
}
