//! All the moves from one board, graded and explained. Hints, reviews and practice all quote it, so
//! they cannot disagree.

use crate::outcome::{HORIZON, Outcome};
use crate::reason::{Reason, contrast};
use crate::solver::Advice;
use crate::way::{EachWay, Way};
use game_2048::{Board, Direction};
use serde::Serialize;

/// The least loss of each grade.
pub(crate) const INACCURACY: f32 = 0.03;
const MISTAKE: f32 = 0.08;
const BLUNDER: f32 = 0.2;
/// A needless risk of ending the game is a loss of this share of it, however little was at stake.
const DANGER_COST: f32 = 0.3;
/// A move loses if it ends the game soon in this percentage of games.
const LOSING: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A move in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Best,
    Fine,
    Risky,
    Loses,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// The board after the slide, before the new tile.
    pub cells: Vec<u64>,
    pub grade: Grade,
    pub label: Label,
    /// Whether practice accepts it: the grade is `forced`, `best` or `good`.
    pub is_good: bool,
    pub reason: Reason,
    /// The move that the reason compares it with.
    pub versus: Option<Way>,
}

pub struct Lesson {
    advice: Advice,
    /// The legal moves, the best first.
    ranked: Vec<Outcome>,
}

impl Lesson {
    /// `advice` must be about `board`.
    pub fn new(board: &Board, advice: Advice) -> Self {
        let outcomes = Direction::ALL.map(|way| Outcome::of(board, way, advice.odds()));
        let mut ranked: Vec<_> = outcomes.into_iter().flatten().collect();
        let value = |outcome: &Outcome| advice.value(outcome.direction).unwrap_or(0.0);
        ranked.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Self { advice, ranked }
    }

    fn place_of(&self, direction: Direction) -> Option<usize> {
        self.ranked.iter().position(|outcome| outcome.direction == direction)
    }

    /// The share of the board's worth that a move gives away.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (best, own) = (self.ranked.first()?, &self.ranked[self.place_of(direction)?]);
        let added_danger = f32::from(own.danger.saturating_sub(best.danger)) / 100.0;
        let share = self.advice.share_lost(self.advice.worth(), self.advice.value(direction)?);
        Some(share.max(DANGER_COST * added_danger))
    }

    /// Every move. Good ones are compared with `played` before any other.
    pub fn choices(&self, played: Option<Direction>) -> EachWay<Choice> {
        EachWay::from_fn(|direction| self.choice(direction, played))
    }

    /// `None` if the move changes nothing.
    pub fn choice(&self, direction: Direction, played: Option<Direction>) -> Option<Choice> {
        let place = self.place_of(direction)?;
        let own = &self.ranked[place];
        let grade = match self.loss(direction)? {
            _ if self.ranked.len() == 1 => Grade::Forced,
            _ if place == 0 => Grade::Best,
            ..INACCURACY => Grade::Good,
            ..MISTAKE => Grade::Inaccuracy,
            ..BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        };
        let label = match grade {
            Grade::Forced | Grade::Best => Label::Best,
            _ if own.danger >= LOSING => Label::Loses,
            Grade::Good => Label::Fine,
            _ => Label::Risky,
        };
        let explained = match label {
            _ if grade == Grade::Forced => Some((Reason::OnlyMove, None)),
            Label::Best | Label::Fine => self.merit(place, played),
            Label::Risky => self.fault(own),
            Label::Loses => Some((likely_loss(own), None)),
        };
        let (reason, versus) = explained.unwrap_or((Reason::NoSimpleReason, None));
        let cells = own.after.values().collect();
        Some(Choice { cells, grade, label, is_good: grade <= Grade::Good, reason, versus })
    }

    /// What a move has over `played`, or else over the nearest move behind it that differs.
    fn merit(&self, place: usize, played: Option<Direction>) -> Option<(Reason, Option<Way>)> {
        let (own, behind) = self.ranked[place..].split_first()?;
        let first = behind.iter().filter(|rival| Some(rival.direction) == played);
        let merit = |rival| Some((contrast(own, rival)?.merit, Some(Way(rival.direction))));
        first.chain(behind).find_map(merit)
    }

    fn fault(&self, own: &Outcome) -> Option<(Reason, Option<Way>)> {
        let best = self.ranked.first()?;
        Some((contrast(best, own)?.fault, Some(Way(best.direction))))
    }

    /// Whether a move other than `played` is sure to survive its new tile, and does not lose.
    pub fn has_way_out(&self, played: Direction) -> bool {
        let mut others = self.ranked.iter().filter(|other| other.direction != played);
        others.any(|other| other.danger < LOSING && other.danger_at_once() == 0)
    }
}

fn likely_loss(outcome: &Outcome) -> Reason {
    match outcome.danger_at_once() {
        percent @ LOSING.. => Reason::RisksLoss { percent, moves: 1 },
        _ => Reason::RisksLoss { percent: outcome.danger, moves: HORIZON },
    }
}
