//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_luogu6487");

#[test]
fn all_small_piles() {
    let options = |&(stones, most): &(u64, u64)| {
        let after = |take: u64| (stones - take, (2 * take).min(stones - take));
        (1..=most).map(after).collect::<Vec<_>>()
    };
    let mut wins = testkit::search(Rules::new(options), Play::Normal);
    for stones in 1..=60 {
        let least =
            (1..=stones).find(|take| !wins(&(stones - take, (2 * take).min(stones - take))));
        let expected = format!("{}\n", least.unwrap());
        assert_eq!(testkit::output_of(BINARY, &stones.to_string()), expected);
    }
}

#[test]
fn an_empty_pile_is_refused() {
    testkit::assert_refused(BINARY, "0", "at least 1");
}
