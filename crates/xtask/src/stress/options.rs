//! The command line.

use anyhow::{Context, Result};
use judgekit::{Helper, Program};
use std::ffi::OsString;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  cargo xtask stress poj1067 -- ./a.out
  cargo xtask stress cses1730 --seed 7 --save my_bug -- python3 nim.py
  cargo xtask stress cses1730 --reference "python3 brute.py" --max 5 -- ./a.out
  cargo xtask stress cf1934d2 --interactor ./interactor -- python3 play.py"#)]
pub struct Options {
    /// The problem
    pub id: String,
    /// Take the right answers from this program, not from the workspace's solution
    #[arg(long, value_name = "COMMAND", value_parser = command_line)]
    pub reference: Option<Program>,
    /// Take the inputs from this program, which gets a seed as its argument
    #[arg(long, value_name = "COMMAND", value_parser = command_line)]
    pub generator: Option<Program>,
    /// Judge with this program, which gets the paths of input, output and answer
    #[arg(long, value_name = "COMMAND", value_parser = command_line)]
    pub checker: Option<Program>,
    /// Play against this program, which gets the paths of input and output, as testlib's do
    #[arg(long, value_name = "COMMAND", value_parser = command_line)]
    pub interactor: Option<Program>,
    /// Generate no value or length above N; a generator gets N as its second argument
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub max: Option<u64>,
    /// Repeat the run that printed this seed [default: a new one]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Keep a failing input as the sample NAME
    #[arg(long, value_name = "NAME")]
    pub save: Option<String>,
    /// Time allowed for one input [default: twice the judge's limit, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = judgekit::seconds)]
    pub timeout: Option<Duration>,
    /// Try N times as many borderline and random cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,
    /// Leave the samples out
    #[arg(long)]
    pub no_samples: bool,
    /// Your program and its arguments
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Options {
    /// Whether no number in `input` is larger than `--max`.
    pub fn allows(&self, input: &str) -> bool {
        let tokens = input.split_ascii_whitespace();
        let mut sizes =
            tokens.filter_map(|token| token.trim_start_matches('-').parse::<u64>().ok());
        self.max.is_none_or(|most| sizes.all(|size| size <= most))
    }
}

/// A command that was given as one argument. It is split as a shell would, but nothing is expanded.
fn command_line(text: &str) -> Result<Program> {
    let words: Vec<String> = shell_words::split(text)?;
    let (name, arguments) = words
        .split_first()
        .context("expected a command, such as \"python3 brute.py\"")?;
    Ok(Program::new(name, Helper::TIMEOUT).with_arguments(arguments))
}
