//! Where a problem's inputs come from: a generator program, or else its bounds.

use crate::generate::Generator;
use crate::workspace::Problem;
use anyhow::{ensure, Result};
use itertools::Itertools;
use judgekit::{clean_input, excerpt, Helper, Program, Run, Shape};
use std::cmp::Reverse;

/// Of the inputs that must be the same on every run.
pub const SEED: u64 = 1901;
/// A generator without `largest-seeds` is asked for so many inputs, of which the longest are kept.
const SEEDS_TRIED: u64 = 100;
const LONGEST_KEPT: usize = 3;

pub enum Source {
    Bounds(Shape),
    /// With the seeds of its largest inputs.
    Generator(Program, Vec<u64>),
}

impl Source {
    /// The problem's own, if it has one.
    pub fn of(problem: &Problem) -> Result<Option<Source>> {
        let folder = &problem.folder;
        Ok(match problem.helper(Helper::Generator)? {
            Some(generator) => Some(Source::Generator(generator, folder.largest_seeds()?)),
            None => folder.shape()?.map(Source::Bounds),
        })
    }

    /// For the benchmark and the check of generated C.
    pub fn largest_inputs(&self) -> Result<Vec<String>> {
        match self {
            Source::Bounds(shape) => {
                let inputs = Generator::new(shape, SEED).largest_inputs();
                Ok(inputs.iter().map(|cases| shape.render(cases)).collect())
            }
            Source::Generator(generator, seeds) => {
                let generate = |seed: u64| generated(generator, seed, None).map(|it| it.input);
                if !seeds.is_empty() {
                    return seeds.iter().copied().map(generate).collect();
                }
                (0..SEEDS_TRIED).map(generate).process_results(|inputs| {
                    inputs
                        .k_smallest_by_key(LONGEST_KEPT, |it| Reverse(it.len()))
                        .collect()
                })
            }
        }
    }
}

/// What a generator printed.
pub struct Generated {
    pub input: String,
    /// Its seed, and its shape if the generator named one on stderr.
    pub origin: String,
}

/// The input that `generator` prints for `seed`. It gets `most` as its second argument.
pub fn generated(generator: &Program, seed: u64, most: Option<u64>) -> Result<Generated> {
    let arguments = [seed].into_iter().chain(most).map(|it| it.to_string());
    let generator: Program = generator.with_arguments(arguments);
    let run: Run = generator.run_as("the generator", "")?;
    ensure!(
        run.exit_code() == Some(0),
        "the generator failed on the seed {seed} ({})\nstderr:\n{}",
        run.ending,
        excerpt(&run.stderr).trim_end()
    );
    ensure!(
        !run.stdout.trim().is_empty(),
        "the generator printed nothing for the seed {seed}"
    );
    let shape = run.stderr.lines().find_map(|it| it.strip_prefix("shape:"));
    let shape = shape.map(|name| format!(" (shape: {})", name.trim()));
    Ok(Generated {
        input: clean_input(&run.stdout),
        origin: format!("seed {seed}{}", shape.unwrap_or_default()),
    })
}
