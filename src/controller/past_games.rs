//! The list of stored games, and what adds to it and takes from it.

use super::stage::Stage;
use super::statistics::Statistics;
use super::update::{Effect, PastGame};
use crate::board::face_value;
use crate::saves::{Halt, Import, Kind, Library, Now, Origin, Save, Summary, daily};

pub fn list(stage: &Stage) -> Result<Effect, Halt> {
    let library = stage.library();
    let current = stage.session().summary();
    let (stored, size) = (library.summaries()?, stage.shown().board().size());
    Ok(Effect::ShowPastGames {
        games: stored.iter().map(|game| describe(game, current)).collect(),
        statistics: Statistics::of(&stored, size, library.best(size, false)),
        is_partial: library.is_partial(),
    })
}

/// The cells of the games in some rows of the list. One that cannot be opened has none.
pub fn boards(library: &Library, keys: &[String]) -> Result<Vec<Vec<u64>>, Halt> {
    let cells = |save: Option<Save>| Some(save?.open().ok()?.board().values().collect());
    Ok(library.each_named(keys)?.into_iter().map(|save| cells(save).unwrap_or_default()).collect())
}

fn describe(game: &Summary, current: &Summary) -> PastGame {
    PastGame {
        key: game.write(),
        readable: game.kind != Kind::Unreadable,
        current: game.is_same_game(current),
        origin: game.origin,
        time: game.time,
        size: game.size,
        score: game.score,
        top: face_value(game.top),
        over: game.over,
        assisted: game.assisted,
        strict: game.strict,
        opens_as_replay: game.over || (game.origin == Origin::Replay && !game.is_played),
        daily: game.day.filter(|_| game.origin == Origin::Fresh).map(daily::date),
        challenge: game.has_rival,
    }
}

#[derive(Default)]
pub struct PastGames {
    /// What can still be restored, each with the key that the player deleted.
    deleted: Vec<(String, Save)>,
    import: Option<Import>,
}

impl PastGames {
    /// The game on the board stays. Another tab may have put it there since the list was made,
    /// and then the list is shown anew.
    pub fn delete(&mut self, stage: &mut Stage, key: &str) -> Result<Option<Effect>, Halt> {
        let save = stage.library().named(key)?;
        if save.summary.is_same_game(stage.session().summary()) {
            return list(stage).map(Some);
        }
        stage.library().delete(&save);
        stage.session_mut().withdraw_way_back_to(&save.summary);
        self.deleted.push((key.into(), save));
        Ok(None)
    }

    pub fn restore(&mut self, library: &Library, key: &str) {
        for (_, save) in self.deleted.extract_if(.., |(chosen, _)| chosen == key) {
            library.keep(&save);
        }
    }

    pub fn begin_import(&mut self, import: Import) -> Effect {
        self.import = Some(import);
        Effect::Importing { percent: None }
    }

    /// Takes in the next batch, and after the last shows the list.
    pub fn import_more(&mut self, stage: &Stage, now: Now) -> Result<Vec<Effect>, Halt> {
        let Some(import) = &mut self.import else { return Ok(Vec::new()) };
        if import.advance(stage.library(), now)? {
            return Ok(vec![Effect::Importing { percent: Some(import.percent()) }]);
        }
        let list = list(stage)?;
        // It may have brought a later version of the game on the board.
        let effects = vec![
            list,
            Effect::Imported { report: import.report(stage.library()) },
            Effect::Recover,
        ];
        self.import = None;
        Ok(effects)
    }
}
