//! Ways in which people choose a move. Each sees the board from its `Home`, and none weighs spawns.

use fastrand::Rng;
use game_2048::Direction;
use game_2048_coach::bitboard::{Afterstate, Bitboard, Slides, count_empty, ranks, transpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    /// Winds the tiles from the corner in falling order, and imagines one more slide.
    Snake,
    /// Heaps the tiles toward the corner along both edges, and imagines one more slide.
    Slope,
    /// Wants neighbours to be alike and the top tile cornered, and imagines one more slide.
    Smooth,
    /// Presses the two keys toward the corner, whichever scores more, and the others when stuck.
    TwoKeys,
    /// Likes sorted lines, pairs and empty cells, with a pull to the corner. Shuns no direction.
    Tidy,
    /// Weighs nothing, but goes down a list of rules until one of them decides.
    Rules,
    /// A beginner who presses the two keys toward the corner at random, and the others when stuck.
    TwoWays,
    /// A beginner who takes the move that scores most, and has no corner.
    Greedy,
}

/// Outweighs everything else.
const TABOO: f64 = 1e9;

impl School {
    pub const TRAINING: [Self; 4] = [Self::Snake, Self::Slope, Self::Smooth, Self::TwoKeys];
    /// The teacher never meets these in training.
    pub const HELD_OUT: [Self; 2] = [Self::Tidy, Self::Rules];
    /// Nor these, who look no further than the move itself.
    pub const BEGINNERS: [Self; 2] = [Self::TwoWays, Self::Greedy];

    /// How much the school likes a move; the highest is played.
    pub(crate) fn liking(
        self,
        slides: &Slides,
        direction: Direction,
        after: Afterstate,
        rng: &mut Rng,
    ) -> f64 {
        let ahead = |look: fn(Bitboard) -> f64| {
            slides.all(after.board).iter().map(|next| look(next.board)).fold(f64::MIN, f64::max)
        };
        let shunned = |shunned| if direction == shunned { TABOO } else { 0.0 };
        match self {
            Self::Snake => snake(after.board) + ahead(snake) - shunned(Direction::Down),
            Self::Slope => slope(after.board) + ahead(slope),
            Self::Smooth => smooth(after.board) + ahead(smooth),
            Self::TwoKeys => {
                f64::from(after.gain) - shunned(Direction::Right) - 2.0 * shunned(Direction::Down)
            }
            Self::Tidy => tidy(after.board),
            Self::Rules => rules(direction, after),
            Self::TwoWays => rng.f64() - shunned(Direction::Right) - shunned(Direction::Down),
            Self::Greedy => rng.f64() + f64::from(after.gain),
        }
    }
}

/// The sum of the tiles, each faded once for every step that its cell is from the corner.
fn faded_sum(board: Bitboard, weights: &[f64; 16]) -> f64 {
    let tiles = ranks(board).map(|rank| f64::from(1u32 << rank & !1));
    tiles.iter().zip(weights).map(|(tile, weight)| tile * weight).sum()
}

const fn fading(steps: [u8; 16], fade: f64) -> [f64; 16] {
    let (mut weights, mut at) = ([1.0; 16], 0);
    while at < 16 * 16 {
        if at % 16 < steps[at / 16] as usize {
            weights[at / 16] *= fade;
        }
        at += 1;
    }
    weights
}

fn snake(board: Bitboard) -> f64 {
    faded_sum(board, &const { fading([0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12], 0.6) })
}

fn slope(board: Bitboard) -> f64 {
    faded_sum(board, &const { fading([0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9], 0.6) })
}

/// The ranks of each two cells that touch, line by line: the rows, then the columns.
fn neighbours(board: Bitboard) -> [[(i32, i32); 3]; 8] {
    let grids = [ranks(board), ranks(transpose(board))];
    std::array::from_fn(|line| {
        let rank = |at: usize| i32::from(grids[line / 4][line % 4 * 4 + at]);
        [0, 1, 2].map(|at| (rank(at), rank(at + 1)))
    })
}

/// The ranks of the tiles that touch their twin.
fn pairs(board: Bitboard) -> impl Iterator<Item = i32> {
    neighbours(board).into_iter().flatten().filter(|&(a, b)| a == b && a > 0).map(|(a, _)| a)
}

fn is_cornered(board: Bitboard) -> bool {
    let ranks = ranks(board);
    ranks.iter().all(|&rank| rank <= ranks[0])
}

fn smooth(board: Bitboard) -> f64 {
    let steps = neighbours(board).into_iter().flatten().map(|(a, b)| (a * a - b * b).abs());
    f64::from(200 * i32::from(is_cornered(board)) + 20 * count_empty(board) as i32)
        - f64::from(steps.sum::<i32>())
}

fn tidy(board: Bitboard) -> f64 {
    let disorder = neighbours(board).map(|line| {
        let steps = line.map(|(a, b)| a * a - b * b);
        let total = |sign: i32| steps.iter().map(|step| (sign * step).max(0)).sum::<i32>();
        total(1).min(total(-1))
    });
    let pull = i32::from(ranks(board)[0]).pow(2);
    let comfort = 10 * count_empty(board) as i32 + 8 * pairs(board).count() as i32;
    f64::from(comfort + pull - disorder.iter().sum::<i32>())
}

fn rules(direction: Direction, after: Afterstate) -> f64 {
    let edge = &ranks(after.board)[..4];
    let in_order = edge.windows(2).take_while(|two| two[0] >= two[1] && two[1] >= 4).count();
    let by_priority = [
        u32::from(direction != Direction::Down),
        u32::from(is_cornered(after.board)),
        in_order as u32,
        // The largest merge, whether it is made now or set up.
        after.gain.max(1).ilog2().max(pairs(after.board).max().unwrap_or(0) as u32),
        count_empty(after.board),
        u32::from(direction != Direction::Right),
    ];
    by_priority.iter().fold(0.0, |liking, &answer| 32.0 * liking + f64::from(answer))
}
