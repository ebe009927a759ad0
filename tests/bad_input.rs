//! Bad input: one line on stderr, exit code 1, and the earlier answers kept.

use crate::{final_zeros, run, statement};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

fn without_last_line(output: &str) -> String {
    output[..output.trim_end().rfind('\n').map_or(0, |at| at + 1)].to_owned()
}

/// The statement's sample, a token a line, without the last token of its last case.
fn cut_sample() -> (Vec<String>, String) {
    let (mut tokens, output) = statement();
    tokens.truncate(tokens.len() - 1 - final_zeros());
    (tokens, without_last_line(&output))
}

fn one_short_line() -> impl Predicate<str> {
    predicate::function(|text: &str| text.lines().count() == 1 && text.len() < 160)
}

#[test]
fn a_bad_token_is_named_with_its_line() {
    let (tokens, earlier) = cut_sample();
    let long = "x".repeat(100_000);
    for bad in [
        "-1",
        "1.5",
        "1e9",
        "1,000",
        "ten",
        "18446744073709551616",
        &long,
    ] {
        let opening = format!("error: line {}: expected ", tokens.len() + 1);
        let found = format!("found \"{}", &bad[..bad.len().min(20)]);
        run([&tokens[..], &[bad.to_owned()]].concat().join("\r\n"))
            .code(1)
            .stdout(earlier.clone())
            .stderr(
                starts_with(opening)
                    .and(contains(found))
                    .and(one_short_line()),
            );
    }
}

#[test]
fn a_case_cut_short_is_an_error() {
    let (tokens, earlier) = cut_sample();
    // Without a count, a case of one number cannot be cut short: it is simply not there.
    let one_number_a_case = tokens.len() == earlier.lines().count();
    let run = run(tokens.join("\n") + "\n\n").stdout(earlier);
    if one_number_a_case {
        run.success();
    } else {
        let opening = format!("error: line {}: expected ", tokens.len());
        run.code(1)
            .stderr(starts_with(opening).and(ends_with("found the end of the input\n")));
    }
}

#[test]
fn huge_counts_and_values_do_not_crash() {
    let input = format!("{0} {0} {0} x", u64::MAX);
    run(input)
        .code(predicate::in_iter([0, 1]))
        .stderr(one_short_line());
}

#[test]
fn utf16_is_refused_by_name() {
    let text = statement().0.join("\r\n") + "\r\n";
    for text in [format!("\u{feff}{text}"), text] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            run(bytes).code(1).stdout("").stderr(contains("UTF-16"));
        }
    }
}
