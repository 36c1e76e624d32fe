//! The exact solution of 3×3. A move adds to the sum of the tiles, so it is solved a sum at a time.

use game_2048_coach::bitboard::{Bitboard, Slides};
use game_2048_coach::small::grid::{TOP_RANK, points_made, slides, spots, tile_sum, turns};

/// The boards before a new tile that have one sum, each in its least orientation, sorted.
#[derive(Clone, Default)]
struct Layer {
    boards: Vec<Bitboard>,
    /// The points that perfect play then scores on average.
    points: Vec<f32>,
}

pub struct Solution {
    pub table: Slides,
    /// By half the sum.
    layers: Vec<Layer>,
}

fn least_turn(board: Bitboard) -> Bitboard {
    turns(board).into_iter().fold(board, Bitboard::min)
}

impl Solution {
    pub fn find() -> Self {
        let (table, mut layers) = (Slides::default(), vec![Layer::default(); (1 << TOP_RANK) + 2]);
        // The first tile stands before the second as a board does before its new tile.
        for step in [1, 2] {
            layers[step].boards = spots(0).map(|two| least_turn(two << (step - 1))).collect();
        }
        for at in 0..layers.len() - 2 {
            let (done, later) = layers.split_at_mut(at + 1);
            let boards = &mut done[at].boards;
            boards.sort_unstable();
            boards.dedup();
            boards.shrink_to_fit();
            for (shift, layer) in later[..2].iter_mut().enumerate() {
                let spawned = boards
                    .iter()
                    .flat_map(|&board| spots(board).map(move |two| board | two << shift));
                let slid = spawned.flat_map(|board| slides(&table, board)).flatten();
                layer.boards.extend(slid.map(|after| least_turn(after.board)));
            }
        }
        let mut solution = Self { table, layers };
        for at in (0..solution.layers.len()).rev() {
            let boards = solution.layers[at].boards.iter();
            solution.layers[at].points = boards.map(|&board| solution.over_spawns(board)).collect();
        }
        solution
    }

    fn over_spawns(&self, after: Bitboard) -> f32 {
        let best = |board| self.values(board).into_iter().flatten().fold(0.0, f32::max);
        let sum: f32 =
            spots(after).map(|two| 0.9 * best(after | two) + 0.1 * best(after | two << 1)).sum();
        sum / spots(after).count() as f32
    }

    pub fn boards(&self) -> usize {
        self.layers.iter().map(|layer| layer.boards.len()).sum()
    }

    /// The points to come, from a board that play can reach before its new tile.
    pub fn points(&self, after: Bitboard) -> f32 {
        let layer = &self.layers[tile_sum(after) / 2];
        layer.points[layer.boards.binary_search(&least_turn(after)).expect("play reaches it")]
    }

    /// Likewise for each move from a board, with the move's own points.
    pub fn values(&self, board: Bitboard) -> [Option<f32>; 4] {
        slides(&self.table, board)
            .map(|after| after.map(|after| after.gain as f32 + self.points(after.board)))
    }

    /// For each sum, the most points that a board has made and has to come.
    pub fn ceilings(&self) -> Vec<f32> {
        let ceiling = |Layer { boards, points }: &Layer| {
            boards
                .iter()
                .zip(points)
                .map(|(&board, points)| points_made(board) as f32 + points)
                .fold(0.0, f32::max)
                .ceil()
        };
        self.layers[..1 << TOP_RANK].iter().map(ceiling).collect()
    }

    /// Of perfect play.
    pub fn mean_score(&self) -> f32 {
        spots(0).map(|two| 0.9 * self.points(two) + 0.1 * self.points(two << 1)).sum::<f32>() / 9.0
    }
}
