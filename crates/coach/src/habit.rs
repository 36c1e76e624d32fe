//! The kind of fault that cost a player most.

use crate::reason::Reason;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HabitKind {
    Risk,
    Corner,
    Forced,
    Gaps,
    Order,
    Merges,
    Crowding,
}

impl HabitKind {
    fn of(fault: &Reason) -> Option<Self> {
        match fault {
            Reason::Danger { .. } => Some(Self::Risk),
            Reason::KeepsCorner { .. } | Reason::TakesCorner { .. } => Some(Self::Corner),
            Reason::Feeds { .. } => Some(Self::Corner),
            Reason::Block { .. } => Some(Self::Forced),
            Reason::Gap { .. } | Reason::FirmEdge { .. } => Some(Self::Gaps),
            Reason::Wedge { .. } | Reason::Buried { .. } | Reason::Link { .. } => Some(Self::Order),
            Reason::OnEdge { .. } | Reason::Nearer { .. } => Some(Self::Order),
            Reason::ShiftsBlock { .. } => Some(Self::Order),
            Reason::Merge { .. } | Reason::Pair { .. } => Some(Self::Merges),
            Reason::Room { .. } | Reason::Ready { .. } => Some(Self::Crowding),
            Reason::Endgame { .. }
            | Reason::Chance { .. }
            | Reason::Points { .. }
            | Reason::AsGood => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Habit {
    pub kind: HabitKind,
    /// How many moves showed it.
    pub times: usize,
}

/// `slips` are the reasons and the losses of the moves that were not good.
pub(crate) fn costliest<'a>(slips: impl Iterator<Item = (&'a Reason, f32)>) -> Option<Habit> {
    let mut tally = std::collections::BTreeMap::new();
    for (kind, loss) in slips.filter_map(|(fault, loss)| Some((HabitKind::of(fault)?, loss))) {
        let (cost, times) = tally.entry(kind).or_insert((0.0f32, 0));
        (*cost, *times) = (*cost + loss, *times + 1);
    }
    let (kind, (_, times)) = tally.into_iter().max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
    Some(Habit { kind, times })
}
