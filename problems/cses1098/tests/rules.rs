//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{bash::Bash, sum::Sum, Play};

#[test]
fn all_small_positions() {
    let answer = testkit::searched(Sum(Bash::new(3)), Play::Normal, ["first", "second"]);
    testkit::assert_pile_answers(
        env!("CARGO_BIN_EXE_cses1098"),
        true,
        testkit::all_piles(0..=3, 0..=10),
        answer,
    );
}
