//! What a review's chart draws. A beginner's has only what happened on their own board.

use crate::advice::{Advice, Measure};
use crate::chance::empty_cells;
use crate::home::is_seated;
use crate::outcome::BIG_RANK;
use crate::report::Stretch;
use game_2048::{Board, face_value};

/// After the first few moves there are seldom more empty cells.
const MOST_ROOM: u32 = 12;
pub const ROOM: Measure = Measure::Room { most: MOST_ROOM };
/// Room comes and goes with every move, so each point is a mean over this share of the game.
const SMOOTHING: usize = 60;

pub fn room(boards: &[Board]) -> Vec<f32> {
    let (last, reach) = (boards.len() - 1, boards.len() / SMOOTHING);
    let mean = |at: usize| {
        // Less far near the ends, so that the line finishes where the game did.
        let reach = reach.min(at).min(last - at);
        let near = &boards[at - reach..=at + reach];
        near.iter().flat_map(empty_cells).count() as f32 / near.len() as f32
    };
    (0..=last).map(|at| (mean(at) / MOST_ROOM as f32).min(1.0)).collect()
}

/// The first and the last board of each run in which a big top tile is in no corner.
pub fn cornerless(boards: &[Board]) -> Vec<(usize, usize)> {
    let is_out = |&at: &usize| boards[at].top_rank() >= BIG_RANK && !is_seated(&boards[at]);
    let out: Vec<_> = (0..boards.len()).filter(is_out).collect();
    out.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1])).collect()
}

pub fn stretches(advice: &[Advice]) -> Vec<Stretch> {
    let measures = advice.iter().map(Advice::measure).enumerate();
    let mut stretches: Vec<_> = measures.map(|(from, measure)| Stretch { from, measure }).collect();
    stretches.dedup_by_key(|stretch| stretch.measure);
    stretches
}

/// Each new top tile, with the index of its first board.
pub fn milestones(boards: &[Board]) -> Vec<(usize, u64)> {
    let grown = (1..boards.len()).filter(|&at| boards[at].top_rank() > boards[at - 1].top_rank());
    grown.map(|at| (at, face_value(boards[at].top_rank()))).collect()
}
