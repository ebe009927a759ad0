//! The tests that every problem gets. Each problem's manifest names this file, because cargo
//! builds a fresh binary only for the tests of the binary's own package.

mod bad_input;
mod samples;
mod streams;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::path::Path;
use std::time::Duration;
use testkit::Sample;

const BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const MANIFEST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

fn run(input: impl Into<Vec<u8>>) -> Assert {
    Command::new(BINARY)
        .timeout(PATIENCE)
        .write_stdin(input)
        .assert()
}

fn all_samples() -> Vec<Sample> {
    testkit::samples(Path::new(env!("CARGO_MANIFEST_DIR")))
}

fn has_framing(framing: &str) -> bool {
    MANIFEST.contains(&format!("framing = \"{framing}\""))
}

/// The text and the output of the statement's sample, or else of the last sample.
fn statement_text() -> (String, String) {
    let samples = all_samples().into_iter();
    let sample = samples
        .max_by_key(|sample| sample.path.ends_with("statement.in"))
        .unwrap();
    let text = String::from_utf8(sample.input).unwrap();
    (text.replace('\u{feff}', ""), sample.output)
}

/// The same, with the input as tokens.
fn statement() -> (Vec<String>, String) {
    let (text, output) = statement_text();
    (text.split_whitespace().map(String::from).collect(), output)
}

/// How many of those tokens only mark the end.
fn final_zeros() -> usize {
    if has_framing("until-zeros") {
        let text = statement_text().0;
        return text
            .trim_end()
            .lines()
            .last()
            .unwrap()
            .split_whitespace()
            .count();
    }
    usize::from(has_framing("until-zero"))
}
