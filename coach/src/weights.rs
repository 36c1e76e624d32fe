//! The expert's weights file: the network in parts, so that a page can unpack it between frames.
//!
//! A part covers `STEMS_PER_PART` stems in six streams of `packing`: the stem weights' low and high
//! bytes, each stem's number of corrections, the gaps between their tips, and the corrections' low
//! and high bytes.

use crate::packing::{read_stream, unzigzag, write_stream, zigzag};
use crate::tuples::STEMS;

/// Points per unit of a stored weight.
pub const STEP: f32 = 16.0;
pub const PARTS: usize = 16;
pub const STEMS_PER_PART: usize = STEMS / PARTS;
/// Each stem that has corrections takes 512 bytes once unpacked.
pub const MAX_CORRECTED_STEMS: usize = 65_535;

/// A stem's weight, and at most 255 `(tip, correction)` pairs in the order of their tips.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stem {
    pub weight: i16,
    pub corrections: Vec<(u8, i16)>,
}

pub fn encode(stems: &[Stem]) -> Vec<u8> {
    let mut file = Vec::new();
    for part in stems.chunks(STEMS_PER_PART) {
        let mut streams: [Vec<u8>; 6] = Default::default();
        let [stem_low, stem_high, counts, gaps, low, high] = &mut streams;
        for stem in part {
            stem_low.push(zigzag(stem.weight)[0]);
            stem_high.push(zigzag(stem.weight)[1]);
            counts.push(stem.corrections.len() as u8);
            let mut previous = 0;
            for &(tip, correction) in &stem.corrections {
                gaps.push(tip - std::mem::replace(&mut previous, tip));
                low.push(zigzag(correction)[0]);
                high.push(zigzag(correction)[1]);
            }
        }
        streams.iter().for_each(|stream| write_stream(&mut file, stream));
    }
    file
}

/// Reads the part at the front of `file`, and calls `visit` for each stem. `None` if it is broken.
pub fn decode_part(file: &mut &[u8], mut visit: impl FnMut(&Stem) -> Option<()>) -> Option<()> {
    let mut stream = || read_stream(file).map(Vec::into_iter);
    let (mut stem_low, mut stem_high, mut counts) = (stream()?, stream()?, stream()?);
    let (mut gaps, mut low, mut high) = (stream()?, stream()?, stream()?);
    let mut stem = Stem::default();
    for _ in 0..STEMS_PER_PART {
        stem.weight = unzigzag(stem_low.next()?, stem_high.next()?);
        stem.corrections.clear();
        let mut tip = 0u8;
        for _ in 0..counts.next()? {
            tip = tip.checked_add(gaps.next()?)?;
            stem.corrections.push((tip, unzigzag(low.next()?, high.next()?)));
        }
        visit(&stem)?;
    }
    Some(())
}
