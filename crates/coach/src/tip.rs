//! What to say beside the best move: why it breaks the first lesson's rule, or the way back to a corner.

use crate::home::is_seated;
use crate::outcome::{BIG_RANK, Outcome};
use crate::way::Way;
use game_2048::face_value;
use serde::Serialize;

/// A squatter this many merges short of the top tile is worth building up to it.
const WITHIN_REACH: u8 = 3;

/// `tile` is the top tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Tip {
    /// The move takes it out of its corner.
    GivesUpCorner { tile: u64 },
    /// The move is away from the home edge, at the board's `side`, but leaves it in its corner.
    Harmless { tile: u64, side: Way },
    /// `squatter` has its corner, and can grow to merge with it.
    Build { tile: u64, squatter: u64 },
    /// A much smaller tile has its corner.
    Feed { tile: u64, squatter: u64 },
    /// It is in no corner, and no squatter is in its way.
    Return { tile: u64 },
}

impl Tip {
    pub(crate) fn beside(best: &Outcome) -> Option<Self> {
        let top = Some(best.before.top_rank()).filter(|&top| top >= BIG_RANK)?;
        let tile = Some(face_value(top)).filter(|_| best.after.top_rank() == top)?;
        if is_seated(&best.before) {
            return match best.unseats() {
                true => Some(Self::GivesUpCorner { tile }),
                false => {
                    best.lifts().then_some(Self::Harmless { tile, side: Way(best.home.side()) })
                }
            };
        }
        if is_seated(&best.after) {
            return None;
        }
        // A plan must still hold once the move is made.
        let stays = |_: &_| best.home.squatter(&best.after).is_some();
        Some(match best.home.squatter(&best.before).filter(stays) {
            Some(rank) if rank + WITHIN_REACH >= top => {
                Self::Build { tile, squatter: face_value(rank) }
            }
            Some(rank) => Self::Feed { tile, squatter: face_value(rank) },
            None => Self::Return { tile },
        })
    }
}
