//! A game as URL-safe text. Kept for ever: see `docs/formats.md`.

use crate::board::{Board, Direction, MAX_RANK, face_value};
use crate::error::{Cause, Result};
use crate::format::envelope::{Reader, Writer, crc32};
use crate::game::{Game, MAX_EXACT, MAX_HISTORY, MAX_LISTED, Rival, Snapshot};
use crate::options::Options;
use crate::rules::{MOST_PUZZLE_MOVES, Rules};
use crate::spawn::{Listed, Spawn};

pub(crate) const NAME: &str = "g48v";
const MOVES_PER_SYMBOL: usize = 3;

const ASSISTED: u64 = 1;
const HAS_SNAPSHOT: u64 = 2;
const HAS_SCORE_TO_BEAT: u64 = 4;
const HAS_BOARD_TAG: u64 = 8;
const RIVAL_ASSISTED: u64 = 16;
const IS_PUZZLE: u64 = 32;
const HAS_LISTED_TILES: u64 = 64;
const HAS_TIMES: u64 = 128;
/// All the flags of each version. A version only adds flags.
const VERSIONS: [u64; 3] = [15, 63, 255];

/// How much of a game a link carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    /// The same start, with this game's score to beat.
    Start,
    /// The board and score as they are now, with no history.
    Position,
    /// Every move.
    Replay,
}

/// Stands for a board's name in the links that it makes.
pub fn board_tag(name: &str) -> u64 {
    u64::from(crc32(name.as_bytes()) >> 12) + 1
}

impl Game {
    /// Text that rebuilds this game, history included.
    #[must_use]
    pub fn record(&self) -> String {
        self.share(Share::Replay, None)
    }

    /// The data of a share link. `board_name` lets a page with several boards pick the right one.
    #[must_use]
    pub fn share(&self, share: Share, board_name: Option<&str>) -> String {
        let own_result = (self.can_rank() && self.score() > 0)
            .then(|| Rival { score: self.score(), assisted: self.is_assisted() });
        let (start, history, cursor, rival) = match share {
            Share::Start => (self.start(), &[][..], 0, own_result),
            Share::Position => (self.now(), &[][..], 0, None),
            Share::Replay => (self.start(), self.history(), self.cursor(), self.rival()),
        };
        let listed = &self.listed()[..self.listed().len().min(history.len())];
        let has_times = listed.iter().any(|listed| listed.time.is_some());
        let size = start.board.size();
        let has_snapshot = !start.is_opening_of(self.seed());
        let flag = |flag, on| if on { flag } else { 0 };

        let flags = flag(ASSISTED, self.is_assisted() && share != Share::Start)
            | flag(HAS_SNAPSHOT, has_snapshot)
            | flag(HAS_SCORE_TO_BEAT, rival.is_some())
            | flag(HAS_BOARD_TAG, board_name.is_some())
            | flag(RIVAL_ASSISTED, rival.is_some_and(|rival| rival.assisted))
            | flag(IS_PUZZLE, self.is_puzzle())
            | flag(HAS_LISTED_TILES, !listed.is_empty())
            | flag(HAS_TIMES, has_times);

        let mut out = Writer::default();
        out.number(flags);
        out.number(size as u64);
        out.number(self.goal().trailing_zeros().into());
        out.text(self.seed());
        if has_snapshot {
            start.board.ranks().iter().for_each(|&rank| out.symbol(rank));
            out.number(start.score);
            out.number(start.moves);
        }
        if let Some(rival) = rival {
            out.number(rival.score);
        }
        if let Some(name) = board_name {
            out.number(board_tag(name));
        }
        if let Some(last_move) = self.rules().last_move() {
            out.number(last_move);
        }
        out.number(history.len() as u64);
        out.number((history.len() - cursor) as u64);
        let (whole, rest) = history.as_chunks::<MOVES_PER_SYMBOL>();
        for &[first, second, third] in whole {
            out.symbol(first as u8 | (second as u8) << 2 | (third as u8) << 4);
        }
        if !rest.is_empty() {
            out.symbol(rest.iter().rfold(0, |symbol, &direction| symbol << 2 | direction as u8));
        }
        if !listed.is_empty() {
            write_listed(&mut out, listed, has_times);
        }
        // The earliest version that will do, so that earlier releases open all that they can.
        out.seal(NAME, 1 + VERSIONS.partition_point(|&known| known < flags) as u8)
    }
}

fn write_listed(out: &mut Writer, listed: &[Listed], has_times: bool) {
    out.number(listed.len() as u64);
    for Listed { tile, time } in listed {
        out.number(2 * tile.index as u64 + u64::from(tile.rank - 1));
        if has_times {
            out.optional(time.map(u64::from));
        }
    }
}

/// A record that was read, and whose moves have not been played yet.
pub struct Record {
    /// The game before its first move.
    pub start: Game,
    /// Undone ones included.
    pub moves: Vec<Direction>,
    listed: Vec<Listed>,
    /// How many of them are played.
    pub cursor: usize,
    /// In a link, the [`board_tag`] of the board that made it.
    pub board_tag: Option<u64>,
}

impl Record {
    /// A move that cannot be made is damage.
    pub fn play(&self) -> Result<Game, Cause> {
        let mut game = self.start.clone();
        for (at, &direction) in self.moves.iter().enumerate() {
            let has_moved = match self.listed.get(at) {
                Some(&listed) => game.play_listed(direction, listed),
                None => game.play(direction),
            };
            if !has_moved {
                return Err(Cause::Damaged);
            }
        }
        game.seek(self.cursor);
        Ok(game)
    }
}

/// The record that `text` starts with, and the text after it.
pub fn read(text: &[u8]) -> Result<(Record, &[u8]), Cause> {
    let (_, mut body, rest) = Reader::open(NAME, VERSIONS.len() as u8, text)?;
    let flags = body.number(VERSIONS[VERSIONS.len() - 1])?;
    let blank = Board::empty(body.number(8)? as usize).map_err(|_| Cause::Damaged)?;
    let goal = face_value(body.number(MAX_RANK.into())? as u8);
    let options = Options { seed: body.text()?, goal: Some(goal) };
    let start = match flags & HAS_SNAPSHOT {
        0 => Snapshot::opening(blank, &options.seed),
        _ => read_snapshot(&mut body, blank)?,
    };
    let mut game = Game::starting_at(start, &options).map_err(|_| Cause::Damaged)?;
    if flags & ASSISTED != 0 {
        game.mark_assisted();
    }
    let mut optional = |flag| (flags & flag != 0).then(|| body.number(MAX_EXACT)).transpose();
    let score = optional(HAS_SCORE_TO_BEAT)?.filter(|&score| score > 0);
    game.set_rival(score.map(|score| Rival { score, assisted: flags & RIVAL_ASSISTED != 0 }));
    let board_tag = optional(HAS_BOARD_TAG)?;
    if let Some(last_move) = optional(IS_PUZZLE)? {
        if !(start.moves.max(1)..=MOST_PUZZLE_MOVES as u64).contains(&last_move) {
            return Err(Cause::Damaged);
        }
        game = game.with_rules(Rules::puzzle(last_move));
    }
    let (moves, cursor) = read_moves(&mut body)?;
    let listed = match flags & HAS_LISTED_TILES {
        0 => Vec::new(),
        _ if game.is_puzzle() => return Err(Cause::Damaged),
        _ => read_listed(&mut body, moves.len(), flags & HAS_TIMES != 0)?,
    };
    body.finish()?;
    Ok((Record { start: game, moves, listed, cursor, board_tag }, rest))
}

fn read_snapshot(body: &mut Reader, mut board: Board) -> Result<Snapshot, Cause> {
    for index in 0..board.ranks().len() {
        let rank = body.symbol()?;
        if rank > MAX_RANK {
            return Err(Cause::Damaged);
        }
        board.set(index, rank);
    }
    Ok(Snapshot { board, score: body.number(MAX_EXACT)?, moves: body.number(MAX_EXACT)? })
}

fn read_moves(body: &mut Reader) -> Result<(Vec<Direction>, usize), Cause> {
    let count = body.number(MAX_EXACT)?;
    if count > MAX_HISTORY as u64 {
        return Err(Cause::TooManyMoves);
    }
    let undone = body.number(count)?;
    let (mut moves, mut symbol) = (Vec::new(), 0);
    for at in 0..count as usize {
        symbol = if at % MOVES_PER_SYMBOL == 0 { body.symbol()? } else { symbol >> 2 };
        moves.push(Direction::ALL[usize::from(symbol & 3)]);
    }
    Ok((moves, (count - undone) as usize))
}

fn read_listed(body: &mut Reader, moves: usize, has_times: bool) -> Result<Vec<Listed>, Cause> {
    let count = body.number(moves.min(MAX_LISTED) as u64)?;
    let next = |_| {
        let code = body.number(127)?;
        let tile = Spawn { index: code as usize / 2, rank: 1 + code as u8 % 2 };
        let time = if has_times { body.optional(u32::MAX.into())? } else { None };
        Ok(Listed { tile, time: time.map(|time| time as u32) })
    };
    (0..count).map(next).collect()
}
