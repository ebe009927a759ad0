//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_poj2960");

#[test]
fn all_small_sets_and_heaps() {
    let positions = testkit::all_piles(1..=3, 0..=7);
    let lines: Vec<String> = positions.iter().map(|it| testkit::piles_case(it)).collect();
    let mut cases = Vec::new();
    for set in 1..32u64 {
        let moves: Vec<u64> = (1..=5)
            .rev()
            .filter(|take| set >> (take - 1) & 1 == 1)
            .collect();
        let options = |heaps: &Vec<u64>| {
            let mut options = Vec::new();
            for (index, &heap) in heaps.iter().enumerate() {
                for left in moves.iter().filter_map(|&take| heap.checked_sub(take)) {
                    options.push([&heaps[..index], &[left], &heaps[index + 1..]].concat());
                }
            }
            options
        };
        let letter = testkit::searched(Rules::new(options), Play::Normal, ["W", "L"]);
        let case = format!(
            "{}\n{}\n{}",
            testkit::piles_case(&moves),
            lines.len(),
            lines.join("\n")
        );
        cases.push((case, positions.iter().map(letter).collect()));
    }
    testkit::assert_answers(BINARY, "", &cases);
}

#[test]
fn an_endless_game_or_table_is_refused() {
    testkit::assert_refused(BINARY, "1 0 1 1 5 0", "a move of at least 1");
    testkit::assert_refused(BINARY, "1 1 1 1 1000001 0", "a heap of at most 10^6");
}
