//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_luogu1290");

#[test]
fn all_small_pairs() {
    let options = |&(a, b): &(u64, u64)| {
        let (small, large) = (a.min(b), a.max(b));
        let multiples = 1..=large.checked_div(small).unwrap_or(0);
        multiples
            .map(|times| (small, large - times * small))
            .collect::<Vec<_>>()
    };
    let words = ["Stan wins", "Ollie wins"];
    let mut answer = testkit::searched(Rules::new(options), Play::Normal, words);
    let case = |it: &Vec<u64>| (format!("{} {}", it[0], it[1]), answer(&(it[0], it[1])));
    let cases: Vec<_> = testkit::all_piles(2..=2, 1..=100)
        .iter()
        .map(case)
        .collect();
    testkit::assert_answers(BINARY, &cases.len().to_string(), &cases);
}
