//! Inputs that a generator program makes, one for each seed.

use super::arena::Arena;
use super::{Finding, Options, SHRINKING_TIME};
use crate::generate::generated_by;
use crate::terminal::progress;
use anyhow::Result;
use judgekit::{Program, Sample, Verdict};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

const SEEDS_A_ROUND: usize = 200;
/// How many further seeds may give a smaller failing input.
const SEEDS_AFTER_A_FAILURE: usize = 500;

pub fn run(
    arena: &Arena,
    generator: &Program,
    largest: &[u64],
    samples: Vec<Sample>,
    first_seed: u64,
    options: &Options,
) -> Result<Finding> {
    for sample in &samples {
        if let Some(failure) = arena.play(sample.input.clone())? {
            return Ok(Finding::Failed(failure, "samples".to_owned()));
        }
    }
    let generate = |seed: u64| generated_by(generator, seed, options.max);
    let seeds = (0..).map(|step: u64| first_seed.wrapping_add(step));
    let mut seeds = seeds.filter(|seed| !largest.contains(seed));
    let count: usize = SEEDS_A_ROUND * options.rounds as usize;
    let largest: &[u64] = if options.max.is_some() { &[] } else { largest };
    let bar = progress(count + largest.len());
    let (hasher, mut seen) = (RandomState::new(), HashSet::<u64>::new());
    let mut has_warned: bool = false;
    let mut found: Option<(Verdict, u64)> = None;
    for seed in bar.wrap_iter(seeds.by_ref().take(count).chain(largest.iter().copied())) {
        let input: String = generate(seed)?;
        if !has_warned && !options.allows(&input) {
            has_warned = true;
            bar.suspend(|| eprintln!("warning: the generator printed digits that read as a number above --max, which is its second argument"));
        }
        if seen.insert(hasher.hash_one(&input)) {
            found = arena.play(input)?.map(|failure| (failure, seed));
        }
        if found.is_some() {
            break;
        }
    }
    bar.finish_and_clear();
    let Some(found) = found else {
        if seen.len() == 1 {
            eprintln!("warning: the generator printed the same input for every seed");
        }
        return Ok(Finding::Passed(samples.len() + seen.len(), "inputs"));
    };
    let (failure, seed) = smallest(arena, generate, seeds, found)?;
    let place: String = format!("generator's inputs, at its seed {seed}");
    Ok(Finding::Failed(failure, place))
}

/// The failure on the smallest input that further `seeds` give, and its seed.
fn smallest(
    arena: &Arena,
    generate: impl Fn(u64) -> Result<String>,
    seeds: impl Iterator<Item = u64>,
    mut best: (Verdict, u64),
) -> Result<(Verdict, u64)> {
    eprintln!("found a difference; looking for a smaller one for up to {SHRINKING_TIME:?}");
    let deadline: Instant = Instant::now() + SHRINKING_TIME;
    let seeds = seeds.take(SEEDS_AFTER_A_FAILURE);
    for seed in seeds.take_while(|_| Instant::now() < deadline) {
        let input: String = match generate(seed) {
            Ok(input) => input,
            Err(error) if judgekit::is_interrupted() => return Err(error),
            // The failure in hand is still worth its report.
            Err(error) => {
                eprintln!("warning: {error:#}");
                break;
            }
        };
        if (input.len(), &input) < (best.0.input.len(), &best.0.input) {
            let failure: Option<Verdict> = arena.play_until(deadline, input)?;
            best = failure.map_or(best, |failure| (failure, seed));
        }
    }
    Ok(best)
}
