//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_poj3922");

#[test]
fn all_small_piles_and_factors() {
    let mut cases = Vec::new();
    for factor in 1..=8 {
        let options = |&(stones, most): &(u64, u64)| {
            let after = |take: u64| (stones - take, (factor * take).min(stones - take));
            (1..=most).map(after).collect::<Vec<_>>()
        };
        let mut wins = testkit::search(Rules::new(options), Play::Normal);
        for stones in 1..=120 {
            let least = (1..stones)
                .find(|take| !wins(&(stones - take, (factor * take).min(stones - take))));
            let answer = least.map_or("lose".to_owned(), |take| take.to_string());
            cases.push((
                format!("{stones} {factor}"),
                format!("Case {}: {answer}", cases.len() + 1),
            ));
        }
    }
    testkit::assert_answers(BINARY, &cases.len().to_string(), &cases);
}

#[test]
fn a_factor_of_zero_is_refused() {
    testkit::assert_refused(
        BINARY,
        "1\n5 0",
        "line 2: expected a factor k of at least 1",
    );
}
