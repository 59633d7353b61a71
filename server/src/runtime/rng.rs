//! The system's entropy.

use rand::SeedableRng;
use turnhall_engine::{Id, Rng, Time};

/// Bytes that nobody can predict.
pub fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system supplies entropy");
    bytes
}

pub fn fresh_rng() -> Rng {
    Rng::from_seed(entropy())
}

pub fn new_id(now: Time) -> Id {
    Id::new(now, &mut fresh_rng())
}
