//! The small network while it learns, and its file.

use fastrand::Rng;
use game_2048_coach::bitboard::Bitboard;
use game_2048_coach::expert::weights::{ROWS_PER_PART, Row, UNIT, encode};
use game_2048_coach::expert::{UNITS, danger};
use game_2048_coach::small::{FEATURES, ROWS, features};
use std::array::from_fn;

pub struct Model {
    rows: Vec<[f32; UNITS]>,
    /// For each row, the sum of the shortfalls that it had a part in.
    importance: Vec<f64>,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let rows = (0..ROWS).map(|_| from_fn(|_| 0.04 * (rng.f32() - 0.5))).collect();
        Self { rows, importance: vec![0.0; ROWS] }
    }

    fn read(&self, features: &[usize; FEATURES]) -> ([f32; UNITS], f32) {
        let add = |units: [f32; UNITS], &row: &usize| from_fn(|at| units[at] + self.rows[row][at]);
        let units = features.iter().fold([0.0; UNITS], add);
        let pairs: [f32; UNITS / 2] =
            from_fn(|at| units[at].max(0.0) - units[at + UNITS / 2].max(0.0));
        let lanes: [f32; 8] =
            from_fn(|at| pairs[at] + pairs[at + 8] + pairs[at + 16] + pairs[at + 24]);
        (units, danger(lanes.iter().sum()))
    }

    pub fn shortfall(&self, after: Bitboard) -> f32 {
        self.read(&features(after)).1
    }

    pub fn learn(&mut self, after: Bitboard, shortfall: f32, rate: f32) {
        let features = features(after);
        let (units, guess) = self.read(&features);
        let step = rate * (shortfall - guess);
        let change: [f32; UNITS] =
            from_fn(|at| f32::from(units[at] > 0.0) * if at < UNITS / 2 { step } else { -step });
        for row in features {
            self.rows[row] = from_fn(|at| self.rows[row][at] + change[at]);
            self.importance[row] += f64::from(guess);
        }
    }

    /// Rows that matter little get coarse steps, or round to nothing, until the file fits.
    pub fn file(&self, ceilings: &[f32], bytes: usize) -> Vec<u8> {
        let blank = Row { shift: 0, numbers: [0; UNITS] };
        let ceilings = ceilings
            .chunks(UNITS)
            .map(|some| Row { shift: 0, numbers: from_fn(|at| some[at] as i16) });
        let file = |coarseness: f64| {
            let round = |(row, importance): (&[f32; UNITS], &f64)| {
                let shift = ((coarseness / importance.sqrt()) as u32).clamp(1, 1024).ilog2() as u8;
                Row {
                    shift,
                    numbers: row
                        .map(|weight| (weight / UNIT / f32::from(1u16 << shift)).round() as i16),
                }
            };
            let mut rows: Vec<_> =
                self.rows.iter().zip(&self.importance).map(round).chain(ceilings.clone()).collect();
            rows.resize(ROWS_PER_PART, blank);
            encode(&rows)
        };
        let coarsenesses = std::iter::successors(Some(20.0), |coarseness| Some(coarseness * 1.1));
        coarsenesses.map(file).find(|file| file.len() <= bytes).expect("the list has no end")
    }
}
