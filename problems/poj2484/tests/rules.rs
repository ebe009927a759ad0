//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::circular_kayles::{CircularKayles, Ring};
use gamecore::Play;

#[test]
fn all_small_rings() {
    let mut answer = testkit::searched(CircularKayles, Play::Normal, ["Alice", "Bob"]);
    let cases: Vec<_> = (1..=11)
        .map(|n| (n.to_string(), answer(&Ring::new(n))))
        .collect();
    testkit::assert_answers(env!("CARGO_BIN_EXE_poj2484"), "", &cases);
}
