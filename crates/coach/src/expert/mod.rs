//! The expert: a small neural network that knows how likely strong play is to lose a 4×4 board soon.

mod network;
pub mod outline;
mod units;
pub mod weights;

pub use network::Network;
pub use units::{UNITS, danger};
