//! What a save says in front of its record: all that a list shows, so that it needs no replaying.

use super::autoplayed::Autoplayed;
use super::daily;
use super::identity::{GameId, Origin, Version};
use super::play_time::PlayTime;
use super::win_prompt::WinPrompt;
use game_2048::format::SAVE_NAME;
use game_2048::format::envelope::{Reader, Writer, crc32};
use game_2048::{Cause, Result};
use game_2048::{Game, MAX_EXACT};
use game_2048::{MAX_RANK, Rank};

pub const FORMAT: u8 = 3;
/// The last moment that a JS `Date` can show.
pub const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// A shorter try at a position is practice, and no past game.
const LONG_TRY: usize = 200;

const PLAYED: u64 = 1;
const ASSISTED: u64 = 2;
const OVER: u64 = 4;
const WON: u64 = 8;
const HAS_RIVAL: u64 = 16;
const AUTOPLAYED: u64 = 32;
const TIMED: u64 = 64;
const STRICT: u64 = 128;
const ALL_FLAGS: u64 = 255;

/// What a save holds. Saves store these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Game = 0,
    /// Two opening tiles, with no move and no score to beat; or a short try at a position.
    FreshBoard = 1,
    Puzzle = 2,
    /// Damaged, or from a newer version. It is kept in case it can be read one day.
    Unreadable = 3,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Game, Self::FreshBoard, Self::Puzzle, Self::Unreadable];

    /// Whether it belongs among the past games.
    pub fn is_kept(self) -> bool {
        match self {
            Self::Game | Self::Unreadable => true,
            Self::FreshBoard | Self::Puzzle => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub version: Version,
    pub origin: Origin,
    /// When the game was last played, in milliseconds since 1970.
    pub time: u64,
    /// Grows with each write to a slot, and is never below `time`.
    pub stamp: u64,
    /// The player has moved in it.
    pub is_played: bool,
    pub win_prompt: WinPrompt,
    /// The scores that its challenge links have carried, by which they are known as the player's own.
    pub shared: Vec<u64>,
    pub autoplayed: Autoplayed,
    /// From the first move that is made here.
    pub clock: Option<PlayTime>,
    /// Every move was made under strict play.
    pub strict: bool,

    // The rest follows from the game.
    pub kind: Kind,
    pub assisted: bool,
    pub over: bool,
    pub won: bool,
    pub has_rival: bool,
    pub size: usize,
    pub top: Rank,
    pub score: u64,
    pub seed_tag: u32,
    /// The day whose daily game it is.
    pub day: Option<u64>,
}

pub fn seed_tag(seed: &str) -> u32 {
    crc32(seed.as_bytes())
}

impl Summary {
    pub fn new(id: GameId, origin: Origin, game: &Game, time: u64) -> Self {
        let (time, win_prompt) = (time.min(LATEST_TIME), WinPrompt::at_start(game));
        let mut summary = Self { id, origin, time, win_prompt, ..Self::default() };
        summary.describe(game);
        summary
    }

    /// Renews what follows from the game.
    pub fn describe(&mut self, game: &Game) {
        let is_bare = match self.origin {
            Origin::Fresh => game.history().is_empty() && game.rival().is_none(),
            Origin::Trial => game.history().len() < LONG_TRY,
            _ => false,
        };
        self.kind = match (game.is_puzzle(), is_bare) {
            (true, _) => Kind::Puzzle,
            (false, true) => Kind::FreshBoard,
            (false, false) => Kind::Game,
        };
        self.assisted = game.is_assisted();
        self.strict &= !self.assisted;
        self.over = game.is_over();
        self.won = game.is_won();
        self.has_rival = game.rival().is_some();
        self.size = game.board().size();
        self.top = game.board().top_rank();
        self.score = game.score();
        self.seed_tag = seed_tag(game.seed());
        self.day = daily::day_of(game.seed());
    }

    /// Whether it belongs in the player's statistics.
    pub fn counts(&self) -> bool {
        self.kind == Kind::Game && self.origin.counts() && self.is_played
    }

    /// Whether a challenge link with this score may be its own. Earlier releases kept no note.
    pub fn has_shared(&self, score: u64) -> bool {
        self.shared.contains(&score) || (self.version.is_old() && self.score == score)
    }

    /// Whether this is `earlier`'s game, at that point or played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.version.continues(&earlier.version)
    }

    /// Whether both are one game, at whatever points.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.continues(other) || other.continues(self)
    }

    /// Whether `other` holds nothing that is worth keeping beside this.
    pub fn replaces(&self, other: &Self) -> bool {
        self.continues(other) && (self.version != other.version || self.stamp >= other.stamp)
    }

    pub fn write(&self) -> String {
        let flag = |flag, on| if on { flag } else { 0 };
        let mut out = Writer::default();
        out.number(
            flag(PLAYED, self.is_played)
                | flag(ASSISTED, self.assisted)
                | flag(OVER, self.over)
                | flag(WON, self.won)
                | flag(HAS_RIVAL, self.has_rival)
                | flag(AUTOPLAYED, !self.autoplayed.is_empty())
                | flag(TIMED, self.clock.is_some())
                | flag(STRICT, self.strict),
        );
        out.number(self.id.0);
        self.version.write(&mut out);
        out.number(self.origin as u64);
        out.number(self.kind as u64);
        out.number(self.win_prompt as u64);
        out.number(self.time);
        out.number(self.stamp);
        out.number(self.size as u64);
        out.number(self.top.into());
        out.number(self.score);
        out.number(self.seed_tag.into());
        out.optional(self.day);
        out.number(self.shared.len() as u64);
        self.shared.iter().for_each(|&score| out.number(score));
        if !self.autoplayed.is_empty() {
            self.autoplayed.write(&mut out);
        }
        self.clock.iter().for_each(|clock| clock.write(&mut out));
        out.seal(SAVE_NAME, FORMAT)
    }

    /// Reads what `write` gives.
    pub fn parse(text: &str) -> Result<Self, Cause> {
        match Reader::open(SAVE_NAME, FORMAT, text.as_bytes())? {
            (FORMAT, body, []) => Self::read(body),
            _ => Err(Cause::Damaged),
        }
    }

    pub fn read(mut body: Reader) -> Result<Self, Cause> {
        let flags = body.number(ALL_FLAGS)?;
        let has = |flag| flags & flag != 0;
        let summary = Self {
            is_played: has(PLAYED),
            assisted: has(ASSISTED),
            over: has(OVER),
            won: has(WON),
            has_rival: has(HAS_RIVAL),
            id: GameId(body.number(GameId::MAX)?),
            version: Version::read(&mut body)?,
            origin: body.one_of(&Origin::ALL)?,
            kind: body.one_of(&Kind::ALL)?,
            win_prompt: body.one_of(&WinPrompt::ALL)?,
            time: body.number(LATEST_TIME)?,
            stamp: body.number(MAX_EXACT)?,
            size: body.number(8)? as usize,
            top: body.number(MAX_RANK.into())? as Rank,
            score: body.number(MAX_EXACT)?,
            seed_tag: body.number(u32::MAX.into())? as u32,
            day: body.optional(u32::MAX.into())?,
            shared: body.list(|body| body.number(MAX_EXACT))?,
            autoplayed: match has(AUTOPLAYED) {
                true => Autoplayed::read(&mut body)?,
                false => Autoplayed::default(),
            },
            clock: has(TIMED).then(|| PlayTime::read(&mut body)).transpose()?,
            strict: has(STRICT),
        };
        body.finish()?;
        Ok(summary)
    }
}
