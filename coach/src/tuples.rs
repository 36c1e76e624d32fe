//! The network's inputs: four shapes of six cells, read in all eight orientations of the board.
//!
//! Each reading has a four-cell *stem* and a two-cell *tip*. The stem always has a weight, and stem
//! and tip together may add a correction, so rare corrections can be left out of the download.

use crate::bitboard::Bitboard;

/// Cells are numbered row by row. The first four are the stem.
pub const SHAPES: [[u8; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 4, 5, 2, 6], [4, 5, 8, 9, 6, 10]];
pub const READINGS: usize = SHAPES.len() * 8;
pub const STEMS: usize = SHAPES.len() << 16;
pub const TIPS: usize = 1 << 8;

/// Each is `stem * TIPS + tip`, where the stem includes its shape's number.
pub type Readings = [u32; READINGS];

/// For each byte of `Readings`, the cells that give its low and its high four bits.
/// The top byte of a reading is its shape's number, and takes `NO_CELL`.
const SOURCES: [[u8; 4 * READINGS]; 2] = {
    let mut sources = [[NO_CELL; 4 * READINGS]; 2];
    let mut at = 0;
    while at < READINGS * 6 {
        let (reading, member) = (at / 6, at % 6);
        let cell = oriented(SHAPES[reading / 8][member], reading % 8);
        sources[member % 2][4 * reading + (member / 2 + 1) % 3] = cell;
        at += 1;
    }
    sources
};
const NO_CELL: u8 = 0x80;

const fn oriented(cell: u8, orientation: usize) -> u8 {
    let cell = cell ^ [0, 3, 12, 15][orientation % 4];
    if orientation < 4 { cell } else { cell % 4 * 4 + cell / 4 }
}

#[inline(always)]
pub fn read(board: Bitboard) -> Readings {
    let low = crate::bitboard::ranks(board);
    let high = (u128::from_le_bytes(low) << 4).to_le_bytes();
    let [low_sources, high_sources] = SOURCES.each_ref().map(|cells| cells.as_chunks::<16>().0);
    let mut readings = [0; READINGS];
    for (at, four) in readings.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let (low, high) = (pick(low, low_sources[at]), pick(high, high_sources[at]));
        *four = std::array::from_fn(|lane| low[lane] | high[lane] | (at as u32 / 2) << 24);
    }
    readings
}

/// The byte of `bytes` that each of `cells` names, or 0 for `NO_CELL`, as four little-endian words.
#[inline(always)]
fn pick(bytes: [u8; 16], cells: [u8; 16]) -> [u32; 4] {
    use bytemuck::cast;
    #[cfg(target_feature = "simd128")]
    return cast(std::arch::wasm32::i8x16_swizzle(cast(bytes), cast(cells)));
    // SAFETY: the build targets processors that have SSSE3.
    #[cfg(all(target_arch = "x86_64", target_feature = "ssse3"))]
    return cast(unsafe { std::arch::x86_64::_mm_shuffle_epi8(cast(bytes), cast(cells)) });
    #[allow(unreachable_code)]
    cast::<_, [u32; 4]>(cells.map(|cell| bytes.get(usize::from(cell)).copied().unwrap_or(0)))
        .map(u32::from_le)
}
