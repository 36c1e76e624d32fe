//! The expert's weights file: a part for each feature, so that a page can unpack it between frames.
//!
//! A row is stored as small whole numbers and the step that they count in. Rows that are seldom read
//! have large steps, and those that round to zeros are left out. A part is three streams of `packing`:
//! each row's mark, and the low and high bytes of the numbers.

use super::units::UNITS;
use crate::packing::{read_stream, unzigzag, write_stream, zigzag};

/// The smallest step.
pub const UNIT: f32 = 1.0 / 1024.0;
pub const ROWS_PER_PART: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The step is `UNIT`, doubled this many times.
    pub shift: u8,
    pub numbers: [i16; UNITS],
}

impl Row {
    /// 0 for a row that is left out.
    fn mark(&self) -> u8 {
        if self.numbers == [0; UNITS] { 0 } else { self.shift + 1 }
    }
}

/// The total of the hidden units, to which each of these unpacked rows is added.
#[inline(always)]
pub fn total<'a>(rows: impl Iterator<Item = &'a [i16; UNITS]>) -> f32 {
    let mut units = [0i16; UNITS];
    for row in rows {
        for (unit, &weight) in units.iter_mut().zip(row) {
            *unit = unit.saturating_add(weight);
        }
    }
    let (toward, against) = units.split_at(UNITS / 2);
    let pairs = toward.iter().zip(against);
    pairs.map(|(&a, &b)| i32::from(a.max(0) - b.max(0))).sum::<i32>() as f32 * UNIT
}

pub fn encode(rows: &[Row]) -> Vec<u8> {
    let mut file = Vec::new();
    for part in rows.chunks(ROWS_PER_PART) {
        let marks: Vec<_> = part.iter().map(Row::mark).collect();
        let numbers = kept_in_order(&marks).flat_map(|at| part[at].numbers);
        let (low, high): (Vec<_>, Vec<_>) = numbers.map(|n| <(u8, u8)>::from(zigzag(n))).unzip();
        [marks, low, high].iter().for_each(|stream| write_stream(&mut file, stream));
    }
    file
}

/// Takes the part at the front of `file`, and gives its kept rows with their places in it. `None` if
/// it is broken.
pub fn decode_part(file: &mut &[u8]) -> Option<Vec<(usize, Row)>> {
    let marks = read_stream(file).filter(|marks| marks.len() == ROWS_PER_PART)?;
    let (low, high) = (read_stream(file)?, read_stream(file)?);
    let mut bytes = low.as_chunks::<UNITS>().0.iter().zip(high.as_chunks::<UNITS>().0);
    let row = |at: usize| {
        let (low, high) = bytes.next()?;
        let numbers = std::array::from_fn(|unit| unzigzag(low[unit], high[unit]));
        Some((at, Row { shift: marks[at] - 1, numbers }))
    };
    kept_in_order(&marks).map(row).collect()
}

/// Rows with the same step have numbers of about the same size, and pack better side by side.
fn kept_in_order(marks: &[u8]) -> impl Iterator<Item = usize> + use<> {
    let mut kept: Vec<_> = (0..marks.len()).filter(|&at| marks[at] > 0).collect();
    kept.sort_by_key(|&at| marks[at]);
    kept.into_iter()
}
