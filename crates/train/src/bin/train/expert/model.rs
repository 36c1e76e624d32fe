//! The full-precision network that training updates.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use fastrand::Rng;
use game_2048_coach::expert::outline::{FEATURES, ROWS};
use game_2048_coach::expert::{UNITS, danger};
use game_2048_coach::tuples::ENTRIES;
use memmap2::MmapMut;
use std::array::from_fn;
use std::io;
use wide::{f32x4, f32x16};

pub type Features = [usize; FEATURES];
pub type Weights = [f32; UNITS];
/// A row, a cache line at a time.
type Lines = [f32x16; LINES];
const LINES: usize = UNITS / 16;

/// A row's rate falls as the fourth root of its updates, counted in these, so rare rows catch up.
const SETTLING_UPDATES: f32 = 100.0;
/// An error counts by how unlikely it was, so that small dangers are learned too; but only so far.
const LEAST_VARIANCE: f32 = 0.001;
const LARGEST_SURPRISE: f32 = 2.0;

pub struct Model {
    weights: MmapMut,
    updates: Vec<u32>,
}

impl Model {
    /// All zero, but for a little noise that sets the units apart.
    pub fn new(rng: &mut Rng) -> io::Result<Self> {
        let mut weights = MmapMut::map_anon(ROWS * size_of::<Weights>())?;
        // Look-ups are scattered.
        #[cfg(target_os = "linux")]
        let _ = weights.advise(memmap2::Advice::HugePage);
        let rows_of_sets = &mut cast_slice_mut::<_, f32>(&mut weights)[ENTRIES * UNITS..];
        rows_of_sets.fill_with(|| 0.08 * (rng.f32() - 0.4));
        Ok(Self { weights, updates: vec![0; ROWS] })
    }

    pub fn rows(&self) -> &[Weights] {
        cast_slice(&self.weights)
    }

    /// All that a checkpoint must hold.
    pub fn bytes(&mut self) -> [&mut [u8]; 2] {
        [&mut self.weights, cast_slice_mut(&mut self.updates)]
    }

    #[inline(always)]
    fn units(&self, features: &Features) -> Lines {
        let rows = &cast_slice::<_, Lines>(&self.weights)[..ROWS];
        let add = |sum: Lines, &row: &usize| from_fn(|line| sum[line] + rows[row][line]);
        features.iter().fold(Lines::default(), add)
    }

    /// Asks for a board's rows ahead of use: training waits on memory, not on arithmetic.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn prefetch(&self, features: &Features) {
        #[cfg(target_arch = "x86_64")]
        for &row in features {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            for line in row * LINES..(row + 1) * LINES {
                let address = self.weights.as_ptr().wrapping_add(line * size_of::<f32x16>());
                // SAFETY: a prefetch is only a hint, whatever the address.
                unsafe { _mm_prefetch(address.cast(), _MM_HINT_T0) };
            }
        }
    }

    /// The log-odds of losing soon.
    #[inline(always)]
    pub fn total(&self, features: &Features) -> f32 {
        total(&self.units(features))
    }

    /// One step of gradient descent toward the danger `target`.
    #[inline(always)]
    pub fn learn(&mut self, features: &Features, target: f32, rate: f32) {
        let units = self.units(features);
        let guess = danger(total(&units));
        let surprise = (target - guess) / (guess * (1.0 - guess) + LEAST_VARIANCE).sqrt();
        let push = rate * surprise.clamp(-LARGEST_SURPRISE, LARGEST_SURPRISE);
        let pushes: Lines = from_fn(|line| {
            let signed = if line < LINES / 2 { push } else { -push };
            units[line].simd_gt(f32x16::ZERO) & f32x16::splat(signed)
        });
        let rows = &mut cast_slice_mut::<_, Lines>(&mut self.weights)[..ROWS];
        for &row in features {
            self.updates[row] = self.updates[row].saturating_add(1);
            let share = (1.0 + self.updates[row] as f32 / SETTLING_UPDATES).sqrt().sqrt().recip();
            rows[row] = from_fn(|line| rows[row][line] + pushes[line] * share);
        }
    }
}

#[inline(always)]
fn total(units: &Lines) -> f32 {
    let active = units.map(|line| line.fast_max(f32x16::ZERO));
    let (toward, against) = active.split_at(LINES / 2);
    let lanes = toward.iter().zip(against).fold(f32x16::ZERO, |sum, (&a, &b)| sum + (a - b));
    // In an order of our own: the library's differs between processors, and so would the rounding.
    let [a, b, c, d]: [f32x4; 4] = cast(lanes);
    let [a, b, c, d] = ((a + b) + (c + d)).to_array();
    (a + b) + (c + d)
}
