//! What each move from a board is worth, and what that figure means.

use crate::chance;
use crate::endgame::Odds;
use crate::heuristic::TIDY_VALUE;
use crate::home::{Home, is_seated, unseats};
use game_2048::{Board, Direction};
use serde::Serialize;

/// A move that is within this of the best is as good a way through an endgame.
const AS_SAFE: f32 = 0.02;
/// Odds that are this far below the chance of getting through miss a way that moves the block later.
const UNDERSTATED: f32 = 0.2;
/// For a person, a move that unseats the top tile must be better by this share to be advised.
const UNSEATING_TOLL: f32 = 0.02;
/// Likewise for a move away from the home edge, which the lessons tell people to leave alone.
const LIFTING_TOLL: f32 = 0.01;
/// Waiting is as sure as making the tile now, but nobody wants to be told to wait.
const PROMPTNESS: f32 = 0.015;
/// A move that is this much likelier than another to end the game soon is never advised.
const DEADLY: f64 = 0.15;

/// What the values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Measure {
    /// The teacher's: the chance that a steady player makes `tile`.
    Makes { tile: u64 },
    /// The expert's: the chance that strong play gets through the next 150 moves or so.
    Survives,
    /// On 3×3: the points that perfect play has still to score, as a share of `most`.
    Points { most: u32 },
    /// The heuristic's, which orders moves but does not measure them.
    Tidiness,
    /// No judge's, but a beginner's chart: the empty cells, as a share of `most`.
    Room { most: u32 },
}

impl Measure {
    /// Whether a slide has made the tile that the figure is of.
    pub(crate) fn is_met(self, before: &Board, after: &Board) -> bool {
        let Self::Makes { tile } = self else { return false };
        let large = |board: &Board| board.values().filter(|&other| other >= tile).sum::<u64>();
        large(after) > large(before)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// In the order of `Direction::ALL`; `None` for a move that changes nothing.
    values: [Option<f32>; 4],
    /// What takes a person's tolls out of the best move's value again.
    rebate: f32,
    measure: Measure,
    odds: Option<Odds>,
}

pub(crate) fn dangers(board: &Board) -> [Option<f64>; 4] {
    Direction::ALL.map(|way| Some(chance::danger(&board.slid(way)?.0)))
}

impl Advice {
    pub(crate) fn new(values: [Option<f32>; 4], measure: Measure) -> Self {
        Self { values, rebate: 1.0, measure, odds: None }
    }

    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// What exact play gives, if the board is an endgame.
    pub fn odds(&self) -> Option<Odds> {
        self.odds
    }

    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The first of the highest.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter(|&direction| self.value(direction).is_some());
        legal.reduce(|best, next| if self.value(next) > self.value(best) { next } else { best })
    }

    /// What a move is graded by, from 0 to 1.
    pub(crate) fn worth(&self, direction: Direction) -> Option<f32> {
        let full = if self.measure == Measure::Tidiness { TIDY_VALUE } else { 1.0 };
        Some((self.value(direction)? / full).min(1.0))
    }

    /// What is said of a move. The best one's is the judge's own, and the rest stand to it as their
    /// grades do, so that no figure contradicts a label.
    pub fn figure(&self, direction: Direction) -> Option<f32> {
        Some((self.worth(direction)? * self.rebate).min(1.0))
    }

    /// The best move's figure: 0 once the game is over.
    pub fn outlook(&self) -> f32 {
        self.best().and_then(|best| self.figure(best)).unwrap_or(0.0)
    }

    /// How much a fall from one figure to another matters, from 0 to 1. With a chance above evens it
    /// is the fall itself. Below, it counts for more, or a long shot could not be played badly.
    pub(crate) fn loss(&self, had: f32, has: f32) -> f32 {
        let stake = match self.measure {
            Measure::Makes { .. } => 2.0 * had,
            // Twice as lenient, since on so small a board few moves lose nothing.
            Measure::Points { .. } => return ((had - has) / (2.0 * had).max(0.02)).max(0.0),
            Measure::Survives | Measure::Tidiness | Measure::Room { .. } => had,
        };
        ((had - has) / stake.clamp(0.2, 1.0)).max(0.0)
    }

    /// Ranks the moves that hold the block by their odds, so that no figure contradicts a label. If
    /// holding it is not the safest way on, the odds would mislead, and are left out.
    pub(crate) fn with_exact_odds(mut self, odds: Odds) -> Self {
        let holding = odds.chances.into_iter().zip(self.values).filter_map(|(c, v)| c.zip(v));
        let (most, worth) = holding.fold((0.0, 0.0), |a, b| if b > a { b } else { a });
        let safest = self.outlook();
        if worth < safest - AS_SAFE || most < safest - UNDERSTATED {
            return self;
        }
        for (value, chance) in self.values.iter_mut().zip(odds.chances) {
            let (Some(value), Some(chance)) = (value, chance) else { continue };
            // Moves that share the best odds still differ in what follows the tile.
            *value =
                if chance == most { safest - (worth - *value) } else { safest * chance / most };
        }
        Self { odds: Some(odds), ..self }
    }

    pub(crate) fn for_a_person(self, board: &Board) -> Self {
        let dangers = dangers(board);
        let advice = self.preferring_the_corner(board).never_deadly(dangers);
        let untolled = self.never_deadly(dangers);
        let rebate =
            advice.best().and_then(|best| Some(untolled.worth(best)? / advice.worth(best)?));
        Self { rebate: rebate.unwrap_or(1.0), ..advice }
    }

    fn preferring_the_corner(mut self, board: &Board) -> Self {
        let home = Home::of(board);
        for (direction, value) in Direction::ALL.into_iter().zip(&mut self.values) {
            let (Some((after, _)), Some(value)) = (board.slid(direction), value) else { continue };
            if self.measure.is_met(board, &after) {
                *value += PROMPTNESS;
            } else if unseats(board, &after) {
                *value *= 1.0 - UNSEATING_TOLL;
            } else if self.odds.is_none()
                && is_seated(board)
                && home.seen(direction) == Direction::Down
            {
                *value *= 1.0 - LIFTING_TOLL;
            }
        }
        self
    }

    /// A judge can miss death, and exact counting cannot. A deadly move is worth no more than the
    /// best of the others would be, if that ran its risk.
    pub(crate) fn never_deadly(mut self, dangers: [Option<f64>; 4]) -> Self {
        // Exact odds have counted every death already.
        if self.odds.is_some() {
            return self;
        }
        let least = dangers.iter().flatten().fold(1.0, |least, &danger| danger.min(least));
        let is_deadly = |danger| danger >= least + DEADLY;
        // Where all is lost, the safest move must still come out ahead.
        self.values = self.values.map(|value| Some(value?.max(1e-9)));
        let moves = self.values.into_iter().zip(dangers).filter_map(|(value, d)| value.zip(d));
        let sound = moves.filter(|&(_, danger)| !is_deadly(danger));
        let (worth, own) = sound.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        for (value, danger) in self.values.iter_mut().zip(dangers) {
            if let Some(danger) = danger.filter(|&danger| is_deadly(danger)) {
                let share = ((1.0 - danger) / (1.0 - own)).min(0.99) as f32;
                *value = value.map(|value| value.min(worth * share));
            }
        }
        self
    }
}
