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
            Reason::RisksLoss { .. } => Some(Self::Risk),
            Reason::LeavesCorner { .. } | Reason::MissesCorner { .. } => Some(Self::Corner),
            Reason::LeavesOnly { .. } => Some(Self::Forced),
            Reason::LeavesGap { .. } => Some(Self::Gaps),
            Reason::BreaksOrder { .. } | Reason::ShiftsBlock { .. } => Some(Self::Order),
            Reason::MissesMerge { .. } | Reason::MissesPair { .. } => Some(Self::Merges),
            Reason::Crowds { .. } => Some(Self::Crowding),
            _ => None,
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
