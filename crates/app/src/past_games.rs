//! The list of stored games, and deleting from it.

use crate::games::Games;
use crate::saves::{Answer, Kind, Library, Origin, Save, Summary, daily};
use crate::statistics::Statistics;
use crate::update::{Effect, PastGame};
use game_2048::{SIZES, face_value};

/// `answer` has the summaries.
pub fn list(games: &Games, answer: &Answer) -> Effect {
    let stored = games.library().summaries(answer);
    Effect::ShowPastGames {
        games: stored.iter().map(|game| describe(game, games)).collect(),
        is_partial: answer.is_partial,
    }
}

pub fn statistics(games: &Games, answer: &Answer) -> Effect {
    let stored = games.library().summaries(answer);
    let sizes: Vec<_> = SIZES.filter_map(|size| Statistics::of(&stored, size)).collect();
    let shown = sizes.iter().position(|figures| figures.size == games.shown().board().size());
    Effect::ShowStatistics { sizes, shown: shown.unwrap_or_default() }
}

/// The cells of the games in some rows of the list. One that cannot be opened has none.
pub fn boards(library: &Library, rows: &[Summary], answer: &Answer) -> Vec<Vec<u64>> {
    let cells = |save: Option<Save>| Some(save?.open().ok()?.board().values().collect());
    let saves = library.unsynced().latest(answer, rows);
    saves.into_iter().map(|save| cells(save).unwrap_or_default()).collect()
}

fn describe(game: &Summary, games: &Games) -> PastGame {
    PastGame {
        key: game.write(),
        readable: game.kind != Kind::Unreadable,
        current: games.slots.holds(game),
        is_own: game.is_same_game(games.own().summary()),
        is_shown: games.summary().is_some_and(|shown| game.is_same_game(shown)),
        origin: game.origin,
        time: game.time,
        size: game.size,
        score: game.score,
        top: face_value(game.top),
        over: game.over,
        assisted: game.assisted,
        strict: game.strict,
        duration: game.clock.as_ref().filter(|clock| clock.is_whole).map(|clock| clock.time),
        opens_as_replay: game.over || (game.origin == Origin::Replay && !game.is_played),
        daily: game.day.filter(|_| game.origin == Origin::Fresh).map(daily::date),
        challenge: game.has_rival,
    }
}

/// What can still be restored, each with the row that the player deleted.
#[derive(Default)]
pub struct DeletedGames(Vec<(Summary, Save)>);

impl DeletedGames {
    /// `false` for a game on the board, which stays. Another tab may have put it there since the
    /// list was made.
    pub fn delete(&mut self, games: &mut Games, row: Summary, save: Save) -> bool {
        if games.slots.holds(&save.summary) {
            return false;
        }
        games.library().delete(&save);
        games.slots.last_game.withdraw(&save.summary);
        self.0.push((row, save));
        true
    }

    pub fn restore(&mut self, library: &Library, row: &Summary) {
        for (_, save) in self.0.extract_if(.., |(chosen, _)| chosen == row) {
            library.keep(&save);
        }
    }
}
