//! A game as URL-safe text. Kept for ever: see `docs/formats.md`.

use crate::board::{Board, Direction, MAX_RANK, face_value};
use crate::error::{Cause, Result};
use crate::format::envelope::{Reader, Writer, crc32};
use crate::game::{Game, MAX_EXACT, MAX_HISTORY, Options, Rival, Snapshot};
use crate::puzzle::MOST_PUZZLE_MOVES;
use crate::rules::Rules;

pub const NAME: &str = "g48v";
const MOVES_PER_SYMBOL: usize = 3;

const ASSISTED: u64 = 1;
const HAS_SNAPSHOT: u64 = 2;
const HAS_SCORE_TO_BEAT: u64 = 4;
const HAS_BOARD_TAG: u64 = 8;
const RIVAL_ASSISTED: u64 = 16;
const IS_PUZZLE: u64 = 32;
const VERSION_1_FLAGS: u64 = 15;
const ALL_FLAGS: u64 = 63;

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
        let own_result = (self.rules().can_rank() && self.score() > 0)
            .then(|| Rival { score: self.score(), assisted: self.is_assisted() });
        let (start, history, cursor, rival) = match share {
            Share::Start => (self.start(), &[][..], 0, own_result),
            Share::Position => (self.now(), &[][..], 0, None),
            Share::Replay => (self.start(), self.history(), self.cursor(), self.rival()),
        };
        let size = start.board.size();
        let has_snapshot = !start.is_opening_of(self.seed());
        let flag = |flag, on| if on { flag } else { 0 };

        let flags = flag(ASSISTED, self.is_assisted() && share != Share::Start)
            | flag(HAS_SNAPSHOT, has_snapshot)
            | flag(HAS_SCORE_TO_BEAT, rival.is_some())
            | flag(HAS_BOARD_TAG, board_name.is_some())
            | flag(RIVAL_ASSISTED, rival.is_some_and(|rival| rival.assisted))
            | flag(IS_PUZZLE, self.rules().is_puzzle());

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
        // Version 2 only adds flags, so whatever needs none of them is still written as version 1.
        out.seal(NAME, if flags > VERSION_1_FLAGS { 2 } else { 1 })
    }
}

/// A record that was read but not played.
pub struct Outline {
    /// The game before its first move.
    pub start: Game,
    pub moves: Vec<Direction>,
    pub cursor: usize,
    pub board_tag: Option<u64>,
}

impl Outline {
    pub fn play(&self) -> Result<Game, Cause> {
        let mut game = self.start.clone();
        for &direction in &self.moves {
            if !game.play(direction) {
                return Err(Cause::Damaged);
            }
        }
        game.seek(self.cursor);
        Ok(game)
    }
}

/// The record that `text` starts with, and the text after it.
pub fn read(text: &[u8]) -> Result<(Outline, &[u8]), Cause> {
    let (_, mut body, rest) = Reader::open(NAME, 2, text)?;
    let flags = body.number(ALL_FLAGS)?;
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
    body.finish()?;
    Ok((Outline { start: game, moves, cursor, board_tag }, rest))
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
