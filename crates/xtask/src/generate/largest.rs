//! A problem's largest inputs, for the benchmark and the check of generated C.

use super::{generated, Generator};
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use judgekit::{Helper, Program};
use std::cmp::Reverse;

const SEED: u64 = 1901;
/// A generator without `largest-seeds` is asked for so many inputs, of which the longest are kept.
const SEEDS_TRIED: u64 = 100;
const LONGEST_KEPT: usize = 3;

/// From the folder's generator, or else from its bounds. With neither, there are none.
pub fn largest_inputs(workspace: &Workspace, problem: &Problem) -> Result<Vec<String>> {
    let folder = &problem.folder;
    if let Some(generator) = folder.helper(Helper::Generator, &workspace.scratch())? {
        return from_generator(&generator, &folder.largest_seeds()?);
    }
    let Some(shape) = folder.shape()? else {
        return Ok(Vec::new());
    };
    let inputs = Generator::new(&shape, SEED).largest_inputs();
    Ok(inputs.iter().map(|cases| shape.render(cases)).collect())
}

fn from_generator(generator: &Program, largest_seeds: &[u64]) -> Result<Vec<String>> {
    let generate = |seed: u64| generated(generator, seed, None).map(|it| it.input);
    if !largest_seeds.is_empty() {
        return largest_seeds.iter().copied().map(generate).collect();
    }
    let mut longest: Vec<String> = Vec::new();
    for seed in 0..SEEDS_TRIED {
        longest.push(generate(seed)?);
        longest.sort_by_key(|input| Reverse(input.len()));
        longest.truncate(LONGEST_KEPT);
    }
    Ok(longest)
}
