//! A 4×4 board in one `u64`, for search and training.
//!
//! Each cell is four bits holding its tile's rank, with the top-left cell lowest.

/// Sixteen ranks of four bits each.
pub type Bitboard = u64;

/// The largest rank that four bits hold. Two such tiles do not merge here.
pub const TOP_RANK: u8 = 15;

const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// The board after a slide and before the spawn, and the points that the slide scored.
#[derive(Clone, Copy, Default)]
pub struct Afterstate {
    pub board: Bitboard,
    pub gain: u32,
}

#[derive(Clone, Copy, Default)]
struct Row {
    left: u16,
    right: u16,
    /// The same in both directions: a run of equal tiles holds as many pairs from either end.
    gain: u32,
}

/// Every row's slide, worked out once.
pub struct Slides(Box<[Row; 1 << 16]>);

impl Default for Slides {
    fn default() -> Self {
        let mut rows = crate::table::zeroed::<Row, { 1 << 16 }>();
        for row in 0..=u16::MAX {
            let (left, gain) = slide_left(row);
            rows[usize::from(row)].left = left;
            rows[usize::from(row)].gain = gain;
            rows[usize::from(reverse(row))].right = reverse(left);
        }
        Self(rows)
    }
}

impl Slides {
    /// The slides up, right, down and left. One that moves nothing gives `board` back.
    #[inline(always)]
    pub fn all(&self, board: Bitboard) -> [Afterstate; 4] {
        let (left, right, across) = self.rows(board);
        let (up, down, along) = self.rows(transpose(board));
        [(transpose(up), along), (right, across), (transpose(down), along), (left, across)]
            .map(|(board, gain)| Afterstate { board, gain })
    }

    /// The same, with `None` for a slide that moves nothing.
    #[inline(always)]
    pub fn legal(&self, board: Bitboard) -> [Option<Afterstate>; 4] {
        self.all(board).map(|after| (after.board != board).then_some(after))
    }

    #[inline(always)]
    fn rows(&self, board: Bitboard) -> (Bitboard, Bitboard, u32) {
        let (mut left, mut right, mut gain) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((board >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            gain += row.gain;
        }
        (left, right, gain)
    }
}

fn slide_left(row: u16) -> (u16, u32) {
    let (mut out, mut gain, mut filled, mut last) = (0, 0, 0, 0);
    for rank in [0, 4, 8, 12].map(|shift| row >> shift & 15) {
        if rank == 0 {
            continue;
        }
        if rank == last && rank < 15 {
            out += 1 << (filled - 4);
            gain += 2 << rank;
            last = 0;
        } else {
            out |= rank << filled;
            filled += 4;
            last = rank;
        }
    }
    (out, gain)
}

fn reverse(row: u16) -> u16 {
    ((row & 0x0f0f) << 4 | (row >> 4) & 0x0f0f).swap_bytes()
}

/// Swaps rows with columns.
#[inline(always)]
pub fn transpose(board: Bitboard) -> Bitboard {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    };
    swap(swap(board, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

/// For each empty cell, the board that holds only a 2 there.
#[inline(always)]
pub fn spawn_spots(board: Bitboard) -> impl Iterator<Item = Bitboard> {
    let mut rest = empty_mask(board);
    std::iter::from_fn(move || {
        let spot = rest & rest.wrapping_neg();
        rest ^= spot;
        (spot != 0).then_some(spot)
    })
}

/// Visits the board with a 2 and with a 4 in each empty cell. Returns the number of visits.
#[inline(always)]
pub fn each_spawn(board: Bitboard, mut visit: impl FnMut(Bitboard, Bitboard)) -> u32 {
    for two in spawn_spots(board) {
        visit(board | two, board | two << 1);
    }
    count_empty(board)
}

/// 16 if no cell holds that rank.
#[inline(always)]
pub fn first_cell_of(board: Bitboard, rank: u8) -> usize {
    empty_mask(board ^ (LOW_BITS * u64::from(rank))).trailing_zeros() as usize / 4
}

#[inline(always)]
pub fn count_empty(board: Bitboard) -> u32 {
    empty_mask(board).count_ones()
}

#[inline(always)]
fn empty_mask(board: Bitboard) -> u64 {
    let folded = board | board >> 2;
    !(folded | folded >> 1) & LOW_BITS
}

#[inline(always)]
pub fn ranks(board: Bitboard) -> [u8; 16] {
    let spread = |half: u32| {
        let bits = u64::from(half);
        let bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
        let bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
        ((bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes()
    };
    bytemuck::cast([spread(board as u32), spread((board >> 32) as u32)])
}

#[inline(always)]
pub fn top_rank(board: Bitboard) -> u8 {
    ranks(board).into_iter().fold(0, u8::max)
}

/// Each rank must be at most `TOP_RANK`.
#[inline(always)]
pub fn from_ranks(ranks: [u8; 16]) -> Bitboard {
    let [low, high] = bytemuck::cast::<_, [[u8; 8]; 2]>(ranks).map(|half| {
        let bits = u64::from_le_bytes(half);
        let bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
        let bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
        (bits | bits >> 16) & 0xffff_ffff
    });
    high << 32 | low
}
