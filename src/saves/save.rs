//! A stored game: a summary, so that a list needs no replaying, and then the game's record.

use super::win_prompt::WinPrompt;
use crate::board::{MAX_RANK, Rank};
use crate::error::{Cause, Result};
use crate::format::envelope::{Reader, Writer};
use crate::format::record::{self, Outline};
use crate::game::{Game, MAX_EXACT};

const NAME: &str = "s48v";
/// The last moment that a JS `Date` can show.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

const RANKED: u64 = 1;
const ASSISTED: u64 = 2;
const OVER: u64 = 4;
/// With `RANKED` this is a fresh board, and without it a puzzle.
const NOT_KEPT: u64 = 8;
const OUTSIDE: u64 = 16;
const ALL_FLAGS: u64 = 31;

/// What a save holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Game,
    /// Two opening tiles, and no move.
    FreshBoard,
    Puzzle,
}

impl Kind {
    pub(super) fn of(game: &Game, ranked: bool) -> Self {
        if game.rules().is_puzzle() {
            Self::Puzzle
        } else if ranked && game.history().is_empty() {
            Self::FreshBoard
        } else {
            Self::Game
        }
    }

    /// Whether it joins the past games when it leaves its board.
    pub fn is_kept(self) -> bool {
        match self {
            Self::Game => true,
            Self::FreshBoard | Self::Puzzle => false,
        }
    }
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
    pub kind: Kind,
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
        let flag = |flag, on| if on { flag } else { 0 };
        let flags = flag(RANKED, self.ranked)
            | flag(ASSISTED, self.assisted)
            | flag(OVER, self.over)
            | flag(NOT_KEPT, !self.kind.is_kept())
            | flag(OUTSIDE, self.outside);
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
        let flags = body.number(ALL_FLAGS)?;
        let has = |flag| flags & flag != 0;
        let summary = Self {
            ranked: has(RANKED),
            assisted: has(ASSISTED),
            over: has(OVER),
            kind: match (has(NOT_KEPT), has(RANKED)) {
                (false, _) => Kind::Game,
                (true, true) => Kind::FreshBoard,
                (true, false) => Kind::Puzzle,
            },
            outside: has(OUTSIDE),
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
