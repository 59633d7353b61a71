//! Many timings of one thing.

use std::time::{Duration, Instant};

/// Durations, in milliseconds.
#[derive(Default)]
pub struct Timings(Vec<f64>);

impl Timings {
    /// Awaits something, and records how long that took.
    pub async fn time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let began = Instant::now();
        let result = work.await;
        self.record(began.elapsed());
        result
    }

    /// Adds a duration.
    pub fn record(&mut self, duration: Duration) {
        self.0.push(duration.as_secs_f64() * 1000.0);
    }

    /// A percentile in milliseconds, by nearest rank.
    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort_by(f64::total_cmp);
        let rank = (self.0.len() * percent).div_ceil(100).max(1);
        self.0.get(rank - 1).copied().unwrap_or(f64::NAN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let mut timings = Timings((1..=200).rev().map(f64::from).collect());
        assert_eq!([50, 99, 100].map(|percent| timings.percentile(percent)), [100.0, 198.0, 200.0]);
    }
}
