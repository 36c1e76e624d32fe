//! What other programs save: GNOME 2048's game, and the replays that can only be named.

use crate::board::Board;
use crate::error::{Cause, Result};
use crate::format::digits::parse_digits;
use crate::game::MAX_EXACT;

pub fn refuse_by_name(text: &str) -> Result<()> {
    let start = text.trim_start_matches(|first: char| !first.is_alphanumeric());
    if ["REPLAY_v", "replay_fib_", "RPL1"].iter().any(|header| start.starts_with(header)) {
        return Err(Cause::ForeignReplay.error().with("2048next"));
    }
    if text.contains("org.andstatus.game2048") {
        return Err(Cause::ForeignReplay.error().with("andstatus/game2048"));
    }
    Ok(())
}

/// A line with the rows and the columns, the rows, and a line with the score. `None` if the text is
/// not of that form.
pub fn read_gnome(text: &str) -> Result<Option<(Board, u64)>> {
    let numbers =
        |line: &str| line.split_whitespace().map(parse_digits).collect::<Option<Vec<_>>>();
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let lines: Vec<_> = lines.map(numbers).collect::<Option<_>>().unwrap_or_default();
    let [shape, rows @ .., score] = &lines[..] else { return Ok(None) };
    let (&[height, width], &[score]) = (&shape[..], &score[..]) else { return Ok(None) };
    if rows.len() as u64 != height || rows.iter().any(|row| row.len() as u64 != width) {
        return Ok(None);
    }
    if height != width {
        return Err(Cause::BadShape.error().with(height).with(width));
    }
    Ok(Some((Board::from_values(&rows.concat())?, score.min(MAX_EXACT / 2))))
}
