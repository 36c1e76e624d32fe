//! A mean and its standard error.

use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// Makes the mean the percentage of cases that hold.
    pub fn add_case(&mut self, holds: bool) {
        self.add(if holds { 100.0 } else { 0.0 });
    }

    pub fn count(&self) -> usize {
        self.count as usize
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count
    }

    fn error(&self) -> f64 {
        ((self.squares / self.count - self.mean().powi(2)).max(0.0) / (self.count - 1.0)).sqrt()
    }

    /// Such as "+12.3% ± 0.4", for samples that are independent.
    pub fn gain_over(&self, base: &Self) -> String {
        let ratio = self.mean() / base.mean();
        let error = ratio * (self.error() / self.mean()).hypot(base.error() / base.mean());
        format!("{:+.1}% ± {:.1}", 100.0 * (ratio - 1.0), 100.0 * error)
    }
}

impl std::ops::Add for Sample {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (count, sum) = (self.count + other.count, self.sum + other.sum);
        Self { count, sum, squares: self.squares + other.squares }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let places = formatter.precision().unwrap_or(0);
        write!(formatter, "{:.places$} ± {:.places$}", self.mean(), self.error())
    }
}
