//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_hdu3404");

/// A position has a bit for each cell of a grid of 4 by 3.
#[test]
fn every_position_of_a_small_grid() {
    let cells = || (1..=4u32).flat_map(|x| (1..=3u32).map(move |y| (x, y)));
    let bit = |x: u32, y: u32| 1u32 << (3 * x + y - 4);
    let options = |&lit: &u32| {
        let mut options = Vec::new();
        for (x, y) in cells().filter(|&(x, y)| lit & bit(x, y) != 0) {
            for (a, b) in cells().filter(|&(a, b)| a <= x && b <= y) {
                options.push(lit ^ (bit(x, y) | bit(a, y) | bit(x, b) | bit(a, b)));
            }
        }
        options
    };
    let words = ["Have a try, lxhgww.", "Don't waste your time."];
    let mut answer = testkit::searched(Rules::new(options), Play::Normal, words);
    let case = |lit: u32| {
        let lines = cells()
            .filter(|&(x, y)| lit & bit(x, y) != 0)
            .map(|(x, y)| format!("\n{x} {y}"));
        (
            lit.count_ones().to_string() + &lines.collect::<String>(),
            answer(&lit),
        )
    };
    testkit::assert_answers(BINARY, "4096", &(0..4096).map(case).collect::<Vec<_>>());
}

#[test]
fn a_cell_that_cannot_be_is_refused() {
    testkit::assert_refused(BINARY, "1 1 0 5", "a coordinate of at least 1");
}

#[test]
fn a_cell_given_twice_is_turned_back() {
    let answers = testkit::output_of(BINARY, "2  2 2 5 2 5  3 2 5 1 1 2 5");
    assert_eq!(answers, "Don't waste your time.\nHave a try, lxhgww.\n");
}
