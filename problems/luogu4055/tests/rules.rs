//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_luogu4055");

/// A position is the token's cell, and a bit for each cell that is still open.
fn check(height: u32, width: u32, open: u32) {
    let cells = 0..height * width;
    let apart = |a: u32, b: u32| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width);
    let options = |&(at, open): &(u32, u32)| {
        let steps = cells
            .clone()
            .filter(|&to| open >> to & 1 == 1 && apart(at, to) == 1);
        steps.map(|to| (to, open ^ 1 << to)).collect::<Vec<_>>()
    };
    let mut wins = testkit::search(Rules::new(options), Play::Normal);
    let (mut input, mut starts) = (format!("{height} {width}"), String::new());
    for cell in cells.clone() {
        let is_open = open >> cell & 1 == 1;
        input += if cell % width == 0 { "\n" } else { "" };
        input += if is_open { "." } else { "#" };
        if is_open && !wins(&(cell, open ^ 1 << cell)) {
            starts += &format!("{} {}\n", cell / width + 1, cell % width + 1);
        }
    }
    let verdict = if starts.is_empty() { "LOSE" } else { "WIN" };
    assert_eq!(
        testkit::output_of(BINARY, &input),
        format!("{verdict}\n{starts}"),
        "{input}"
    );
}

#[test]
fn every_tiny_maze_and_larger_ones_with_two_walls() {
    (0..64).for_each(|open| check(2, 3, open));
    for (first, second) in
        (0..8).flat_map(|first| (first..15).step_by(2).map(move |second| (first, second)))
    {
        check(3, 5, !(1 << first | 1 << second));
    }
}

#[test]
fn a_row_that_does_not_fit_is_refused() {
    for row in ["..", "....", ".x."] {
        testkit::assert_refused(
            BINARY,
            &format!("3 3\n...\n{row}\n..."),
            "line 3: expected a row of M cells",
        );
    }
    testkit::assert_refused(BINARY, "1 0", "a width M from 1");
}
