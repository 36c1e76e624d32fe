//! Exact odds over the next few spawns.

use game_2048::{Board, Direction};

/// How many moves ahead the end of a game is foreseen.
pub const HORIZON: usize = 3;

pub fn empty_cells(board: &Board) -> impl Iterator<Item = usize> {
    (0..board.ranks().len()).filter(|&cell| board.ranks()[cell] == 0)
}

/// Every board that a spawn can make of `after`, with its chance.
pub fn spawns(after: &Board) -> impl Iterator<Item = (Board, f64)> {
    let cells = empty_cells(after).count() as f64;
    empty_cells(after).flat_map(move |cell| {
        [(1, 0.9), (2, 0.1)].map(|(rank, chance)| {
            let mut board = *after;
            board.set(cell, rank);
            (board, chance / cells)
        })
    })
}

/// Rounded down, so that 100 means certain.
pub fn percent(chance: f64) -> u8 {
    (100.0 * chance + 1e-9) as u8
}

/// The board after each legal move.
pub fn slides(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|direction| Some(board.slid(direction)?.0))
}

/// The chance that the game ends within `moves` moves, however well it is played. The slide that
/// made `after` is the first of them.
pub fn of_ending(after: &Board, moves: usize) -> f64 {
    // A move fills one cell at most.
    if moves == 0 || empty_cells(after).count() > moves {
        return 0.0;
    }
    let safest = |board| {
        let mut risks = slides(&board).map(|next| of_ending(&next, moves - 1));
        // Most boards have a safe move, after which the others need not be tried.
        risks
            .try_fold(1.0, |least: f64, risk| (risk > 0.0).then_some(least.min(risk)))
            .unwrap_or(0.0)
    };
    spawns(after).map(|(board, chance)| chance * safest(board)).sum()
}

pub fn danger(after: &Board) -> f64 {
    of_ending(after, HORIZON)
}

/// The chance that the board which the spawn makes of `after` is such a one.
pub fn of_next(after: &Board, is_such: impl Fn(&Board) -> bool) -> f64 {
    spawns(after).filter(|(board, _)| is_such(board)).map(|(_, chance)| chance).sum()
}
