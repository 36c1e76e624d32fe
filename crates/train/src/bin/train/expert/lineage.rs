//! Which board self-play starts from next.
//!
//! A game is cut into stages by the sum of its tiles. Written in binary, a stage's number shows which
//! large tiles are on the board. The more of them, the less room, so whole games would spend nearly
//! all their moves on easy boards. A lineage is a game that repeats its crowded stages.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use game_2048::Rank;
use game_2048_coach::bitboard::{Bitboard, from_ranks, ranks};
use game_2048_train::random_spawn;

const STAGE_SUM: u32 = 128;
/// A stage ends this much later, by when its large tiles have merged.
const OVERRUN_SUM: u32 = 24;
/// Up to 32768, 16384 and 8192 together.
const STAGES: u32 = 448;
/// A lineage ends if it has failed all its tries at a stage, and this many more.
const SPARE_TRIES: u64 = 4;
/// Each cell's place along a snake.
const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Lineage {
    /// The board before a spawn on which the stage begins; 0 before a game.
    start: Bitboard,
    /// Where the last try that survived ended, or 0.
    survivor: Bitboard,
    tries: u64,
}

pub fn tile_sum(board: Bitboard) -> u32 {
    ranks(board).iter().map(|&rank| (1 << rank) & !1).sum()
}

impl Lineage {
    /// The board to play from, and the sum of tiles at which to stop.
    pub fn next_try(&mut self, rng: &mut Rng) -> (Bitboard, u32) {
        if self.start == 0 {
            self.start = random_spawn(0, rng);
        }
        (self.start, (self.stage() + 1) * STAGE_SUM + OVERRUN_SUM)
    }

    /// Notes where a try ended, or that it was lost. A `restless` lineage often moves its tiles about.
    pub fn record(&mut self, end: Option<Bitboard>, restless: bool, rng: &mut Rng) {
        self.survivor = end.unwrap_or(self.survivor);
        self.tries += 1;
        let due = 3u64.pow(self.stage().count_ones().saturating_sub(4));
        if self.survivor != 0 && self.tries >= due {
            let start = match self.survivor {
                _ if self.stage() + 1 == STAGES => 0,
                board if restless => rearranged(board, rng),
                board => board,
            };
            *self = Self { start, ..Self::default() };
        } else if self.tries >= due + SPARE_TRIES {
            *self = Self::default();
        }
    }

    fn stage(&self) -> u32 {
        tile_sum(self.start).saturating_sub(OVERRUN_SUM) / STAGE_SUM
    }
}

/// Now and then, the same tiles in another shape. People bring the coach shapes that its own play
/// never makes, the snake above all.
fn rearranged(board: Bitboard, rng: &mut Rng) -> Bitboard {
    let mut tiles = ranks(board);
    tiles.sort_unstable_by(|a, b| b.cmp(a));
    match rng.u8(..8) {
        0 => heaped(tiles, rng),
        1 | 2 => from_ranks(SNAKE.map(|place| tiles[place])),
        _ => board,
    }
}

/// Drops the tiles into a corner one by one.
fn heaped(tiles: [Rank; 16], rng: &mut Rng) -> Bitboard {
    let mut heap = [0; 16];
    for tile in tiles.into_iter().take_while(|&tile| tile > 0) {
        let is_backed =
            |&at: &usize| (at < 4 || heap[at - 4] > 0) && (at % 4 == 0 || heap[at - 1] > 0);
        let spots: Vec<_> = (0..16).filter(|&at| heap[at] == 0).filter(is_backed).collect();
        heap[spots[rng.usize(..spots.len())]] = tile;
    }
    from_ranks(heap)
}
