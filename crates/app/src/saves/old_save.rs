//! Saves of versions 1 and 2, which have no identity. They stay as they were written until their
//! game is played on, and every browser reads the same identity into them.

use super::identity::{GameId, Origin, Version};
use super::summary::{Kind, LATEST_TIME, Summary};
use super::win_prompt::WinPrompt;
use game_2048::MAX_EXACT;
use game_2048::Share;
use game_2048::format::envelope::{Reader, crc32};
use game_2048::format::record::Record;
use game_2048::{Cause, Result};
use game_2048::{MAX_RANK, Rank, face_value};

const RANKED: u64 = 1;
const ASSISTED: u64 = 2;
const OVER: u64 = 4;
/// A fresh board, or a puzzle.
const NOT_KEPT: u64 = 8;
/// From a link or an import, with no move made in it.
const OUTSIDE: u64 = 16;
const ALL_FLAGS: u64 = 31;

pub fn summary(mut body: Reader, record: &Record) -> Result<Summary, Cause> {
    let flags = body.number(ALL_FLAGS)?;
    let has = |flag| flags & flag != 0;
    let win_prompt = body.one_of(&WinPrompt::ALL)?;
    let _size = body.number(8)?;
    let top = body.number(MAX_RANK.into())? as Rank;
    let score = body.number(MAX_EXACT)?;
    let time = body.number(LATEST_TIME)?;
    let _checksum_of_the_save_before = body.number(u32::MAX.into())?;
    body.finish()?;

    let start = record.start.restarted();
    let origin = match Origin::of_foreign(&start) {
        _ if has(RANKED) => Origin::Fresh,
        Origin::Challenge if start.rival().is_none() => Origin::Replay,
        origin => origin,
    };
    // Tries at one start share an id, and their moves tell them apart.
    let id = GameId::from_text(&format!("{} {}", origin as u8, start.share(Share::Position, None)));
    let moves = record.moves.iter().map(|&direction| direction as u8);
    let moves: Vec<_> = moves.chain((record.cursor as u32).to_le_bytes()).collect();
    let fresh = Summary::new(id, origin, &start, time);
    Ok(Summary {
        version: Version::of_old_save(crc32(&moves)),
        stamp: time,
        is_played: !has(OUTSIDE) && !record.moves.is_empty(),
        kind: if has(NOT_KEPT) { fresh.kind } else { Kind::Game },
        assisted: has(ASSISTED),
        over: has(OVER),
        won: face_value(top) >= start.goal(),
        win_prompt,
        top,
        score,
        ..fresh
    })
}

/// Whether `later` has all of `earlier`'s moves, which is all that such a save can go by.
pub fn plays_on(later: &Record, earlier: &Record) -> bool {
    later.moves.starts_with(&earlier.moves) && later.cursor >= earlier.cursor
}
