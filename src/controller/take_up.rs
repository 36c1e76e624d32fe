//! Puts a game on the board. Whatever the player already has of it comes before a new copy.

use super::stage::Stage;
use crate::error::Result;
use crate::game::{Game, Options};
use crate::saves::daily;
use crate::state::Change;

/// Today's daily game before its first move, if `game` is a try at it.
pub fn todays_start(game: &Game, now: u64) -> Option<Game> {
    let options = Options { seed: daily::seed(now), goal: Some(game.goal()) };
    Game::new(game.board().size(), &options).ok().filter(|today| today.starts_like(game))
}

/// Goes back to the player's latest try at the game, or starts it.
pub fn daily(stage: &mut Stage, game: Game, now: u64) -> Result<Change> {
    match stage
        .library()
        .latest(|summary, stored| summary.ranked && stored.start.starts_like(&game))
    {
        Some(item) => stage.resume(&item),
        None => stage.start(game, true, now),
    }
}

/// A link to the puzzle on the board leaves the player's try alone.
pub fn puzzle(stage: &mut Stage, puzzle: Game, now: u64) -> Result<Change> {
    if stage.session().game().continues(&puzzle) {
        return Ok(stage.show_own_game());
    }
    stage.start(puzzle, false, now)
}

/// A start or a position from outside, with no moves.
pub fn position(stage: &mut Stage, game: Game, now: u64) -> Result<Change> {
    if todays_start(&game, now).is_some() {
        return daily_challenge(stage, game, now);
    }
    let earlier_try = stage.library().latest(|_, stored| {
        stored.start.starts_like(&game) && stored.start.rival() == game.rival()
    });
    if let Some(item) = earlier_try {
        return stage.resume(&item);
    }
    let source = stage.library().latest(|_, stored| {
        game.rival().is_none()
            && stored.start.seed() == game.seed()
            && stored.play().is_ok_and(|own| own.cursor_of(&game).is_some())
    });
    let Some(item) = source else { return stage.start(game, false, now) };
    // A position from one's own game. If that has moved on, it is shown without being touched.
    stage.watch_stored(&item)?;
    match stage.shown().cursor_of(&game) {
        Some(cursor) if cursor != stage.shown().cursor() => Ok(stage.seek(cursor)),
        _ => stage.resume(&item),
    }
}

fn daily_challenge(stage: &mut Stage, game: Game, now: u64) -> Result<Change> {
    let rival = game.rival();
    let change = daily(stage, game, now)?;
    let own = stage.session().game();
    let known = own.rival().map_or(0, |known| known.score);
    // The player's own link has their score, or a lower one that must not hide a friend's.
    if let Some(rival) = rival
        && rival.score != own.score()
        && rival.score > own.score().min(known)
    {
        stage.session_mut().set_rival(rival);
    }
    Ok(change)
}

/// Makes the replay on screen the player's game.
pub fn replay(stage: &mut Stage, now: u64) -> Result<Change> {
    let Some(mut game) = stage.replays().shown().cloned() else { return Ok(Change::None) };
    if let Some(today) = todays_start(&game, now).filter(|_| game.cursor() == 0) {
        return daily(stage, today, now);
    }
    let twin = |ranked: bool| {
        stage.library().latest(|summary, stored| {
            summary.ranked == ranked
                && stored.holds(&game, game.history())
                && (stored.moves.len(), stored.cursor) == (game.history().len(), game.cursor())
        })
    };
    if let Some(item) = twin(true).or_else(|| twin(false)) {
        return stage.resume(&item);
    }
    // Having seen what comes next counts as help.
    if game.can_redo() {
        game.mark_assisted();
    }
    stage.start(game, stage.is_ranked(), now)
}
