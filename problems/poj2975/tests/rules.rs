//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{nim::Nim, Play, Solver};

#[test]
fn all_small_positions() {
    let mut solver = Solver::new(Nim, Play::Normal, 10_000);
    let answer = |piles: &Vec<u64>| solver.winning_moves(piles).unwrap().len().to_string();
    let positions = testkit::all_piles(1..=4, 0..=5);
    testkit::assert_pile_answers(env!("CARGO_BIN_EXE_poj2975"), false, positions, answer);
}
