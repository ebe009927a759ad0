//! The long inputs.

use super::stopwatch::Stopwatch;
use crate::generate::Generator;
use crate::shape::Shape;
use anyhow::Result;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

pub const SEED: u64 = 1901;
/// How much longer the input is that shows how time and memory grow.
const GROWTH: usize = 10;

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
