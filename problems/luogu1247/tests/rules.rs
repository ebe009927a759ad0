//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{nim::Nim, Play};

const BINARY: &str = env!("CARGO_BIN_EXE_luogu1247");

#[test]
fn the_first_winning_move_of_all_small_games() {
    let mut wins = testkit::search(Nim, Play::Normal);
    let line = |piles: &[u64]| {
        piles
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    for piles in testkit::all_piles(1..=3, 1..=4) {
        let mut moves =
            (0..piles.len()).flat_map(|pile| (1..=piles[pile]).map(move |take| (pile, take)));
        let winning = moves.find_map(|(pile, take)| {
            let mut after = piles.clone();
            after[pile] -= take;
            (!wins(&after)).then(|| format!("{take} {}\n{}\n", pile + 1, line(&after)))
        });
        let expected = winning.unwrap_or("lose\n".to_owned());
        assert_eq!(
            testkit::output_of(BINARY, &testkit::piles_case(&piles)),
            expected
        );
    }
}
