//! Inputs from a generator program.

use anyhow::{ensure, Result};
use judgekit::{clean_input, excerpt, Program, Run};

/// The input that `generator` prints for `seed`. It gets `most` as its second argument.
pub fn generated_by(generator: &Program, seed: u64, most: Option<u64>) -> Result<String> {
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
    Ok(clean_input(&run.stdout))
}
