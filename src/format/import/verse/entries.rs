//! Plays the entries of either format.

use crate::board::{Board, Direction};
use crate::error::{Cause, Result};
use crate::game::{Game, MAX_LISTED, Snapshot};
use crate::options::Options;
use crate::spawn::{Listed, Spawn};

const OPENING_TILES: usize = 2;
/// What people and programs put around pasted text.
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
pub const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{ad}'];

pub struct Entry {
    pub direction: Direction,
    pub row: u32,
    pub column: u32,
    /// 0 for a 2, and 1 for a 4.
    pub tile: u32,
    pub time: Option<u32>,
}

pub enum Fault {
    Character(char),
    CutShort,
}

pub fn play(
    (rows, columns): (usize, usize),
    entries: impl Iterator<Item = Result<Entry, Fault>>,
    options: &Options,
) -> Result<Game> {
    if rows != columns {
        return Err(Cause::BadShape.error().with(rows).with(columns));
    }
    let mut board = Board::empty(rows)?;
    // The opening tiles are move 0.
    let mut moves = entries.enumerate().map(|(at, entry)| {
        let number = at.saturating_sub(OPENING_TILES - 1);
        let damage = move || Cause::BadMove.error().with(number);
        let Entry { direction, row, column, tile, time } = entry.map_err(|fault| match fault {
            Fault::Character(found) => Cause::BadCharacter.error().with(number).with(found),
            Fault::CutShort => damage(),
        })?;
        if number > MAX_LISTED {
            return Err(Cause::ReplayTooLong.error());
        }
        if tile > 1 || row.max(column) as usize >= rows {
            return Err(damage());
        }
        let tile = Spawn { index: row as usize * rows + column as usize, rank: 1 + tile as u8 };
        Ok((direction, Listed { tile, time }, damage))
    });
    for _ in 0..OPENING_TILES {
        let (_, Listed { tile, .. }, damage) = moves.next().ok_or(Cause::CutOff)??;
        if board.ranks()[tile.index] != 0 {
            return Err(damage());
        }
        board.set(tile.index, tile.rank);
    }
    let mut game = Game::starting_at(Snapshot { board, score: 0, moves: 0 }, options)?;
    for next in moves {
        let (direction, listed, damage) = next?;
        if !game.play_listed(direction, listed) {
            return Err(damage());
        }
    }
    Ok(game)
}
