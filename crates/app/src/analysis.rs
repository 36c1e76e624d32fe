//! The hint that stays on, and a position that is tried again and again.

use crate::replays::Suspended;
use game_2048::{Board, Game};

/// What a try must do. The coach sets it, so that the tally is of what its odds are of.
#[apply(from_js)]
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// One more such tile.
    Make {
        tile: u64,
    },
    Last {
        moves: u64,
    },
}

#[apply(to_js)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The player's own that are decided. One that was given up is a miss.
    pub tries: u64,
    pub made: u64,
    /// Whether the try on the board has made it, once that is decided.
    pub outcome: Option<bool>,
}

struct Trial {
    start: Board,
    aim: Aim,
    tally: Tally,
    /// Autoplay has moved in the try on the board, which is then not the player's.
    is_autoplayed: bool,
    /// The replay that the position is from.
    source: Option<Suspended>,
}

impl Trial {
    fn decide(&mut self, has_made: bool) {
        if self.tally.outcome.is_none() {
            let Tally { tries, made, .. } = self.tally;
            self.tally = Tally {
                tries: tries + u64::from(!self.is_autoplayed),
                made: made + u64::from(has_made && !self.is_autoplayed),
                outcome: Some(has_made),
            };
        }
    }
}

#[derive(Default)]
pub struct Analysis {
    pub keeps_hint: bool,
    trial: Option<Trial>,
}

impl Analysis {
    pub fn tally(&self) -> Option<Tally> {
        self.trial.as_ref().map(|trial| trial.tally)
    }

    pub fn begin_trial(&mut self, start: Board, aim: Aim, source: Option<Suspended>) {
        let source = source.or_else(|| self.trial.take()?.source);
        self.trial =
            Some(Trial { start, aim, tally: Tally::default(), is_autoplayed: false, source });
    }

    /// Ends the hints if they are on, and else the tally. Then it gives the replay to return to.
    pub fn stop(&mut self) -> Option<Suspended> {
        if std::mem::take(&mut self.keeps_hint) { None } else { self.trial.take()?.source }
    }

    /// Leaves the try on the board, and gives the position for the next.
    pub fn next_try(&mut self, game: &Game) -> Option<Board> {
        let trial = self.trial.as_mut()?;
        if !game.history().is_empty() {
            trial.decide(false);
        }
        (trial.tally.outcome, trial.is_autoplayed) = (None, false);
        Some(trial.start)
    }

    pub fn note_autoplay(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.is_autoplayed = true;
        }
    }

    /// The first outcome of a try stands, whatever is undone.
    pub fn follow(&mut self, game: &Game) {
        let Some(trial) = &mut self.trial else { return };
        let has_made = match trial.aim {
            Aim::Make { tile } => {
                let large =
                    |board: &Board| board.values().filter(|&other| other >= tile).sum::<u64>();
                large(game.board()) > large(&trial.start)
            }
            Aim::Last { moves } => game.moves() >= moves,
        };
        if has_made || game.is_over() {
            trial.decide(has_made);
        }
    }
}
