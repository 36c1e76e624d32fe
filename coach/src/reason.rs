//! Why one move is better than another, as data for JS to put in words.
//!
//! A reason is a fact about the boards that sets two moves apart. The networks give no reasons, so
//! it may not be the whole cause. To add one, add its variants and put its rule in `RULES`.

use crate::chance::percent;
use crate::endgame::Odds;
use crate::home::{Home, seats, unseats};
use crate::outcome::{HORIZON, Outcome, has_pair, is_in_order};
use crate::way::Way;
use game_2048::{Rank, face_value};
use serde::Serialize;

/// Smaller differences in the odds, and smaller tiles, explain nothing.
const LEAST_PERCENT: u8 = 5;
const LEAST_MERGE: Rank = 4;
const LEAST_PAIR: Rank = 3;
/// With this few empty cells, a single one more is worth a mention.
const CRAMPED: usize = 3;

/// Each is about the move that it is given for. They come in twos: the merit of the better move,
/// then the fault of the worse. `other…` is the same figure for the move that it is compared with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The game ends within `moves` moves, this one included, less often than after the other.
    #[serde(rename_all = "camelCase")]
    Safer { percent: u8, other_percent: u8, moves: usize },
    /// The game ends this often within `moves` moves, however well it is played. 1 is at once.
    RisksLoss { percent: u8, moves: usize },
    /// The top tile stays in its corner.
    KeepsCorner { tile: u64 },
    /// The top tile leaves its corner.
    LeavesCorner { tile: u64 },
    /// The top tile goes into a corner.
    TakesCorner { tile: u64 },
    /// The top tile stays out of the corners.
    MissesCorner { tile: u64 },
    /// It cannot leave only `direction`, as the other can.
    StaysFree { direction: Way },
    /// This often it leaves only `direction`, which takes the top tile out of its corner.
    LeavesOnly { direction: Way, percent: u8 },
    /// It leaves no empty cell behind the big tiles, where the other leaves one behind `tile`.
    LeavesNoGap { tile: u64 },
    /// This often the new tile lands in one of `cells`, behind big tiles up to `tile`.
    LeavesGap { tile: u64, cells: Vec<usize>, percent: u8 },
    /// The line, numbered from 1 at the top or the left, stays in order.
    KeepsOrder { line: Line, number: usize },
    /// The line was in order, and is not now.
    BreaksOrder { line: Line, number: usize },
    /// It makes `tile`.
    Merges { tile: u64 },
    /// The other makes `tile`, and this makes nothing as large.
    MissesMerge { tile: u64 },
    /// It brings two of `tile` side by side.
    LinesUp { tile: u64 },
    /// The other brings two of `tile` side by side, and this does not.
    MissesPair { tile: u64 },
    /// It leaves more empty cells, counted before the new tile.
    #[serde(rename_all = "camelCase")]
    MakesRoom { empty: usize, other_empty: usize },
    /// It leaves fewer empty cells.
    #[serde(rename_all = "camelCase")]
    Crowds { empty: usize, other_empty: usize },
    /// With exact play around the block of large tiles, it makes the next `tile` this often.
    MakesNext { tile: u64, percent: u8 },
    /// It makes the next `tile` less often than the other.
    #[serde(rename_all = "camelCase")]
    LowersOdds { tile: u64, percent: u8, other_percent: u8 },
    /// It moves the block, which the other holds to make the next `tile` this often.
    #[serde(rename_all = "camelCase")]
    ShiftsBlock { tile: u64, other_percent: u8 },
    /// No other move changes the board.
    OnlyMove,
    /// No rule tells it from the moves that it was compared with.
    NoSimpleReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Row,
    Column,
}

pub struct Contrast {
    pub merit: Reason,
    pub fault: Reason,
}

type Rule = fn(better: &Outcome, worse: &Outcome) -> Option<Contrast>;

/// The weightiest first.
const RULES: [Rule; 9] = [danger, leaving, returning, forcing, gap, order, merge, pair, room];

/// What sets two moves from one board apart.
pub fn contrast(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let plain = RULES.iter().find_map(|rule| rule(better, worse));
    let exact = better.odds.zip(better.exact_percent().filter(|&percent| percent > 0));
    let Some((Odds { tile, .. }, percent)) = exact else { return plain };
    // An endgame's odds are worth saying even where the worse move is only a hair behind.
    let fault = endgame_fault(worse, tile, percent).or(plain.map(|plain| plain.fault));
    let merit = Reason::MakesNext { tile, percent };
    Some(Contrast { merit, fault: fault.unwrap_or(Reason::NoSimpleReason) })
}

fn endgame_fault(worse: &Outcome, tile: u64, other_percent: u8) -> Option<Reason> {
    match worse.exact_percent() {
        Some(percent) if percent < other_percent => {
            Some(Reason::LowersOdds { tile, percent, other_percent })
        }
        // A lost corner is the plainer fault, and a move that makes the tile does not miss it.
        None if !unseats(&worse.before, &worse.after) && face_value(worse.made()) < tile => {
            Some(Reason::ShiftsBlock { tile, other_percent })
        }
        _ => None,
    }
}

fn danger(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    (worse.danger >= better.danger + LEAST_PERCENT).then(|| {
        let (low, high, moves) = match (better.danger_at_once(), worse.danger_at_once()) {
            // Unless most of the danger comes later.
            (low, high) if low < high && 2 * high >= worse.danger => (low, high, 1),
            _ => (better.danger, worse.danger, HORIZON),
        };
        Contrast {
            merit: Reason::Safer { percent: low, other_percent: high, moves },
            fault: Reason::RisksLoss { percent: high, moves },
        }
    })
}

fn leaving(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let board = &better.before;
    let (tile, made) = (face_value(board.top_rank()), face_value(better.made()));
    (unseats(board, &worse.after) && !unseats(board, &better.after)).then_some(Contrast {
        // A tile that has just been outgrown is no longer the one to keep.
        merit: if made > tile {
            Reason::Merges { tile: made }
        } else {
            Reason::KeepsCorner { tile }
        },
        fault: Reason::LeavesCorner { tile },
    })
}

fn returning(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let top = |outcome: &Outcome| face_value(outcome.after.top_rank());
    let is_out = seats(&better.before).next().is_none();
    (is_out && better.is_seated() && !worse.is_seated()).then(|| Contrast {
        merit: Reason::TakesCorner { tile: top(better) },
        fault: Reason::MissesCorner { tile: top(worse) },
    })
}

fn forcing(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let (only, percent) = worse.forced_move().filter(|forced| forced.1 >= LEAST_PERCENT)?;
    (better.is_seated() && better.forced_move().is_none()).then_some(Contrast {
        merit: Reason::StaysFree { direction: Way(only) },
        fault: Reason::LeavesOnly { direction: Way(only), percent },
    })
}

fn gap(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let home = Home::of(&better.before);
    let (cells, blockers): (Vec<_>, Vec<_>) = worse.gaps(home).into_iter().unzip();
    let tile = face_value(blockers.into_iter().max()?);
    let percent = percent(cells.len() as f64 / worse.room() as f64);
    (better.is_seated() && better.gaps(home).is_empty()).then_some(Contrast {
        merit: Reason::LeavesNoGap { tile },
        fault: Reason::LeavesGap { tile, cells, percent },
    })
}

/// Only the home edge and the line beside it need to be in order.
fn order(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let (home, size) = (Home::of(&better.before), better.before.size());
    let broken = (0..2).find(|&line| {
        [&better.before, &better.after, &worse.after].map(|board| is_in_order(board, home, line))
            == [Some(true), Some(true), Some(false)]
    })?;
    let cell = home.cell(size, broken, 0);
    let (line, number) =
        if home.upright { (Line::Column, cell % size + 1) } else { (Line::Row, cell / size + 1) };
    Some(Contrast {
        merit: Reason::KeepsOrder { line, number },
        fault: Reason::BreaksOrder { line, number },
    })
}

fn merge(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let (made, tile) = (better.made(), face_value(better.made()));
    let is_notable = made >= LEAST_MERGE && made > worse.made();
    (is_notable && new_pair(better, worse) < Some(made))
        .then_some(Contrast { merit: Reason::Merges { tile }, fault: Reason::MissesMerge { tile } })
}

fn pair(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let tile = face_value(new_pair(better, worse)?);
    Some(Contrast { merit: Reason::LinesUp { tile }, fault: Reason::MissesPair { tile } })
}

/// The largest pair that only the better move lines up, unless the worse merges as much.
fn new_pair(better: &Outcome, worse: &Outcome) -> Option<Rank> {
    (LEAST_PAIR.max(worse.made())..=better.after.top_rank()).rfind(|&rank| {
        [&better.before, &better.after, &worse.after].map(|board| has_pair(board, rank))
            == [false, true, false]
    })
}

fn room(better: &Outcome, worse: &Outcome) -> Option<Contrast> {
    let (more, fewer) = (better.room(), worse.room());
    (more > fewer + usize::from(fewer > CRAMPED)).then_some(Contrast {
        merit: Reason::MakesRoom { empty: more, other_empty: fewer },
        fault: Reason::Crowds { empty: fewer, other_empty: more },
    })
}
