//! What a hint says.

use crate::choices::Choices;
use crate::way::Way;
use game_2048::{Direction, face_value};
use serde::Serialize;

/// A player may be left to choose among moves that lose less than this. With more, hints help less.
const NO_LOSS: f32 = 0.005;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Gist {
    /// The best move, with its `Merit`.
    Play { way: Way },
    /// It is a slip, and the others tie. It may take the top tile, `unseats`, out of its corner.
    AnythingBut { way: Way, unseats: Option<u64>, cells: Vec<usize> },
    /// All tie.
    Anything,
    /// The game ends with the next move, or within a few.
    #[serde(rename_all = "camelCase")]
    Doomed { is_at_once: bool },
}

impl Gist {
    /// `None` if no move is left.
    pub fn of(choices: &Choices) -> Option<Self> {
        let moves = choices.ranked();
        let best = moves.first()?;
        if choices.is_doomed() {
            let is_at_once = moves.iter().all(|outcome| outcome.danger_at_once() == 100);
            return Some(Self::Doomed { is_at_once });
        }
        let (ties, rest): (Vec<_>, Vec<_>) = moves.iter().partition(|outcome| {
            // A new top tile is never one of several things to do.
            choices.loss(outcome.direction) < Some(NO_LOSS)
                && outcome.after.top_rank() == best.after.top_rank()
        });
        Some(match rest[..] {
            [] if ties.len() > 1 => Self::Anything,
            [slip] if ties.len() > 1 && !choices.is_good(slip.direction) => {
                let (ranks, top) = (slip.before.ranks(), slip.before.top_rank());
                Self::AnythingBut {
                    way: Way(slip.direction),
                    unseats: slip.unseats().then(|| face_value(top)),
                    cells: (0..ranks.len())
                        .filter(|&at| slip.unseats() && ranks[at] == top)
                        .collect(),
                }
            }
            _ => Self::Play { way: Way(best.direction) },
        })
    }

    /// Whether a player who makes this move has taken the hint.
    pub fn allows(&self, direction: Direction) -> bool {
        match self {
            Self::Play { way } => way.0 == direction,
            Self::AnythingBut { way, .. } => way.0 != direction,
            Self::Anything | Self::Doomed { .. } => true,
        }
    }
}
