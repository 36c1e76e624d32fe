//! Expectimax that deepens until a budget of evaluations is spent, and skips hopeless moves.

/// The rules and a way to value a board, in whatever form is fastest for both.
pub trait Judge {
    type Board: Copy;
    /// What one estimate takes from the budget.
    const COST: u32;
    /// What a lost game is worth. Nothing is worth less.
    const LOST: f32;
    /// Inside the tree, a move is followed only if its estimate is within this share of the best.
    const MARGIN: f32;

    /// For each direction that moves, the board before the spawn.
    fn slides(&self, board: &Self::Board) -> [Option<Self::Board>; 4];
    fn estimate(&self, after: &Self::Board) -> f32;
    /// Whether what follows no longer matters.
    fn is_won(&self, _after: &Self::Board) -> bool {
        false
    }
    /// Visits the board with a 2 and with a 4 in each empty cell. Returns the number of visits.
    fn spawns(&self, after: &Self::Board, visit: impl FnMut(Self::Board, Self::Board)) -> u32;
    fn key(after: &Self::Board) -> u64;
}

/// At the root, a move is dropped once it trails by this many margins divided by the depth.
const ROOT_MARGINS: f32 = 4.0;
const MAX_DEPTH: u8 = 12;
const MEMO_BITS: u32 = 17;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    /// The search's number, and the depth in the low four bits.
    stamp: u32,
}

/// Values already worked out. A search sees only its own, so no answer depends on earlier ones.
pub struct Memo {
    entries: Box<[Entry; 1 << MEMO_BITS]>,
    search: u32,
}

impl Default for Memo {
    fn default() -> Self {
        Self { entries: crate::table::zeroed(), search: 0 }
    }
}

pub struct Search<'a, J> {
    judge: &'a J,
    memo: &'a mut Memo,
    spent: u32,
}

impl<'a, J: Judge> Search<'a, J> {
    pub fn new(judge: &'a J, memo: &'a mut Memo) -> Self {
        memo.search = memo.search.wrapping_add(16);
        if memo.search == 0 {
            *memo = Memo { search: 16, ..Memo::default() };
        }
        Self { judge, memo, spent: 0 }
    }

    /// The value of each legal move.
    pub fn values(&mut self, board: &J::Board, budget: u32) -> [Option<f32>; 4] {
        let slides = self.judge.slides(board);
        let mut values = slides.map(|slide| slide.map(|_| 0.0));
        let mut in_race = slides.map(|slide| slide.is_some());
        // How far a dropped move trailed. Values from different depths do not compare; shares do.
        let mut shares = [0.0; 4];
        let mut best = 0.0;
        for depth in 1..=MAX_DEPTH {
            best = J::LOST;
            for at in (0..4).filter(|&at| in_race[at]) {
                values[at] = slides[at].map(|after| self.expect(&after, depth));
                best = best.max(values[at].unwrap_or(J::LOST));
            }
            let bar = best - best.abs() * ROOT_MARGINS * J::MARGIN / f32::from(depth);
            for at in 0..4 {
                if let Some(value) = values[at].filter(|&value| value < bar)
                    && in_race[at]
                {
                    (in_race[at], shares[at]) = (false, value / best);
                }
            }
            // The next round would cost several times all that came before it.
            if self.spent > budget / 4 || in_race.iter().filter(|&&racing| racing).count() < 2 {
                break;
            }
        }
        std::array::from_fn(|at| {
            values[at].map(|value| if in_race[at] { value } else { J::LOST.max(shares[at] * best) })
        })
    }

    /// The value of a board before its spawn, looking `depth` moves further.
    #[inline(always)]
    pub fn expect(&mut self, after: &J::Board, depth: u8) -> f32 {
        let (key, stamp) = (J::key(after), self.memo.search | u32::from(depth));
        let hash = (key ^ key >> 29).wrapping_add(depth.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - MEMO_BITS)) as usize;
        let entry = self.memo.entries[slot];
        if entry.key == key && entry.stamp == stamp {
            return entry.value;
        }
        let value = if depth == 0 || self.judge.is_won(after) {
            self.spent += J::COST;
            self.judge.estimate(after)
        } else {
            self.average_over_spawns(after, depth)
        };
        self.memo.entries[slot] = Entry { key, value, stamp };
        value
    }

    fn average_over_spawns(&mut self, after: &J::Board, depth: u8) -> f32 {
        let (judge, mut sum) = (self.judge, 0.0);
        let cells = judge.spawns(after, |two, four| {
            // A 4 is rare, so it gets one move less.
            sum +=
                0.9 * self.best(&two, depth - 1) + 0.1 * self.best(&four, depth.saturating_sub(2));
        });
        sum / cells as f32
    }

    /// The value of the best move from a board.
    pub fn best(&mut self, board: &J::Board, depth: u8) -> f32 {
        let slides = self.judge.slides(board);
        let (mut estimates, mut top) = ([0.0; 4], J::LOST);
        for (slide, estimate) in slides.iter().zip(&mut estimates) {
            if let Some(after) = slide {
                *estimate = self.expect(after, 0);
                top = larger(top, *estimate);
            }
        }
        if depth == 0 {
            return top;
        }
        let mut best = J::LOST;
        for (slide, estimate) in slides.iter().zip(estimates) {
            if let Some(after) = slide
                && estimate >= top - top.abs() * J::MARGIN
            {
                best = larger(best, self.expect(after, depth));
            }
        }
        best
    }
}

/// `f32::max` is a library call in wasm, for the sake of NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}
