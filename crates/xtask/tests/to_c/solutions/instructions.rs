//! A digest of each operation's results, on all pairs of edge values and on so many random pairs.

mod operations;

use judgeio::Answer;
use std::process::ExitCode;

fn edge_values() -> Vec<u64> {
    let powers = [0, 1, 2, 3, 5, 6, 7, 8, 15, 16, 23, 24, 31, 32, 52, 53, 63].map(|it| 1u64 << it);
    let near = |it: u64| [it - 1, it, it + 1, it.wrapping_neg(), !it];
    let mut values: Vec<u64> = powers.into_iter().flat_map(near).collect();
    let small = [0.0, 0.1, 0.5, 0.49999999999999994, 1.0, 1.5, 2.5, 3.0, 1e-45, 1e-310, f64::NAN];
    let limits = [f64::MIN_POSITIVE, f32::MIN_POSITIVE.into(), f32::MAX.into(), f64::MAX, f64::INFINITY];
    for float in small.into_iter().chain(limits).chain([24, 31, 32, 52, 63, 64].map(|it| (1u128 << it) as f64)) {
        for (long, short) in [float, -float].map(|it| (it.to_bits(), u64::from((it as f32).to_bits()))) {
            values.extend([long, long.wrapping_sub(1), short, short.wrapping_sub(1)]);
        }
    }
    values.sort();
    values.dedup();
    values
}

/// Pairs of like size with few or many bits set, since ties and cancellation need those.
fn random_pairs(count: u64) -> Vec<(u64, u64)> {
    let mut state: u64 = 1901;
    let mut next = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        state ^ state >> 32
    };
    let pair = |_| {
        let a = [next(), next() << (next() % 64), next() >> (next() % 64), 1023 << 52 ^ next() >> 6];
        let a = a[(next() % 4) as usize];
        let b = [next(), a ^ next() >> (next() % 64), a ^ next() << (next() % 58) >> 6 ^ 1 << 63];
        (a, b[(next() % 3) as usize])
    };
    (0..count).map(pair).collect()
}

fn main() -> ExitCode {
    judgeio::single("the number of random pairs", |input| {
        let (mut pairs, edges) = (random_pairs(input.number("a count")?), edge_values());
        pairs.extend(edges.iter().flat_map(|&a| edges.iter().map(move |&b| (a, b))));
        let mut lines = Vec::new();
        for (group, operations) in operations::all_operations() {
            for (name, operation) in operations {
                let digest = pairs.iter().fold(0, |digest: u64, &(a, b)| {
                    (digest ^ digest >> 29 ^ operation(a, b)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                });
                lines.push(Answer::text(format!("{group}: {name} {}: {digest}", lines.len())));
            }
        }
        Ok(Answer::lines(lines))
    })
}
