//! The samples, as they are and as people save or paste them.

use crate::{all_samples, final_zeros, run, statement};
use predicates::str::diff;

#[test]
fn every_sample_gets_its_output() {
    for sample in all_samples() {
        run(sample.input)
            .append_context("sample", sample.path.display().to_string())
            .success()
            .stdout(diff(sample.output))
            .stderr("");
    }
}

#[test]
fn untidy_input_gets_the_same_output() {
    let (tokens, output) = statement();
    let blanks = [" \t ", "\r\n", "\r", "\n\n\n", "\u{a0}", "\u{3000}", " 000"];
    let mut inputs = blanks.map(|blank| tokens.join(blank)).to_vec();
    inputs.push(format!("\u{feff}{}\r\n\x1a", tokens.join("\r\n")));
    inputs.push(format!("\n{}\x1a", tokens.join(" ")));
    inputs.push(tokens[..tokens.len() - final_zeros()].join(" "));
    for input in inputs {
        run(input).success().stdout(output.clone()).stderr("");
    }
}

#[test]
fn empty_input_gets_empty_output() {
    for input in ["", " \r\n\n", "\u{feff}"] {
        run(input).success().stdout("").stderr("");
    }
}
