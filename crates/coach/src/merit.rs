//! The one thing to say for a good move. It names no other move, and its tiles can be pointed at.

use crate::habit::LEAST_MERGE;
use crate::outcome::Outcome;
use crate::reason::{Comparison, Reason};
use game_2048::{Rank, face_value};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Merit {
    pub kind: MeritKind,
    /// The one that it speaks of, or 0.
    pub tile: u64,
    /// Where those tiles are after the move.
    pub cells: Vec<usize>,
    /// Where they, or the tiles that make them, are before it.
    pub sources: Vec<usize>,
}

/// Most are the better move's side of the `Reason` of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MeritKind {
    Only,
    Safe,
    KeepsCorner,
    TakesCorner,
    Feeds,
    /// The next move need not take the top tile out of its corner.
    WayOut,
    /// No new tile can land behind a big one on the home edge.
    Packed,
    FirmEdge,
    OnEdge,
    Nearer,
    Link,
    /// It shuts no small tile in, as another move would.
    NoTrap,
    Merge,
    /// The tile that it makes touches another that was there.
    MergeBeside,
    Pair,
    Room,
    Ready,
    Endgame,
    /// Nothing on the board shows why.
    Plain,
}

fn rank_of(tile: u64) -> Rank {
    tile.ilog2() as Rank
}

/// What a move does for a tile of this rank: it makes one, or else lines up two.
fn merging(own: &Outcome, rank: Rank) -> (MeritKind, Rank) {
    let kind = match own.makes(rank) {
        true if own.keeps(rank) && !own.made_twins(rank).is_empty() => MeritKind::MergeBeside,
        true => MeritKind::Merge,
        false => MeritKind::Pair,
    };
    (kind, rank)
}

/// For a move that no fact sets apart.
fn plain(own: &Outcome) -> (MeritKind, Rank) {
    match own.promise() {
        ..LEAST_MERGE => (MeritKind::Plain, 0),
        rank if own.makes(rank) => merging(own, rank),
        rank => merging(own, rank - 1),
    }
}

fn by_reason(own: &Outcome, reason: &Reason) -> (MeritKind, Rank) {
    use MeritKind::*;
    let top = own.after.top_rank();
    // With no other move named, "closer" can only mean closer than it is now.
    let comes_nearer = |rank| own.distance(rank) < own.home.distance(&own.before, rank);
    match *reason {
        Reason::Danger { .. } => (Safe, 0),
        Reason::KeepsCorner { .. } => (KeepsCorner, top),
        Reason::TakesCorner { .. } => (TakesCorner, top),
        Reason::Block { .. } => (WayOut, top),
        Reason::Feeds { tile } => (Feeds, rank_of(tile)),
        Reason::Gap { .. } => (Packed, 0),
        Reason::FirmEdge { .. } => (FirmEdge, 0),
        Reason::OnEdge { tile, .. } => (OnEdge, rank_of(tile)),
        Reason::Nearer { tile } if comes_nearer(rank_of(tile)) => (Nearer, rank_of(tile)),
        Reason::Link { tile } => (Link, rank_of(tile)),
        Reason::Wedge { .. } | Reason::Buried { .. } => (NoTrap, 0),
        Reason::Merge { tile } | Reason::Pair { tile, .. } => merging(own, rank_of(tile)),
        Reason::Room { .. } => (Room, 0),
        Reason::Ready { .. } => (Ready, 0),
        Reason::Endgame { tile, .. } | Reason::ShiftsBlock { tile, .. } => (Endgame, rank_of(tile)),
        Reason::Nearer { .. } | Reason::Judged | Reason::Doomed | Reason::AsGood => plain(own),
    }
}

impl Merit {
    /// `why` compares `own` with another move, if there is one.
    pub(crate) fn of(own: &Outcome, why: Option<&Comparison>) -> Self {
        let (kind, rank) = match why {
            None => (MeritKind::Only, 0),
            Some(why) if why.better.0 == own.direction => by_reason(own, &why.reason),
            Some(_) => plain(own),
        };
        let (after, paths) = (own.after.ranks(), own.before.paths(own.direction));
        let size = own.after.size();
        let edge: Vec<_> = own.home.snake(size).take(size).collect();
        let touches = |cell: usize, own_rank, other_rank| {
            after[cell] == own_rank && own.around(cell).any(|other| after[other] == other_rank)
        };
        let is_meant = |&cell: &usize| match kind {
            MeritKind::Packed | MeritKind::FirmEdge => edge.contains(&cell) && after[cell] > 0,
            MeritKind::OnEdge => edge.contains(&cell) && after[cell] == rank,
            MeritKind::Feeds => cell == edge[0],
            MeritKind::Merge => own.merged(rank).contains(&cell),
            MeritKind::MergeBeside => own.made_twins(rank).contains(&cell),
            MeritKind::Link => touches(cell, rank, rank + 1) || touches(cell, rank + 1, rank),
            _ => rank > 0 && after[cell] == rank,
        };
        let cells: Vec<_> = (0..after.len()).filter(is_meant).collect();
        let sources = paths.iter().filter(|path| cells.contains(&path.to)).map(|path| path.from);
        Self { kind, tile: face_value(rank), sources: sources.collect(), cells }
    }
}
