//! The tests of `problem.rs`, and for a problem that reads with judgeio also those of untidy input,
//! bad input and pipes. A problem opts in by naming this file in its manifest.

mod bad_input;
mod samples;
mod streams;
mod untidy;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use samples::{folder, BINARY, PATIENCE};
use testkit::expect;
use testkit::judgekit::{Framing, Helper, Sample};

fn run(input: impl Into<Vec<u8>>) -> Assert {
    Command::new(BINARY)
        .timeout(PATIENCE)
        .write_stdin(input)
        .assert()
}

fn framing() -> Framing {
    expect(folder().framing())
        .expect("strict.rs needs `framing` in [package.metadata.problem.input]")
}

/// What the binary must print for `sample` however it is spelt. Where a checker allows several
/// answers, that is the one which the binary gives to the clean sample.
fn output_for(sample: &Sample) -> String {
    match folder().helper_source(Helper::Checker) {
        Some(_) => testkit::stdout(Command::new(BINARY).write_stdin(sample.input.clone())),
        None => sample.output.clone(),
    }
}

/// The statement's sample, or else the first one.
fn statement_sample() -> Sample {
    let first = expect(folder().samples()).into_iter().next();
    first.expect("the problem has no samples")
}

/// Its tokens and its output.
fn statement() -> (Vec<String>, String) {
    let sample = statement_sample();
    let tokens = sample.input.split_whitespace().map(String::from);
    (tokens.collect(), output_for(&sample))
}

/// How many of those tokens only mark the end.
fn final_zeros() -> usize {
    match framing() {
        Framing::UntilZero => 1,
        Framing::UntilZeros => {
            let text = statement_sample().input;
            let last_line = text.trim_end().lines().last().unwrap();
            last_line.split_whitespace().count()
        }
        _ => 0,
    }
}

fn is_number(token: &str) -> bool {
    token.parse::<u64>().is_ok()
}
