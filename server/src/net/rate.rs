//! The rate limiter, which keeps only one instant. The rates themselves are in `limits.rs`.

use std::time::Instant;

use turnhall_protocol::{ErrorCode, Refusal};

use crate::limits::Rate;

/// What is left of a [`Rate`] for one sender.
#[derive(Clone, Default)]
pub struct RateLimiter {
    /// When a whole burst will be allowed again.
    unused_at: Option<Instant>,
}

impl RateLimiter {
    /// Counts one use, or says how long to wait. `what` completes "Too many …".
    pub fn spend(&mut self, rate: Rate, now: Instant, what: &str) -> Result<(), Refusal> {
        let unused_at = self.unused_at.map_or(now, |at| at.max(now)) + rate.interval;
        let wait = (unused_at - now).saturating_sub(rate.interval * rate.burst);
        if wait.is_zero() {
            self.unused_at = Some(unused_at);
            return Ok(());
        }
        let mut refusal = ErrorCode::RateLimited.because(format!("Too many {what}: slow down."));
        refusal.retry_after_ms = Some(wait.as_micros().div_ceil(1000) as u64);
        Err(refusal)
    }

    pub fn is_unused(&self, now: Instant) -> bool {
        self.unused_at.is_none_or(|at| at <= now)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_passes_and_then_the_stated_wait_is_enough() {
        let (rate, now) = (Rate::new(3, Duration::from_secs(1)), Instant::now());
        let mut limiter = RateLimiter::default();
        for _ in 0..3 {
            limiter.spend(rate, now, "tries").unwrap();
        }
        assert_eq!(limiter.spend(rate, now, "tries").unwrap_err().retry_after_ms, Some(1000));
        let later = now + Duration::from_secs(1);
        limiter.spend(rate, later, "tries").unwrap();
        assert!(limiter.spend(rate, later, "tries").is_err());
        assert!(limiter.is_unused(now + Duration::from_secs(4)));
    }
}
