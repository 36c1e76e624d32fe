//! How long a game has been played.

use crate::board::{MAX_RANK, Rank};
use crate::error::{Cause, Result};
use crate::format::envelope::{Reader, Writer};
use crate::game::MAX_EXACT;

/// 512.
pub const FIRST_SPLIT: Rank = 9;

/// Times are in milliseconds of play on a board of ours. It runs whether it is shown or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// It has run since the game's first move.
    pub is_whole: bool,
    pub time: u64,
    /// When each new top tile was made.
    pub splits: Vec<(Rank, u64)>,
}

impl Clock {
    pub(super) fn pass(&mut self, time: u64) {
        self.time = MAX_EXACT.min(self.time + time);
    }

    /// A tile that is undone and made again has a new split.
    pub(super) fn note_top(&mut self, before: Rank, top: Rank) {
        self.splits.retain(|&(rank, _)| rank <= before.min(top));
        if top > before && top >= FIRST_SPLIT {
            self.splits.push((top, self.time));
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.number(self.is_whole.into());
        out.number(self.time);
        out.number(self.splits.len() as u64);
        for &(rank, time) in &self.splits {
            out.number(rank.into());
            out.number(time);
        }
    }

    pub(super) fn read(body: &mut Reader) -> Result<Self, Cause> {
        Ok(Self {
            is_whole: body.one_of(&[false, true])?,
            time: body.number(MAX_EXACT)?,
            splits: body.list(|body| {
                Ok((body.number(MAX_RANK.into())? as Rank, body.number(MAX_EXACT)?))
            })?,
        })
    }
}
