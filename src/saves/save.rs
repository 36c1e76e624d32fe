//! A stored game: a summary, so that a list needs no replaying, and then the game's record.

use crate::board::{MAX_RANK, Rank};
use crate::error::{Cause, Result};
use crate::format::envelope::{Reader, Writer};
use crate::format::record::{self, Outline};
use crate::game::{Game, MAX_EXACT};

pub const NAME: &[u8] = b"s48v";
/// The last moment that a JS `Date` can show.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WinPrompt {
    #[default]
    NotYet = 0,
    Showing = 1,
    Closed = 2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// When the game was last played, in milliseconds since 1970.
    pub time: u64,
    /// The CRC of the save that the writing tab last took from the store.
    pub base: u32,
    /// Whether the game may set a best score.
    pub ranked: bool,
    pub assisted: bool,
    pub over: bool,
    /// A fresh board with no move, or a puzzle. Neither is kept once it leaves its board.
    pub untouched: bool,
    /// It came from a link or an import, and no move has been made in it here.
    pub outside: bool,
    pub win_prompt: WinPrompt,
    pub size: usize,
    pub top: Rank,
    pub score: u64,
}

impl Summary {
    pub fn write(&self, game: &Game) -> String {
        let mut out = Writer::default();
        let flags = [self.ranked, self.assisted, self.over, self.untouched, self.outside];
        let flags = flags.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag));
        out.number(flags);
        out.number(self.win_prompt as u64);
        out.number(self.size as u64);
        out.number(self.top.into());
        out.number(self.score);
        out.number(self.time);
        out.number(self.base.into());
        out.seal(NAME, flags) + &game.record()
    }

    /// The summary of a save, and its record, which is not checked yet.
    pub fn read(save: &str) -> Result<(Self, &[u8]), Cause> {
        let (mut body, record) = Reader::open(NAME, save.as_bytes())?;
        let flags = body.number(31)?;
        let summary = Self {
            ranked: flags & 1 != 0,
            assisted: flags & 2 != 0,
            over: flags & 4 != 0,
            untouched: flags & 8 != 0,
            outside: flags & 16 != 0,
            win_prompt: match body.number(2)? {
                0 => WinPrompt::NotYet,
                1 => WinPrompt::Showing,
                _ => WinPrompt::Closed,
            },
            size: body.number(8)? as usize,
            top: body.number(MAX_RANK.into())? as Rank,
            score: body.number(MAX_EXACT)?,
            time: body.number(LATEST_TIME)?,
            base: body.number(u32::MAX.into())? as u32,
        };
        body.finish()?;
        Ok((summary, record))
    }

    /// A save whose checksums both hold. Much quicker than `open`.
    pub fn check(save: &str) -> Result<(Self, Outline), Cause> {
        let (summary, record) = Self::read(save)?;
        match record::read(record)? {
            (outline, []) => Ok((summary, outline)),
            _ => Err(Cause::Damaged),
        }
    }

    pub fn open(save: &str) -> Result<(Self, Game), Cause> {
        let (summary, outline) = Self::check(save)?;
        Ok((summary, outline.play()?))
    }
}
