//! All the moves from one board, graded and explained. Hints, reviews and practice all quote it, so
//! they cannot disagree.

use crate::advice::{Advice, Measure};
use crate::contrast::contrast;
use crate::home::Home;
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
    /// Whether practice accepts it: the grade is `forced`, `best` or `good`.
    pub is_good: bool,
    /// From 0 to 1, in the advice's measure.
    pub figure: f32,
    /// With another move, unless there is none.
    pub why: Option<Comparison>,
    /// Only the best move may have one.
    pub tip: Option<Tip>,
}

pub struct Lesson {
    advice: Advice,
    /// The legal moves, the best first.
    ranked: Vec<Outcome>,
}

impl Lesson {
    /// `advice` must be about `board`.
    pub fn new(board: &Board, advice: Advice) -> Self {
        let home = Home::of(board);
        let outcomes = Direction::ALL.into_iter().filter_map(|way| Outcome::of(board, way, home));
        let mut ranked: Vec<_> = outcomes.collect();
        let value = |outcome: &Outcome| advice.value(outcome.direction).unwrap_or(0.0);
        ranked.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Self { advice, ranked }
    }

    fn outcome(&self, direction: Direction) -> Option<&Outcome> {
        self.ranked.iter().find(|outcome| outcome.direction == direction)
    }

    fn figure(&self, outcome: &Outcome) -> f32 {
        self.advice.figure(outcome.direction).unwrap_or(0.0)
    }

    fn percent(&self, outcome: &Outcome) -> u8 {
        (100.0 * self.figure(outcome)).round() as u8
    }

    fn lead(&self, better: &Outcome, worse: &Outcome) -> f32 {
        let added_danger = f32::from(worse.danger.saturating_sub(better.danger)) / 100.0;
        let worth = |outcome: &Outcome| self.advice.worth(outcome.direction).unwrap_or(0.0);
        self.advice.loss(worth(better), worth(worse)).max(DANGER_COST * added_danger)
    }

    /// What a move gives away beside the best, from 0 to 1.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (best, own) = (self.ranked.first()?, self.outcome(direction)?);
        let loss = self.lead(best, own);
        // A move is faulted only for something that can be said.
        let is_unproven = loss >= INACCURACY && self.compare(best, own).reason == Reason::AsGood;
        Some(if is_unproven { TIE } else { loss })
    }

    fn compare(&self, better: &Outcome, worse: &Outcome) -> Comparison {
        let lead = self.lead(better, worse);
        let percents = [better, worse].map(|outcome| self.percent(outcome));
        let is_wide = lead >= INACCURACY && percents[0] > percents[1];
        let by_figure = match self.advice.measure() {
            Measure::Makes { tile } if is_wide => Reason::Chance { tile: Some(tile), percents },
            Measure::Survives if is_wide => Reason::Chance { tile: None, percents },
            Measure::Points { most } if lead >= INACCURACY => {
                let points = [better, worse]
                    .map(|outcome| (most as f32 * self.figure(outcome)).round() as u32);
                if points[0] > points[1] { Reason::Points { points } } else { Reason::AsGood }
            }
            _ => Reason::AsGood,
        };
        let wins = |outcome: &Outcome| {
            self.advice.measure() == Measure::Makes { tile: face_value(outcome.after.top_rank()) }
        };
        let matters = lead >= TIE || (wins(better) && !wins(worse));
        let fact = matters.then(|| contrast(better, worse, self.advice.odds())).flatten();
        let reason = fact.unwrap_or(by_figure);
        let is_fault = lead >= INACCURACY && reason != Reason::AsGood;
        let is_lure = |&made: &_| is_fault && made >= BIG_RANK && made > better.made();
        let lure = Some(worse.made()).filter(is_lure).map(face_value);
        Comparison { better: Way(better.direction), worse: Way(worse.direction), reason, lure }
    }

    /// Every move. Good ones are compared with `played`, if that was not good.
    pub fn choices(&self, played: Option<Direction>) -> EachWay<Choice> {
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

    fn is_good(&self, direction: Direction) -> bool {
        self.grade(direction) <= Some(Grade::Good)
    }

    /// `None` if the move changes nothing.
    pub fn choice(&self, direction: Direction, played: Option<Direction>) -> Option<Choice> {
        let (own, grade) = (self.outcome(direction)?, self.grade(direction)?);
        let label = match grade {
            Grade::Forced | Grade::Best => Label::Best,
            _ if own.danger >= LOSING => Label::Loses,
            Grade::Good => Label::Fine,
            _ => Label::Risky,
        };
        let slip = played.filter(|&played| grade <= Grade::Good && !self.is_good(played));
        let over_slip = slip.and_then(|slip| Some(self.compare(own, self.outcome(slip)?)));
        let why = over_slip.filter(|why| why.reason != Reason::AsGood).or_else(|| match grade {
            Grade::Forced | Grade::Best => self.over_the_rest(),
            _ => Some(self.compare(&self.ranked[0], own)),
        });
        Some(Choice {
            cells: own.after.values().collect(),
            grade,
            label,
            is_good: grade <= Grade::Good,
            figure: self.figure(own),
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

    /// The next best move, if it is as good as the best.
    pub fn equal(&self) -> Option<Way> {
        let [best, next, ..] = &self.ranked[..] else { return None };
        (self.compare(best, next).reason == Reason::AsGood).then_some(Way(next.direction))
    }

    /// Whether a player who is told that `played` was a slip can still go wrong.
    pub fn is_exercise(&self, played: Direction) -> bool {
        let slips = self.ranked.iter().filter(|outcome| !self.is_good(outcome.direction));
        !self.is_good(played) && slips.count() > 1
    }

    /// Whether a move other than `played` is sure to survive its new tile, and does not lose.
    pub fn has_way_out(&self, played: Direction) -> bool {
        let mut others = self.ranked.iter().filter(|other| other.direction != played);
        others.any(|other| other.danger < LOSING && other.danger_at_once() == 0)
    }
}
