//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_poj2311");

/// The game as stated, with strips: it is over, and lost for the mover, once a cell is cut out.
fn cuts(pieces: &[(u64, u64)]) -> Vec<Vec<(u64, u64)>> {
    if pieces.contains(&(1, 1)) {
        return Vec::new();
    }
    if pieces.iter().any(|piece| piece.0 == 1) {
        return vec![vec![(1, 1)]];
    }
    let mut options = Vec::new();
    for (index, &(a, b)) in pieces.iter().enumerate() {
        for (cut_side, other) in [(a, b), (b, a)] {
            for cut in 1..cut_side {
                let mut after = pieces.to_vec();
                after.remove(index);
                after.extend([cut, cut_side - cut].map(|side| (side.min(other), side.max(other))));
                after.sort();
                options.push(after);
            }
        }
    }
    options
}

#[test]
fn all_small_sheets() {
    let rules = Rules::new(|pieces: &Vec<(u64, u64)>| cuts(pieces));
    let mut answer = testkit::searched(rules, Play::Normal, ["WIN", "LOSE"]);
    let sheets = testkit::all_piles(2..=2, 2..=16)
        .into_iter()
        .filter(|it| it[0] * it[1] <= 49);
    let case = |it: Vec<u64>| {
        (
            format!("{} {}", it[0], it[1]),
            answer(&vec![(it[0], it[1])]),
        )
    };
    testkit::assert_answers(BINARY, "", &sheets.map(case).collect::<Vec<_>>());
}

#[test]
fn a_side_outside_the_table_is_refused() {
    testkit::assert_refused(BINARY, "1 5", "a width from 2 to 200");
    testkit::assert_refused(BINARY, "5 201", "a height from 2 to 200");
}
