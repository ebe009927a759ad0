//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{wythoff::Wythoff, Play};

#[test]
fn all_small_positions() {
    let mut answer = testkit::searched(Wythoff, Play::Normal, ["1", "0"]);
    let positions = (0..=40).flat_map(|a| (0..=40).map(move |b| (a, b)));
    let cases: Vec<_> = positions
        .map(|(a, b)| (format!("{a} {b}"), answer(&(a, b))))
        .collect();
    testkit::assert_answers(env!("CARGO_BIN_EXE_poj1067"), "", &cases);
}
