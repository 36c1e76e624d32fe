#![allow(dead_code, reason = "the game's tests and the app's each use some of these")]

mod games;
mod mutation;
mod verse;

pub use games::*;
pub use mutation::*;
pub use verse::*;
