//! The binary against the interactor, and its side against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/problem.rs"]
mod shared;

use gamecore::{xor_break::XorBreak, Play};

#[test]
fn all_small_numbers() {
    let mut side = testkit::searched(XorBreak, Play::Normal, ["first", "second"]);
    let sides: Vec<String> = (1..=100).map(|n| side(&(n, n))).collect();
    let numbers: String = (1..=100).map(|n| format!("{n}\n")).collect();
    let said = testkit::solution!().player()(&format!("100\n{numbers}"));
    let chosen: Vec<&str> = said.lines().filter(|line| !line.contains(' ')).collect();
    assert_eq!(chosen, sides);
}
