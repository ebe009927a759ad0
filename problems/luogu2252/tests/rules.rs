//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{wythoff::Wythoff, Play};

#[test]
fn all_small_positions() {
    let mut answer = testkit::searched(Wythoff, Play::Normal, ["1", "0"]);
    for piles in testkit::all_piles(2..=2, 0..=7) {
        let (a, b) = (piles[0], piles[1]);
        testkit::assert_answers(
            env!("CARGO_BIN_EXE_luogu2252"),
            "",
            &[(format!("{a} {b}"), answer(&(a, b)))],
        );
    }
}
