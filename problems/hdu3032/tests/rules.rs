//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_hdu3032");

#[test]
fn all_small_games() {
    let options = |heaps: &Vec<u64>| {
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            let takes = (0..heap).map(|left| [left, 0]);
            for parts in takes.chain((1..heap).map(|part| [part, heap - part])) {
                let mut after = [&heaps[..index], &parts, &heaps[index + 1..]].concat();
                after.retain(|&heap| heap > 0);
                after.sort();
                options.push(after);
            }
        }
        options
    };
    let answer = testkit::searched(Rules::new(options), Play::Normal, ["Alice", "Bob"]);
    testkit::assert_pile_answers(BINARY, true, testkit::all_piles(1..=3, 1..=8), answer);
}
