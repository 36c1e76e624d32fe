//! Writes games as 2048verse does, from the description in `docs/formats.md`.

use game_2048::{Direction, Game, Spawn};

/// Each entry's move and tile, the two opening tiles first.
fn entries(game: &Game) -> Vec<(Direction, usize, usize, usize)> {
    let mut game = game.clone();
    game.seek(0);
    let (size, ranks) = (game.board().size(), game.board().ranks().to_vec());
    let opening = ranks.into_iter().enumerate().filter(|tile| tile.1 > 0);
    let mut tiles: Vec<_> =
        opening.map(|(index, rank)| (Direction::Up, Spawn { index, rank })).collect();
    for direction in game.history().to_vec() {
        tiles.push((direction, game.redo().unwrap().spawn.unwrap()));
    }
    let entry = |(way, tile): (_, Spawn)| {
        (way, tile.index % size, tile.index / size, usize::from(tile.rank - 1))
    };
    tiles.into_iter().map(entry).collect()
}

/// Every move takes 262 ms, but the first, which has no time.
pub fn current_replay(game: &Game) -> String {
    let digits: Vec<_> =
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
    let size = game.board().size();
    let mut text = format!("{size}x{size}-1_");
    for (at, (way, x, y, four)) in entries(game).into_iter().enumerate() {
        let time = if at == 2 { 0x7ff } else { 2 << 3 | 1 };
        let bits = [0, 3, 1, 2][way as usize] | four << 2 | x << 4 | y << 7 | time << 10;
        text.extend([14, 7, 0].map(|shift| digits[bits >> shift & 127]));
    }
    text
}

pub fn old_replay(game: &Game) -> String {
    let values: Vec<_> = (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
    let entry = |(way, x, y, four): (Direction, usize, usize, usize)| {
        values[y | x << 2 | four << 4 | (way as usize) << 5]
    };
    let header = if game.board().size() == 3 { "replay_3x3" } else { "replay_" };
    header.chars().chain(entries(game).into_iter().map(entry)).collect()
}
