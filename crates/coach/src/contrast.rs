//! Finds a fact about the boards that sets a better move apart from a worse one.
//!
//! The networks give no reasons, so it may not be the whole cause. To add one, add its variant to
//! `Reason` and its rule to `RULES`.

use crate::chance::{HORIZON, percent};
use crate::endgame::Odds;
use crate::home::is_seated;
use crate::outcome::{BIG_RANK, Outcome};
use crate::reason::Reason;
use crate::way::Way;
use game_2048::{Rank, face_value};

/// Smaller differences in a percentage explain nothing.
const LEAST_DANGER: u8 = 3;
const LEAST_BLOCK: u8 = 5;
/// A tile below 8 is not worth a mention.
const SMALL_RANK: Rank = 3;
/// With this few empty cells, a single one more is worth a mention.
const CRAMPED: usize = 3;

type Rule = fn(better: &Outcome, worse: &Outcome) -> Option<Reason>;

/// After danger and an endgame's odds. Those that most often side with the teacher come first.
const RULES: [Rule; 16] = [
    new_top,
    keeps_corner,
    takes_corner,
    block,
    gap,
    on_edge,
    feeds,
    |better, worse| merge_or_pair(better, worse, BIG_RANK),
    wedge,
    |better, worse| merge_or_pair(better, worse, SMALL_RANK),
    ready,
    room,
    nearer,
    buried,
    link,
    firm_edge,
];

pub fn contrast(better: &Outcome, worse: &Outcome, odds: Option<Odds>) -> Option<Reason> {
    let exact = || endgame(better, worse, odds?);
    danger(better, worse)
        .or_else(exact)
        .or_else(|| RULES.iter().find_map(|rule| rule(better, worse)))
}

/// The largest tile, from `least` up, on which the moves differ, if `merit` favours the better one.
fn largest<Merit: Ord>(
    [better, worse]: [&Outcome; 2],
    least: Rank,
    merit: impl Fn(&Outcome, Rank) -> Merit,
) -> Option<Rank> {
    let ranks = least..=better.before.top_rank();
    let rank = ranks.rev().find(|&rank| merit(better, rank) != merit(worse, rank))?;
    (merit(better, rank) > merit(worse, rank)).then_some(rank)
}

fn both_keep(better: &Outcome, worse: &Outcome, rank: Rank) -> bool {
    better.keeps(rank) && worse.keeps(rank)
}

fn endgame(better: &Outcome, worse: &Outcome, Odds { tile, chances }: Odds) -> Option<Reason> {
    let exact = |outcome: &Outcome| Some(percent(chances[outcome.direction as usize]?.into()));
    let percent = exact(better).filter(|&percent| percent > 0)?;
    match exact(worse) {
        Some(other) => {
            (other < percent).then_some(Reason::Endgame { tile, percents: [percent, other] })
        }
        // A lost corner is the plainer fault, and a move that makes the tile does not miss it.
        None if worse.unseats() || face_value(worse.made()) >= tile => None,
        None => Some(Reason::ShiftsBlock { tile, percent }),
    }
}

pub fn danger(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let [low, high] = [better, worse].map(Outcome::danger_at_once);
    let is_deadlier = worse.danger() >= better.danger() + LEAST_DANGER;
    // Unless most of the danger comes later.
    if high >= low + LEAST_DANGER && worse.danger() >= better.danger() && 2 * high >= worse.danger()
    {
        return Some(Reason::Danger { percents: [low, high], moves: 1 });
    }
    is_deadlier
        .then_some(Reason::Danger { percents: [better.danger(), worse.danger()], moves: HORIZON })
}

fn new_top(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let top = better.after.top_rank();
    (top > worse.after.top_rank()).then(|| Reason::Merge { tile: face_value(top) })
}

fn keeps_corner(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let top = better.before.top_rank();
    (top > SMALL_RANK && worse.unseats() && !better.unseats())
        .then(|| Reason::KeepsCorner { tile: face_value(top) })
}

fn takes_corner(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let is_gained = !is_seated(&better.before) && is_seated(&better.after);
    let tile = face_value(better.after.top_rank());
    (is_gained && !is_seated(&worse.after)).then_some(Reason::TakesCorner { tile })
}

fn block(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let (top, percent) = (worse.after.top_rank(), worse.forced_out());
    let is_free = || is_seated(&better.after) && better.forced_out() == 0;
    (percent >= LEAST_BLOCK && worse.keeps(top) && is_free())
        .then(|| Reason::Block { tile: face_value(top), percent })
}

fn feeds(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let squatter = better.home.squatter(&better.before)?;
    let is_fed = |outcome: &Outcome| outcome.edge().next() == Some(squatter + 1);
    (is_fed(better) && !is_fed(worse)).then(|| Reason::Feeds { tile: face_value(squatter) })
}

fn gap(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let gaps = worse.gaps().into_iter().filter(|&(_, blocker)| worse.keeps(blocker));
    let (cells, blockers): (Vec<_>, Vec<_>) = gaps.unzip();
    let tile = face_value(blockers.into_iter().max()?);
    better.gaps().is_empty().then_some(Reason::Gap { tile, cells })
}

fn on_edge(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let is_on = |outcome: &Outcome, rank| outcome.edge().any(|other| other == rank);
    let rank = largest([better, worse], BIG_RANK, is_on)?;
    let side = Way(better.home.side());
    both_keep(better, worse, rank).then(|| Reason::OnEdge { tile: face_value(rank), side })
}

fn merge_or_pair(better: &Outcome, worse: &Outcome, least: Rank) -> Option<Reason> {
    let step = |outcome: &Outcome, rank| {
        (outcome.makes(rank + 1), !outcome.makes(rank + 1) && outcome.has_pair(rank))
    };
    let rank = largest([better, worse], least, step)?;
    if better.makes(rank + 1) {
        return Some(Reason::Merge { tile: face_value(rank + 1) });
    }
    better.keeps(rank).then(|| Reason::Pair { tile: face_value(rank), is_made: better.makes(rank) })
}

fn wedge(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let wedge = worse.wedges().max_by_key(|wedge| wedge.sides[1])?;
    let small = worse.after.ranks()[wedge.cell];
    let is_seen = [small, wedge.sides[0], wedge.sides[1]].iter().all(|&rank| worse.keeps(rank));
    let is_clear = better.wedges().all(|other| other.sides[1] < wedge.sides[1]);
    (wedge.sides[1] > SMALL_RANK && is_seen && is_clear).then(|| Reason::Wedge {
        tile: face_value(small),
        sides: wedge.sides.map(face_value),
        cells: [wedge.cell],
    })
}

fn buried(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let (cell, _) = worse.buried().max_by_key(|&(_, least)| least)?;
    let small = worse.after.ranks()[cell];
    (worse.keeps(small) && better.buried().next().is_none())
        .then(|| Reason::Buried { tile: face_value(small), cells: [cell] })
}

fn link(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let rank = largest([better, worse], SMALL_RANK, Outcome::has_link)?;
    (both_keep(better, worse, rank) && both_keep(better, worse, rank + 1))
        .then(|| Reason::Link { tile: face_value(rank) })
}

fn nearer(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let nearness = |outcome: &Outcome, rank| outcome.distance(rank).map(std::cmp::Reverse);
    let rank = largest([better, worse], BIG_RANK - 1, nearness)?;
    both_keep(better, worse, rank).then(|| Reason::Nearer { tile: face_value(rank) })
}

fn firm_edge(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let matters = better.edge().any(|rank| rank >= BIG_RANK);
    (matters && better.is_edge_firm() && !worse.is_edge_firm())
        .then(|| Reason::FirmEdge { side: Way(better.home.side()) })
}

fn room(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let counts @ [more, fewer] = [better, worse].map(Outcome::room);
    let lasts = || more + better.merges_ready() >= fewer + worse.merges_ready();
    (more > fewer + usize::from(fewer > CRAMPED) && lasts()).then_some(Reason::Room { counts })
}

fn ready(better: &Outcome, worse: &Outcome) -> Option<Reason> {
    let counts @ [more, fewer] = [better, worse].map(Outcome::merges_ready);
    (more + better.room() > fewer + worse.room() && more > fewer)
        .then_some(Reason::Ready { counts })
}
