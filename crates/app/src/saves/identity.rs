//! Which game a save is of, how far along it is, and where it came from.

use game_2048::format::envelope::{Reader, Writer};
use game_2048::hash;
use game_2048::{Cause, Result};
use game_2048::{Game, MAX_EXACT};
use std::fmt;

/// Drawn when a game starts. It stays with the game through tabs, export and import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    pub const MAX: u64 = (1 << 52) - 1;

    pub fn from_random(bits: u64) -> Self {
        Self(bits & Self::MAX)
    }

    /// For what was stored without one. Every browser gives it the same.
    pub fn from_text(text: &str) -> Self {
        Self::from_random(hash(text))
    }
}

/// Of one length, so that the database sorts them as numbers.
impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:013x}", self.0)
    }
}

/// How far along a game is: who has moved in it, in order, and how often.
///
/// Unlike the moves themselves, this only grows, even with an undo. So it tells for certain whether
/// one save is the other played on, or the two have parted and are two games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Version {
    /// For a game from before identities, the checksum of the moves that it had then.
    old_moves: Option<u32>,
    sittings: Vec<Sitting>,
}

/// The moves, undos and redos that one board made in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sitting {
    tag: u32,
    changes: u64,
}

impl Version {
    pub fn of_old_save(checksum: u32) -> Self {
        Self { old_moves: Some(checksum), sittings: Vec::new() }
    }

    /// Whether it is just as a release without identities left it.
    pub fn is_old(&self) -> bool {
        self.old_moves.is_some() && self.sittings.is_empty()
    }

    /// `tag` is random, so that two boards which go on from one save can be told apart.
    pub fn begin_sitting(&mut self, tag: u32) {
        self.sittings.push(Sitting { tag, changes: 0 });
    }

    pub fn count_change(&mut self) {
        if let Some(sitting) = self.sittings.last_mut() {
            sitting.changes = MAX_EXACT.min(sitting.changes + 1);
        }
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.old_moves == earlier.old_moves
            && earlier.sittings.split_last().is_none_or(|(last, before)| {
                let ours = self.sittings.strip_prefix(before).and_then(<[_]>::first);
                ours.is_some_and(|ours| ours.tag == last.tag && ours.changes >= last.changes)
            })
    }

    pub fn write(&self, out: &mut Writer) {
        out.optional(self.old_moves.map(u64::from));
        out.number(self.sittings.len() as u64);
        for sitting in &self.sittings {
            out.number(sitting.tag.into());
            out.number(sitting.changes);
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self, Cause> {
        let old_moves = body.optional(u32::MAX.into())?.map(|checksum| checksum as u32);
        let sittings = body.list(|body| {
            Ok(Sitting {
                tag: body.number(u32::MAX.into())? as u32,
                changes: body.number(MAX_EXACT)?,
            })
        })?;
        Ok(Self { old_moves, sittings })
    }
}

/// Where a game came from. It is decided when the game starts. Saves store these numbers.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Two tiles that were dealt here: by New game, Daily or an author's seed.
    #[default]
    Fresh = 0,
    /// Two tiles that a friend was dealt.
    Challenge = 1,
    /// A board that was typed, linked to or set by an author.
    Position = 2,
    /// Played on from the middle of one of the player's games that could set a best score.
    Branch = 3,
    /// Played on from any other replay.
    Replay = 4,
    /// A try at a position that was set for analysis.
    Trial = 5,
}

impl Origin {
    pub const ALL: [Self; 6] =
        [Self::Fresh, Self::Challenge, Self::Position, Self::Branch, Self::Replay, Self::Trial];

    /// Of a game from a link, a script or Import.
    pub fn of_foreign(game: &Game) -> Self {
        if !game.history().is_empty() {
            Self::Replay
        } else if game.has_dealt_start() && game.can_rank() {
            Self::Challenge
        } else {
            Self::Position
        }
    }

    /// Of a game that is played on from the middle of one with this origin.
    pub fn of_branch(self) -> Self {
        if self.is_ranked() { Self::Branch } else { Self::Replay }
    }

    /// Whether the game may set a best score.
    pub fn is_ranked(self) -> bool {
        match self {
            Self::Fresh | Self::Branch => true,
            Self::Challenge | Self::Position | Self::Replay | Self::Trial => false,
        }
    }

    /// Whether the game belongs in the statistics: the player made all of it, from two tiles.
    pub fn counts(self) -> bool {
        match self {
            Self::Fresh | Self::Challenge => true,
            Self::Position | Self::Branch | Self::Replay | Self::Trial => false,
        }
    }
}
