//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{staircase::Staircase, Play};

#[test]
fn all_small_positions() {
    let answer = testkit::searched(Staircase, Play::Normal, ["first", "second"]);
    testkit::assert_pile_answers(
        env!("CARGO_BIN_EXE_cses1099"),
        true,
        testkit::all_piles(0..=5, 0..=2),
        answer,
    );
}
