//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{bash::Bash, Play};

#[test]
fn all_small_games() {
    let mut cases = Vec::new();
    for m in 0..=30 {
        let mut answer = testkit::searched(Bash::new(m), Play::Normal, ["first", "second"]);
        cases.extend((0..=100).map(|n| (format!("{n} {m}"), answer(&n))));
    }
    testkit::assert_answers(
        env!("CARGO_BIN_EXE_hdu1846"),
        &cases.len().to_string(),
        &cases,
    );
}
