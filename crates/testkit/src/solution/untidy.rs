//! The samples as people save or paste them.

use super::{is_number, Solution};
use crate::expect;
use predicates::str::diff;

pub fn every_sample_as_saved_gets_exactly_its_output(solution: &Solution) {
    for sample in &solution.samples {
        solution
            .run(expect(std::fs::read(&sample.path)))
            .append_context("sample", sample.path.display().to_string())
            .success()
            .stdout(diff(solution.output_for(sample)))
            .stderr("");
    }
}

pub fn untidy_input_gets_the_same_output(solution: &Solution) {
    let (tokens, output) = solution.statement();
    let blanks = [" \t ", "\r\n", "\r", "\n\n\n", "\u{a0}", "\u{3000}"];
    let mut inputs = blanks.map(|blank| tokens.join(blank)).to_vec();
    // Among words, `007` is not `7`.
    if tokens.iter().all(|token| is_number(token)) {
        inputs.push(tokens.join(" 000"));
    }
    inputs.push(format!("\u{feff}{}\r\n\x1a", tokens.join("\r\n")));
    inputs.push(format!("\n{}\x1a", tokens.join(" ")));
    inputs.push(tokens[..tokens.len() - solution.final_zeros()].join(" "));
    for input in inputs {
        let run = solution.run(input).success();
        run.stdout(output.clone()).stderr("");
    }
}

pub fn empty_input_gets_empty_output(solution: &Solution) {
    for input in ["", " \r\n\n", "\u{feff}"] {
        solution.run(input).success().stdout("").stderr("");
    }
}
