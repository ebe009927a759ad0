//! The binary against the interactor, and its side against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/problem.rs"]
mod shared;

use gamecore::{card_row::CardRow, Play};

#[test]
fn all_small_rows() {
    let play = testkit::solution!().player();
    for (l, r) in (1..=4).flat_map(|l| (l..=4).map(move |r| (l, r))) {
        let mut side = testkit::searched(CardRow { l, r }, Play::Normal, ["First", "Second"]);
        for n in r..=9 {
            let said = play(&format!("{n} {l} {r}\n"));
            assert_eq!(
                said.lines().next(),
                Some(&*side(&vec![true; n])),
                "{n} {l} {r}"
            );
        }
    }
}
