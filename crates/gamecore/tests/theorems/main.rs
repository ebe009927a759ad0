//! Every closed form against the solvers, published values and large inputs.

mod bash;
mod circular_kayles;
mod conformance;
mod from_the_rules;
mod graph;
mod heap;
mod large;
mod nim;
mod nim_product;
mod searched;
mod solver;
mod sprague_grundy;
mod wythoff;

use fastrand::Rng;

/// Runs `check` with so many seeds, and says which one it fails with.
fn for_seeds(seeds: u64, check: fn(&mut Rng)) {
    for seed in 0..seeds {
        let passed = std::panic::catch_unwind(|| check(&mut Rng::with_seed(seed)));
        assert!(passed.is_ok(), "the seed is {seed}");
    }
}

/// From `least` to `most` numbers of `sizes`.
fn numbers(rng: &mut Rng, least: usize, most: usize, sizes: std::ops::Range<u64>) -> Vec<u64> {
    (0..rng.usize(least..=most))
        .map(|_| rng.u64(sizes.clone()))
        .collect()
}

type Edges = Vec<(usize, usize)>;

fn edges(rng: &mut Rng, vertices: usize, most: usize) -> Edges {
    (0..rng.usize(0..=most))
        .map(|_| (rng.usize(0..vertices), rng.usize(0..vertices)))
        .collect()
}
