//! Which of a game's moves autoplay made, so that a review does not blame the player for them.

use game_2048::MAX_EXACT;
use game_2048::format::envelope::{Reader, Writer};
use game_2048::{Cause, Result};
use std::ops::Range;

/// Runs of moves, in order. A move's index is the game's count of moves before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Autoplayed(Vec<Range<u64>>);

impl Autoplayed {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, index: u64) -> bool {
        let run = self.0.get(self.0.partition_point(|run| run.end <= index));
        run.is_some_and(|run| run.contains(&index))
    }

    /// The move with this index is new, so those from there on are gone.
    pub fn note_move(&mut self, index: u64, by_autoplay: bool) {
        self.0.retain_mut(|run| {
            run.end = run.end.min(index);
            run.start < run.end
        });
        match self.0.last_mut() {
            _ if !by_autoplay || index >= MAX_EXACT => {}
            Some(run) if run.end == index => run.end += 1,
            _ => self.0.push(index..index + 1),
        }
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u64);
        for run in &self.0 {
            out.number(run.start);
            out.number(run.end);
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self, Cause> {
        body.list(|body| Ok(body.number(MAX_EXACT)?..body.number(MAX_EXACT)?)).map(Self)
    }
}
