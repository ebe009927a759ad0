//! Inputs from a generator program.

use anyhow::{ensure, Result};
use judgekit::{clean_input, excerpt, Program, Run};

/// What a generator printed.
pub struct Generated {
    pub input: String,
    /// Its seed, and its shape if the generator named one on stderr.
    pub origin: String,
}

/// The input that `generator` prints for `seed`. It gets `most` as its second argument.
pub fn generated(generator: &Program, seed: u64, most: Option<u64>) -> Result<Generated> {
    let arguments = [seed].into_iter().chain(most).map(|it| it.to_string());
    let run: Run = generator
        .with_arguments(arguments)
        .run_as("the generator", "")?;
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
