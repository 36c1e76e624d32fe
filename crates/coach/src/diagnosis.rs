//! Why a game was lost: the habit that its player would gain most by, and the move that shows it best.
//!
//! The judges value a board for a good player, who can repair what a beginner cannot. So the first
//! two habits are told from the boards alone, and only the finer ones from the judge's figures.

use crate::choices::{Choices, Grade};
use crate::habit::Habit;
use crate::home::is_seated;
use crate::outcome::Outcome;
use crate::reason::Reason;
use crate::report::Verdict;
use game_2048::{Board, Rank};

/// What came before a long game's last moves did not lose it.
pub const WINDOW: usize = 1000;
/// By these, a game is usually past saving by anything but care.
const LAST_MOVES: usize = 10;
/// A player who breaks the corner's rule on this share of their moves has no corner.
const CORNERLESS: f32 = 0.15;
/// 512. A 4×4 board that fills up before it was merged too little.
const EARLY: Rank = 9;
/// Unless the player's own moves beat that habit's by this much a move, and so looked further.
const FORESIGHT: f32 = 0.008;

/// One of the player's own moves.
pub struct Turn<'a> {
    /// Its index.
    pub at: usize,
    pub choices: Choices,
    pub verdict: &'a Verdict,
}

impl Turn<'_> {
    fn played(&self) -> &Outcome {
        self.choices.outcome(self.verdict.played.0).expect("it was played")
    }

    /// If it broke the habit, how much better the moves that keep it were. They may have been worse.
    fn lapse(&self, habit: Habit) -> Option<f32> {
        let kept = habit.sift(&self.choices.ranked().iter().collect::<Vec<_>>());
        let figures = kept.iter().map(|outcome| self.choices.figure(outcome));
        let gain = figures.sum::<f32>() / kept.len() as f32 - self.choices.figure(self.played());
        kept.iter().all(|outcome| outcome.direction != self.verdict.played.0).then_some(gain)
    }

    fn fault(&self) -> Option<&Reason> {
        Some(&self.verdict.why.as_ref().filter(|_| self.verdict.grade > Grade::Best)?.reason)
    }

    fn is_slip(&self) -> bool {
        self.verdict.grade > Grade::Good
    }

    /// A gap is no lesson about the corner on a board that has none.
    fn is_plain_to_see(&self) -> bool {
        !matches!(self.fault(), Some(Reason::Gap { .. })) || is_seated(&self.played().before)
    }

    /// A corner that was lost for long shows most, and then a slip that leaves a game to play.
    fn weight(&self, boards: &[Board]) -> f32 {
        let is_unseating = matches!(self.fault(), Some(Reason::KeepsCorner { .. }));
        let away =
            boards[self.at + 1..].iter().take_while(|board| is_unseating && !is_seated(board));
        let is_in_time = self.at + LAST_MOVES < boards.len()
            || matches!(self.fault(), Some(Reason::Danger { .. }));
        (away.count() + usize::from(is_in_time)) as f32 + self.verdict.loss
    }
}

/// The habits that may be to blame, the likeliest first.
fn suspects(turns: &[Turn], last: &Board) -> impl Iterator<Item = Habit> {
    let lapses = turns.iter().filter_map(|turn| turn.lapse(Habit::Corner)).count();
    let gain = |habit| {
        // One who has a corner is blamed only for giving it up.
        let counted = turns.iter().filter(|turn| habit != Habit::Corner || turn.played().unseats());
        counted.filter_map(|turn| turn.lapse(habit)).sum::<f32>()
    };
    let is_early = last.size() == 4 && last.top_rank() < EARLY;
    let basics = [
        (lapses as f32 > CORNERLESS * turns.len() as f32).then_some(Habit::Corner),
        (is_early && gain(Habit::Merges) > -FORESIGHT * turns.len() as f32)
            .then_some(Habit::Merges),
    ];
    let mut gains = Habit::ALL.map(|habit| (gain(habit), habit));
    gains.sort_by(|a, b| b.0.total_cmp(&a.0));
    let finer = gains.into_iter().filter_map(|(gain, habit)| (gain > 0.0).then_some(habit));
    basics.into_iter().flatten().chain(finer)
}

/// The index of that move. If no habit was to blame, it is the worst slip.
pub fn diagnose(turns: &[Turn], boards: &[Board]) -> Option<(usize, Option<Habit>)> {
    let clearest = |habit: Habit| {
        let faults = turns.iter().filter(|turn| turn.fault().and_then(Habit::of) == Some(habit));
        let shown = faults.filter(|turn| turn.lapse(habit).is_some() && turn.is_plain_to_see());
        // A habit may be broken all game in moves that the judge lets pass.
        shown.max_by(|a, b| {
            a.is_slip().cmp(&b.is_slip()).then(a.weight(boards).total_cmp(&b.weight(boards)))
        })
    };
    let blamed =
        suspects(turns, boards.last()?).find_map(|habit| Some((clearest(habit)?.at, Some(habit))));
    blamed.or_else(|| {
        let slips = turns.iter().filter(|turn| turn.is_slip());
        Some((slips.max_by(|a, b| a.verdict.loss.total_cmp(&b.verdict.loss))?.at, None))
    })
}
