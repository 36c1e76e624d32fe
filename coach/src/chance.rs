//! Exact odds over the next few spawns.

use crate::home::unseats;
use game_2048::{Board, Direction};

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

fn slides(board: &Board) -> impl Iterator<Item = (Direction, Board)> {
    Direction::ALL.into_iter().filter_map(|direction| Some((direction, board.slid(direction)?.0)))
}

/// The chance that the game ends within `moves` moves, however well it is played. The slide that
/// made `after` is the first of them.
pub fn of_ending(after: &Board, moves: usize) -> f64 {
    // A move fills one cell at most.
    if moves == 0 || empty_cells(after).count() > moves {
        return 0.0;
    }
    let safest =
        |board| slides(&board).map(|(_, next)| of_ending(&next, moves - 1)).fold(1.0, f64::min);
    spawns(after).map(|(board, chance)| chance * safest(board)).sum()
}

/// For each direction, the chance that the spawn leaves only it, and it unseats the top tile.
pub fn of_being_forced(after: &Board) -> [f64; 4] {
    let mut chances = [0.0; 4];
    for (board, chance) in spawns(after) {
        let mut legal = slides(&board);
        if let (Some((only, next)), None) = (legal.next(), legal.next())
            && unseats(&board, &next)
        {
            chances[only as usize] += chance;
        }
    }
    chances
}
