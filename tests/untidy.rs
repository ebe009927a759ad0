//! The samples as people save or paste them.

use crate::{expect, final_zeros, folder, is_number, output_for, run, statement};
use predicates::str::diff;

#[test]
fn every_sample_as_saved_gets_exactly_its_output() {
    let saved = testkit::samples(&folder().path);
    for (sample, saved) in expect(folder().samples()).iter().zip(saved) {
        run(saved.input)
            .append_context("sample", sample.path.display().to_string())
            .success()
            .stdout(diff(output_for(sample)))
            .stderr("");
    }
}

#[test]
fn untidy_input_gets_the_same_output() {
    let (tokens, output) = statement();
    let blanks = [" \t ", "\r\n", "\r", "\n\n\n", "\u{a0}", "\u{3000}"];
    let mut inputs = blanks.map(|blank| tokens.join(blank)).to_vec();
    // Among words, `007` is not `7`.
    if tokens.iter().all(|token| is_number(token)) {
        inputs.push(tokens.join(" 000"));
    }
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
