//! The odds of a position, for a player who analyses it: what they are of, and how sure they are.

use crate::advice::{Advice, Measure};
use crate::endgame::has_block;
use crate::way::EachWay;
use game_2048::{Board, face_value};
use serde::Serialize;

/// As far as the expert looks.
const SURVIVED_MOVES: u64 = 150;

/// What the odds are of. The game takes it as its own `Aim`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Aim {
    Make { tile: u64 },
    Last { moves: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Certainty {
    Exact,
    /// It is the judge's estimate.
    Estimate,
    /// Likewise: the large tiles make a block, but the best play does not hold it still.
    WayOut,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Assessment {
    pub certainty: Certainty,
    pub aim: Aim,
    /// Of that aim, after the best move. A judge of points or of tidiness has none.
    pub chance: Option<f32>,
    /// The exact chance after each move that holds the block.
    pub exact: Option<EachWay<f32>>,
}

impl Assessment {
    /// `advice` must be about `board`.
    pub fn of(board: &Board, advice: &Advice) -> Self {
        if let Some(odds) = advice.odds() {
            return Self {
                certainty: Certainty::Exact,
                aim: Aim::Make { tile: odds.tile },
                chance: odds.chances.into_iter().flatten().reduce(f32::max),
                exact: Some(EachWay::from_fn(|direction| odds.chances[direction as usize])),
            };
        }
        let is_way_out = advice.measure() == Measure::Survives && has_block(board);
        let certainty = if is_way_out { Certainty::WayOut } else { Certainty::Estimate };
        let (aim, chance) = match advice.measure() {
            Measure::Makes { tile } => (Aim::Make { tile }, Some(advice.outlook())),
            Measure::Survives => (Aim::Last { moves: SURVIVED_MOVES }, Some(advice.outlook())),
            Measure::Points { .. } | Measure::Tidiness | Measure::Room { .. } => {
                (Aim::Make { tile: face_value(board.top_rank() + 1) }, None)
            }
        };
        Self { certainty, aim, chance, exact: None }
    }
}
