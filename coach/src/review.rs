//! Grades a game move by move. A move is compared with the best from the same board, before the
//! spawn, so luck is never blamed on the player; luck is measured apart.

use crate::network::Network;
use crate::solver::{Level, Solver};
use game_2048::{Board, Direction};
use serde::Serialize;

/// The network is noisy, so a loss of this much counts only as far as a deeper search finds it too.
const DOUBT: f32 = 0.002;
const MOST_SECOND_LOOK_BUDGET: u32 = 8000;
/// Losses are shares of the best move's value, but of at least this: a lost game has little to lose.
const LEAST_STAKE: f32 = 40_000.0;

/// The least loss of each grade.
const INACCURACY: f32 = 0.01;
const MISTAKE: f32 = 0.04;
const BLUNDER: f32 = 0.15;
/// The loss that gives a move half marks.
const HALF_MARKS: f32 = 0.003;
/// A spawn that costs this much is worth a mention.
const BAD_LUCK: f32 = 0.15;

const TURNING_POINTS: usize = 3;
/// Turning points are at least this many moves apart, so that one slip is shown once.
const SPACING: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    pub played: &'static str,
    pub best: &'static str,
    pub grade: Grade,
    /// The share of the board's value that the move gave away.
    pub loss: f32,
    /// The share that the spawn then took away, if that was a lot; else 0.
    pub misfortune: f32,
    /// What the board was worth before the move.
    pub outlook: f32,
}

#[derive(Clone, Debug, Serialize)]
pub struct TurningPoint {
    /// The index of the move.
    pub at: usize,
    /// Whether the spawn did the harm, not the move.
    pub luck: bool,
    /// The board before the move or, for luck, after the spawn.
    pub cells: Vec<u64>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    pub accuracy: f32,
    pub moves: &'a [Verdict],
    pub turning_points: Vec<TurningPoint>,
    /// Some boards were judged without the network.
    pub rough: bool,
}

/// A review that is done a few moves at a time.
pub struct Review {
    /// The board before each move, and the last board.
    boards: Vec<Board>,
    moves: Vec<Direction>,
    verdicts: Vec<Verdict>,
}

impl Review {
    pub fn new(boards: Vec<Board>, moves: Vec<Direction>) -> Self {
        Self { boards, moves, verdicts: Vec::new() }
    }

    /// Grades the next move. `false` once there is none.
    pub fn advance(&mut self, solver: &mut Solver) -> bool {
        let at = self.verdicts.len();
        let (Some([board, next]), Some(&played)) =
            (self.boards.get(at..at + 2), self.moves.get(at))
        else {
            return false;
        };
        self.verdicts.push(judge(solver, board, played, next));
        true
    }

    pub fn progress(&self) -> f32 {
        self.verdicts.len() as f32 / self.moves.len().max(1) as f32
    }

    pub fn report(&self) -> Report<'_> {
        let chosen = || self.verdicts.iter().filter(|verdict| verdict.grade != Grade::Forced);
        let marks =
            chosen().map(|verdict| 1.0 / (1.0 + f64::from(verdict.loss / HALF_MARKS).powi(4)));
        let accuracy = match chosen().count() {
            0 => 100.0,
            count => (1000.0 * marks.sum::<f64>() / count as f64).round() as f32 / 10.0,
        };
        let rough = self.boards.iter().any(|board| Network::view(board).is_none());
        Report { accuracy, moves: &self.verdicts, turning_points: self.turning_points(), rough }
    }

    /// The worst moves, and the worst spawn if it did more harm than the last of those.
    fn turning_points(&self) -> Vec<TurningPoint> {
        let numbered = || self.verdicts.iter().enumerate();
        let slips = numbered().filter(|(_, verdict)| verdict.loss >= INACCURACY);
        let mut candidates: Vec<_> = slips.map(|(at, verdict)| (verdict.loss, at, false)).collect();
        let unluckiest = numbered().max_by(|a, b| a.1.misfortune.total_cmp(&b.1.misfortune));
        if let Some((at, verdict)) = unluckiest.filter(|(_, verdict)| verdict.misfortune > 0.0) {
            candidates.push((verdict.misfortune, at, true));
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));

        let mut points: Vec<TurningPoint> = Vec::new();
        for (_, at, luck) in candidates {
            let is_near =
                |point: &TurningPoint| point.luck == luck && point.at.abs_diff(at) < SPACING;
            if points.len() < TURNING_POINTS && !points.iter().any(is_near) {
                let cells = self.boards[at + usize::from(luck)].values().collect();
                points.push(TurningPoint { at, luck, cells });
            }
        }
        points.sort_by_key(|point| (point.at, point.luck));
        points
    }
}

fn share_lost(had: f32, has: f32) -> f32 {
    ((had - has) / had.max(LEAST_STAKE)).max(0.0)
}

fn judge(solver: &mut Solver, board: &Board, played: Direction, next: &Board) -> Verdict {
    let mut look = |budget| {
        let advice = solver.compare(board, budget, Some(played));
        let best = advice.best().unwrap_or(played);
        let [top, own] = [best, played].map(|direction| advice.value(direction).unwrap_or(0.0));
        (advice, if own < top { best } else { played }, top, share_lost(top, own))
    };
    let (advice, mut best, outlook, mut loss) = look(Level::Quick.budget(board));
    if loss >= DOUBT {
        let (_, better, _, confirmed) =
            look(Level::Normal.budget(board).min(MOST_SECOND_LOOK_BUDGET));
        (best, loss) = (better, loss.min(confirmed));
    }
    let grade = match loss {
        _ if advice.0.iter().flatten().count() < 2 => Grade::Forced,
        _ if best == played => Grade::Best,
        ..INACCURACY => Grade::Good,
        ..MISTAKE => Grade::Inaccuracy,
        ..BLUNDER => Grade::Mistake,
        _ => Grade::Blunder,
    };
    let after = board.slid(played).map_or(*board, |(after, _)| after);
    let mut misfortune = 0.0;
    for depth in [0, 2] {
        let (expected, got) = solver.fortune(&after, next, depth);
        misfortune =
            Some(share_lost(expected, got)).filter(|&lost| lost >= BAD_LUCK).unwrap_or(0.0);
        if misfortune == 0.0 {
            break;
        }
    }
    Verdict { played: played.name(), best: best.name(), grade, loss, misfortune, outlook }
}
