//! Bad input: one line on stderr, exit code 1, and the earlier answers kept.

use super::{is_number, Solution};
use crate::expect;
use judgekit::Framing;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

/// The tokens of the statement's sample, up to the last number of its cases.
fn cut_sample(solution: &Solution) -> Vec<String> {
    let (mut tokens, _) = solution.statement();
    tokens.truncate(tokens.len() - solution.final_zeros());
    let last_number = tokens.iter().rposition(|token| is_number(token));
    tokens.truncate(last_number.expect("strict.rs needs a sample with a number"));
    tokens
}

/// The answers to the cases before the cut. Only bounds tell how many those are.
fn earlier_answers(solution: &Solution) -> impl Predicate<str> {
    let (output, shape) = (solution.statement().1, expect(solution.folder.shape()));
    let cases = shape.and_then(|shape| shape.parse(&solution.samples[0].input));
    let lines = match (solution.framing(), cases) {
        (Framing::Single, _) => Some(0),
        (_, Some(cases)) if cases.len() == output.lines().count() => Some(cases.len() - 1),
        _ => None,
    };
    predicate::function(move |printed: &str| {
        let is_start = output.starts_with(printed) && printed.len() < output.len();
        is_start && (lines.is_none() || lines == Some(printed.matches('\n').count()))
    })
}

fn one_short_line() -> impl Predicate<str> {
    predicate::function(|text: &str| text.lines().count() == 1 && text.len() < 160)
}

pub fn a_bad_token_is_named_with_its_line(solution: &Solution) {
    let tokens = cut_sample(solution);
    let long = "x".repeat(100_000);
    // Bounds are never negative. Without them, the number may be a signed one.
    let negative = expect(solution.folder.shape()).map(|_| "-1");
    let spellings = ["1.5", "1e9", "1,000", "ten", "18446744073709551616", &long];
    for bad in spellings.into_iter().chain(negative) {
        let opening = format!("error: line {}: expected ", tokens.len() + 1);
        let found = format!("found \"{}", &bad[..bad.len().min(20)]);
        let run = solution.run([&tokens[..], &[bad.to_owned()]].concat().join("\r\n"));
        let run = run.code(1).stdout(earlier_answers(solution).from_utf8());
        run.stderr(
            starts_with(opening)
                .and(contains(found))
                .and(one_short_line()),
        );
    }
}

pub fn a_case_cut_short_is_an_error(solution: &Solution) {
    let tokens = cut_sample(solution);
    // Without a count, a case of one number cannot be cut short: it is simply not there.
    let (whole, output) = solution.statement();
    let one_number_a_case = whole.len() - solution.final_zeros() == output.lines().count();
    let run = solution.run(tokens.join("\n") + "\n\n");
    let run = run.stdout(earlier_answers(solution).from_utf8());
    if one_number_a_case {
        run.success();
    } else {
        let opening = format!("error: line {}: expected ", tokens.len());
        run.code(1)
            .stderr(starts_with(opening).and(ends_with("found the end of the input\n")));
    }
}

pub fn huge_counts_and_values_do_not_crash(solution: &Solution) {
    let run = solution.run(format!("{0} {0} {0} x", u64::MAX));
    run.code(predicate::in_iter([0, 1]))
        .stderr(one_short_line());
}

pub fn utf16_is_refused_by_name(solution: &Solution) {
    let text = solution.statement().0.join("\r\n") + "\r\n";
    for text in [format!("\u{feff}{text}"), text] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let run = solution.run(bytes).code(1);
            run.stdout("").stderr(contains("UTF-16"));
        }
    }
}
