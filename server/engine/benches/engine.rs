//! What the engine's heavier work costs.

use divan::Bencher;
use rand::SeedableRng;
use turnhall_engine::Rng;
use turnhall_engine::lab::lane::{self, Oil, aim};
use turnhall_engine::lab::lexicon::BUILT_IN;
use turnhall_engine::lab::{letters, solver};
use turnhall_protocol::bowling::Pins;

fn main() {
    divan::main();
}

/// All that a server does for a first ball: judging it, and simulating it again for its trace.
#[divan::bench(sample_count = 2000)]
fn a_throw_with_its_trace(bencher: Bencher) {
    let mut rng = Rng::seed_from_u64(1);
    let oil = Oil::lay(&mut rng);
    let asked = aim::at_pocket(&oil);
    bencher.bench_local(|| {
        let throw = lane::release(&asked, &mut rng);
        let (left, _) = lane::bowl(&throw, &oil, Pins::ALL);
        lane::delivery(&throw, &oil, Pins::ALL, left)
    });
}

/// Finding the best sequence of a random hand, with the built-in list.
#[divan::bench(args = [7, 12], sample_count = 500)]
fn solving_a_hand(bencher: Bencher, size: usize) {
    let (lexicon, mut rng) = (&*BUILT_IN, Rng::seed_from_u64(1));
    bencher
        .with_inputs(|| letters::draw_around("", size, &mut rng).unwrap_or_default())
        .bench_local_refs(|hand| solver::best_sequence(hand, size, lexicon));
}
