//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{nim::Nim, Play};

#[test]
fn all_small_positions() {
    let answer = testkit::searched(Nim, Play::Normal, ["first", "second"]);
    let positions = testkit::all_piles(0..=4, 0..=5);
    testkit::assert_pile_answers(env!("CARGO_BIN_EXE_cses1730"), true, positions, answer);
}
