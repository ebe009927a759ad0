//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

/// Takes a run of apples from one row, and keeps what lies on both sides of it.
fn moves(rows: &[u64]) -> Vec<Vec<u64>> {
    let mut options = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        for left in 0..row {
            for right in 0..row - left {
                let mut after = [&rows[..index], &[left, right], &rows[index + 1..]].concat();
                after.retain(|&row| row > 0);
                after.sort_unstable();
                options.push(after);
            }
        }
    }
    options
}

#[test]
fn all_small_positions_with_row_splitting() {
    let rules = Rules::new(|rows: &Vec<u64>| moves(rows));
    let answer = testkit::searched(rules, Play::Misere, ["Yes", "No"]);
    let positions = [
        testkit::all_piles(0..=4, 0..=5),
        testkit::all_piles(2..=2, 0..=10),
    ];
    testkit::assert_pile_answers(
        env!("CARGO_BIN_EXE_hdu2509"),
        false,
        positions.concat(),
        answer,
    );
}
