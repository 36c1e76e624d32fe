//! Directions in the forms that JS reads.

use game_2048::Direction;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Way(
    #[serde(serialize_with = "by_name")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""up" | "right" | "down" | "left""#))]
    pub Direction,
);

fn by_name<S: Serializer>(direction: &Direction, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(direction.name())
}

/// Something for each move; nothing for one that changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EachWay<T> {
    up: Option<T>,
    right: Option<T>,
    down: Option<T>,
    left: Option<T>,
}

impl<T> EachWay<T> {
    pub fn from_fn(make: impl FnMut(Direction) -> Option<T>) -> Self {
        let [up, right, down, left] = Direction::ALL.map(make);
        Self { up, right, down, left }
    }

    pub fn get(&self, direction: Direction) -> Option<&T> {
        [&self.up, &self.right, &self.down, &self.left][direction as usize].as_ref()
    }
}
