//! All the moves from one board, graded and explained. Hints, reviews and practice all quote it, so
//! they cannot disagree.

use crate::advice::{Advice, Measure};
use crate::contrast::{contrast, danger};
use crate::merit::Merit;
use crate::outcome::{BIG_RANK, Outcome};
use crate::reason::{Comparison, Reason};
use crate::tip::Tip;
use crate::way::{EachWay, Way};
use game_2048::{Board, Direction, face_value};
use serde::Serialize;

/// A smaller loss is within the judges' noise, and no fact is given for it.
const TIE: f32 = 0.01;
/// The least loss of each grade.
pub(crate) const INACCURACY: f32 = 0.03;
pub(crate) const MISTAKE: f32 = 0.08;
const BLUNDER: f32 = 0.2;
/// Figures that are nearer than this would be shown as one.
const LEAST_GAP: f32 = 0.005;
/// A needless risk of ending the game is a loss of this share of it, however little was at stake.
const DANGER_COST: f32 = 0.35;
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
    /// From 0 to 1, in the advice's measure.
    pub figure: f32,
    /// With another move, unless there is none.
    pub why: Option<Comparison>,
    /// What can be said for a good move.
    pub merit: Option<Merit>,
    /// Only the best move may have one.
    pub tip: Option<Tip>,
}

pub struct Choices {
    advice: Advice,
    ranked: Vec<Outcome>,
}

impl Choices {
    /// `advice` must be about `board`.
    pub fn new(board: &Board, advice: Advice) -> Self {
        let mut ranked = Outcome::all(board);
        let value = |outcome: &Outcome| advice.value(outcome.direction).unwrap_or(0.0);
        ranked.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Self { advice, ranked }
    }

    /// The legal moves, the best first.
    pub(crate) fn ranked(&self) -> &[Outcome] {
        &self.ranked
    }

    pub(crate) fn outcome(&self, direction: Direction) -> Option<&Outcome> {
        self.ranked.iter().find(|outcome| outcome.direction == direction)
    }

    pub(crate) fn figure(&self, outcome: &Outcome) -> f32 {
        self.advice.figure(outcome.direction).unwrap_or(0.0)
    }

    fn lead(&self, better: &Outcome, worse: &Outcome) -> f32 {
        let added_danger = f32::from(worse.danger().saturating_sub(better.danger())) / 100.0;
        let worth = |outcome: &Outcome| self.advice.worth(outcome.direction).unwrap_or(0.0);
        self.advice.loss(worth(better), worth(worse)).max(DANGER_COST * added_danger)
    }

    /// What a move gives away beside the best, from 0 to 1.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (best, own) = (self.ranked.first()?, self.outcome(direction)?);
        let loss = if self.is_doomed() { 0.0 } else { self.lead(best, own) };
        // A move is faulted only for something that can be said.
        let is_unproven = loss >= INACCURACY && self.compare(best, own).reason == Reason::AsGood;
        Some(if is_unproven { TIE } else { loss })
    }

    fn compare(&self, better: &Outcome, worse: &Outcome) -> Comparison {
        let lead = self.lead(better, worse);
        let is_clear = lead >= INACCURACY
            && self.advice.measure() != Measure::Tidiness
            && self.figure(better) >= self.figure(worse) + LEAST_GAP;
        let by_figure = if is_clear { Reason::Judged } else { Reason::AsGood };
        let wins =
            |outcome: &Outcome| self.advice.measure().is_met(&outcome.before, &outcome.after);
        let matters = lead >= TIE || (wins(better) && !wins(worse));
        let fact = matters.then(|| contrast(better, worse, self.advice.odds())).flatten();
        let reason = match self.is_doomed() {
            true => danger(better, worse).unwrap_or(Reason::Doomed),
            false => fact.unwrap_or(by_figure),
        };
        let is_fault = lead >= INACCURACY && reason != Reason::AsGood;
        let is_lure = |&made: &_| is_fault && made >= BIG_RANK && made > better.made();
        let lure = Some(worse.made()).filter(is_lure).map(face_value);
        Comparison { better: Way(better.direction), worse: Way(worse.direction), reason, lure }
    }

    /// Every move. Good ones are compared with `played`, if that was worse.
    pub fn each(&self, played: Option<Direction>) -> EachWay<Choice> {
        EachWay::from_fn(|direction| self.choice(direction, played))
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        Some(match self.loss(direction)? {
            _ if self.ranked.len() == 1 => Grade::Forced,
            _ if direction == self.ranked[0].direction => Grade::Best,
            ..INACCURACY => Grade::Good,
            ..MISTAKE => Grade::Inaccuracy,
            ..BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        })
    }

    pub(crate) fn is_good(&self, direction: Direction) -> bool {
        self.grade(direction) <= Some(Grade::Good)
    }

    /// `None` if the move changes nothing.
    pub fn choice(&self, direction: Direction, played: Option<Direction>) -> Option<Choice> {
        let (own, grade) = (self.outcome(direction)?, self.grade(direction)?);
        let label = match grade {
            _ if self.is_doomed() => Label::Loses,
            Grade::Forced | Grade::Best => Label::Best,
            _ if own.danger() >= LOSING => Label::Loses,
            Grade::Good => Label::Fine,
            _ => Label::Risky,
        };
        let slip = played.filter(|&played| grade <= Grade::Good && self.loss(played) >= Some(TIE));
        let over_slip = slip.and_then(|slip| Some(self.compare(own, self.outcome(slip)?)));
        let why = over_slip.filter(|why| why.reason != Reason::AsGood).or_else(|| match grade {
            Grade::Forced | Grade::Best => self.over_the_rest(),
            _ => Some(self.compare(&self.ranked[0], own)),
        });
        Some(Choice {
            cells: own.after.values().collect(),
            grade,
            label,
            figure: self.figure(own),
            merit: (grade <= Grade::Good && !self.is_doomed())
                .then(|| Merit::of(own, why.as_ref())),
            why,
            tip: (label == Label::Best).then(|| Tip::beside(own)).flatten(),
        })
    }

    /// The best move beside the nearest that is not as good, or else beside the next best.
    fn over_the_rest(&self) -> Option<Comparison> {
        let (best, rest) = self.ranked.split_first()?;
        let mut comparisons = rest.iter().map(|other| self.compare(best, other)).peekable();
        let nearest = comparisons.peek().cloned();
        comparisons.find(|why| why.reason != Reason::AsGood).or(nearest)
    }

    /// Whether every move is sure to lose within a few more.
    pub(crate) fn is_doomed(&self) -> bool {
        self.ranked.iter().all(|outcome| outcome.danger() == 100)
    }

    /// Whether the best move does not lose, so that it is worth finding.
    pub fn is_worth_solving(&self) -> bool {
        self.ranked.first().is_some_and(|best| best.danger() < LOSING)
    }

    /// Whether a move other than `played` is sure to survive its new tile, and does not lose.
    pub fn has_way_out(&self, played: Direction) -> bool {
        let mut others = self.ranked.iter().filter(|other| other.direction != played);
        others.any(|other| other.danger() < LOSING && other.danger_at_once() == 0)
    }
}
