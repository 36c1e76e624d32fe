//! The hidden units, which the search and the trainer must read alike.

/// The network's hidden units. Each feature of a board adds its row of weights to them. Those that
/// end above zero then count: the first half toward the danger, and the rest against it.
pub const UNITS: usize = 64;

/// The chance that goes with the units' total, which is its log-odds.
#[inline(always)]
pub fn danger(total: f32) -> f32 {
    // The system's `exp` may round differently from the one in wasm.
    1.0 / (1.0 + libm::expf(-total))
}
