//! The full-precision network that training updates, and its checkpoint file.

use game_2048_coach::tuples::{READINGS, Readings, STEMS, TIPS};
use memmap2::MmapMut;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Stem weights come first, then each stem's corrections.
pub const WEIGHTS: usize = STEMS + STEMS * TIPS;

/// Where a reading's stem weight and its correction are.
#[inline(always)]
pub fn weight_indexes(reading: u32) -> [usize; 2] {
    let reading = reading as usize % (STEMS * TIPS);
    [reading / TIPS, STEMS + reading]
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
fn prefetch<T>(table: &[T], readings: &Readings) {
    #[cfg(target_arch = "x86_64")]
    for &reading in readings {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch is only a hint, whatever the address.
        unsafe { _mm_prefetch(table.as_ptr().wrapping_add(reading as usize).cast(), _MM_HINT_T0) };
    }
}

/// Threads share weights without locks: a lost update is rare, and harmless to learning.
#[repr(transparent)]
pub struct Shared(AtomicU32);

impl Shared {
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// Zeroed memory for the rest of the run, on huge pages where they exist: look-ups are scattered.
fn allocate(length: usize) -> io::Result<&'static [Shared]> {
    let map = Box::leak(Box::new(MmapMut::map_anon(length * size_of::<Shared>())?));
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    // SAFETY: the map is page-aligned, zeroed, never freed and not reachable any other way.
    Ok(unsafe { std::slice::from_raw_parts(map.as_mut_ptr().cast(), length) })
}

pub struct Model {
    pub weights: &'static [Shared],
    /// For each weight, the sum of its errors and the sum of their sizes.
    coherence: &'static [[Shared; 2]],
}

impl Model {
    /// Starts from zero. An optimistic start learns more slowly, and lures a search toward the
    /// rare boards whose corrections are pruned.
    pub fn new() -> io::Result<Self> {
        Ok(Self { weights: allocate(WEIGHTS)?, coherence: allocate(2 * WEIGHTS)?.as_chunks().0 })
    }

    /// Asks for a board's weights ahead of use: training waits on memory, not on arithmetic.
    #[inline(always)]
    pub fn prefetch(&self, readings: &Readings) {
        prefetch(&self.weights[STEMS..], readings);
    }

    #[inline(always)]
    pub fn prefetch_for_learning(&self, readings: &Readings) {
        self.prefetch(readings);
        prefetch(&self.coherence[STEMS..], readings);
    }

    #[inline(always)]
    pub fn value(&self, readings: &Readings) -> f32 {
        let weights = &self.weights[..WEIGHTS];
        let mut sums = [0.0; 4];
        for (at, &reading) in readings.iter().enumerate() {
            let [stem, correction] = weight_indexes(reading);
            sums[at % 4] += weights[stem].get() + weights[correction].get();
        }
        sums.iter().sum()
    }

    /// Temporal-coherence update: a weight whose errors cancel out learns more slowly.
    #[inline(always)]
    pub fn learn(&self, readings: &Readings, error: f32, rate: f32) {
        let (weights, coherence) = (&self.weights[..WEIGHTS], &self.coherence[..WEIGHTS]);
        let step = rate * error / (2 * READINGS) as f32;
        for &reading in readings {
            for index in weight_indexes(reading) {
                let [signed, absolute] = &coherence[index];
                let (sum, size) = (signed.get(), absolute.get());
                let trust = (sum.abs() + 1e-3) / (size + 1e-3);
                weights[index].set(weights[index].get() + step * trust);
                signed.set(sum + error);
                absolute.set(size + error.abs());
            }
        }
    }

    /// Scales down the error history, so that weights which had settled can follow better play.
    pub fn fade(&self, keep: f32) {
        self.coherence.as_flattened().iter().for_each(|sum| sum.set(sum.get() * keep));
    }

    fn numbers(&self) -> impl Iterator<Item = &Shared> {
        self.weights.iter().chain(self.coherence.as_flattened())
    }

    /// Writes beside `path` and then renames, so an interrupted run keeps its last checkpoint.
    pub fn save(&self, path: &Path, rounds_done: u32) -> io::Result<()> {
        let draft = path.with_extension("draft.checkpoint");
        let mut file = BufWriter::new(File::create(&draft)?);
        file.write_all(&rounds_done.to_le_bytes())?;
        self.numbers().try_for_each(|number| file.write_all(&number.get().to_le_bytes()))?;
        file.flush()?;
        std::fs::rename(draft, path)
    }

    /// Returns the number of rounds that the checkpoint has behind it.
    pub fn load(&self, path: &Path) -> io::Result<u32> {
        let mut file = BufReader::new(File::open(path)?);
        let mut next = || {
            let mut bytes = [0; 4];
            file.read_exact(&mut bytes).map(|()| bytes)
        };
        let rounds_done = u32::from_le_bytes(next()?);
        for number in self.numbers() {
            number.set(f32::from_le_bytes(next()?));
        }
        Ok(rounds_done)
    }
}
