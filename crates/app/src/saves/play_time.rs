//! How long a game has been played.

use game_2048::MAX_EXACT;
use game_2048::format::envelope::{Reader, Writer};
use game_2048::{Cause, Result};
use game_2048::{MAX_RANK, Rank};

/// 512.
pub const FIRST_SPLIT: Rank = 9;

/// Times are in milliseconds of play on a board of ours. It runs whether it is shown or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayTime {
    /// It has run since the game's first move.
    pub is_whole: bool,
    pub time: u64,
    /// When each new top tile was made.
    pub splits: Vec<(Rank, u64)>,
}

impl PlayTime {
    pub fn pass(&mut self, time: u64) {
        self.time = MAX_EXACT.min(self.time + time);
    }

    /// A tile that is undone and made again has a new split.
    pub fn note_top(&mut self, before: Rank, top: Rank) {
        self.splits.retain(|&(rank, _)| rank <= before.min(top));
        if top > before && top >= FIRST_SPLIT {
            self.splits.push((top, self.time));
        }
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.is_whole.into());
        out.number(self.time);
        out.number(self.splits.len() as u64);
        for &(rank, time) in &self.splits {
            out.number(rank.into());
            out.number(time);
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self, Cause> {
        Ok(Self {
            is_whole: body.one_of(&[false, true])?,
            time: body.number(MAX_EXACT)?,
            splits: body.list(|body| {
                Ok((body.number(MAX_RANK.into())? as Rank, body.number(MAX_EXACT)?))
            })?,
        })
    }
}
