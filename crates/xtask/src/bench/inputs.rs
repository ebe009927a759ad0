//! The inputs that are timed.

use super::stopwatch::{Contestant, Stopwatch};
use crate::generate::Generator;
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use judgekit::{Framing, Shape};
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

pub const SEED: u64 = 1901;
/// How much longer the input is that shows how time and memory grow.
const GROWTH: usize = 10;

/// The statement's largest inputs, from the folder's generator or else from the bounds. A problem
/// that describes none has only its samples.
pub fn largest_inputs(workspace: &Workspace, problem: &Problem) -> Result<Vec<String>> {
    let inputs: Vec<String> = crate::generate::largest_inputs(workspace, problem)?;
    if !inputs.is_empty() {
        return Ok(inputs);
    }
    let id: &str = problem.id;
    eprintln!("note: {id} has no bounds and no generator, so its samples are timed");
    let samples = problem.folder.samples()?.into_iter();
    Ok(samples.map(|it| it.input).collect())
}

/// The problem's bounds, if an input can hold many cases, and so be made long.
pub fn repeatable_shape(problem: &Problem) -> Result<Option<Shape>> {
    let shape: Option<Shape> = problem.folder.shape()?;
    Ok(shape.filter(|it| it.framing != Framing::Single))
}

/// Whether `binary` spends so little on a case that it can be given millions of them.
pub fn is_quick(stopwatch: &Stopwatch, shape: &Shape, binary: &Contestant) -> Result<bool> {
    const PROBE_NUMBERS: usize = 500;
    const QUICK_MS: f64 = 25.0;
    let [_, probe] = write_long_inputs(stopwatch, shape, PROBE_NUMBERS)?;
    let numbers: f64 = std::fs::read_to_string(&probe)?
        .split_ascii_whitespace()
        .count() as f64;
    let ms: f64 = stopwatch.race(&[(binary, &probe)], 1)?[0].ms;
    Ok(ms < QUICK_MS * numbers / (PROBE_NUMBERS * GROWTH) as f64)
}

/// Writes an input of about `numbers` numbers in cases of the greatest size, and one with the
/// same cases [`GROWTH`] times over. Only the number of cases exceeds the statement's bounds.
pub fn write_long_inputs(
    stopwatch: &Stopwatch,
    shape: &Shape,
    numbers: usize,
) -> Result<[PathBuf; 2]> {
    let mut generator = Generator::new(shape, SEED);
    let (mut body, mut cases, mut written) = (String::new(), 0, 0);
    while written < numbers {
        let case = generator.uniform(shape.lengths().1);
        shape.write_case(&case, &mut body);
        (cases, written) = (cases + 1, written + shape.size(&case));
    }
    let write = |copies: usize| -> Result<PathBuf> {
        let path = stopwatch.path(&format!("input-{copies}"));
        let (start, end) = shape.frame(cases * copies);
        let mut file = File::create(&path)?;
        for part in [&*start]
            .into_iter()
            .chain(vec![&*body; copies])
            .chain([&*end])
        {
            file.write_all(part.as_bytes())?;
        }
        // Writing back during the race would slow whoever runs at the time.
        file.sync_all()?;
        Ok(path)
    };
    Ok([write(1)?, write(GROWTH)?])
}
