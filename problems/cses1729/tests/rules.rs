//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

#[test]
fn all_sets_of_small_moves() {
    for set in 0..64u64 {
        let moves: Vec<u64> = (1..=7)
            .filter(|take| (2 * set + 1) >> (take - 1) & 1 == 1)
            .collect();
        let options = |heap: &u64| {
            moves
                .iter()
                .filter_map(|&take| heap.checked_sub(take))
                .collect::<Vec<_>>()
        };
        let mut letter = testkit::searched(Rules::new(options), Play::Normal, ["W", "L"]);
        let line = (1..=50).map(|heap| letter(&heap)).collect();
        testkit::assert_answers(
            env!("CARGO_BIN_EXE_cses1729"),
            "50",
            &[(testkit::piles_case(&moves), line)],
        );
    }
}

#[test]
fn an_endless_game_or_answer_is_refused() {
    for (input, found) in [
        ("5 2\n1 0\n", "\"0\"\n"),
        ("100000001 1\n1\n", "\"100000001\"\n"),
    ] {
        let mut binary = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cses1729"));
        let run = binary.write_stdin(input).assert().code(1).stdout("");
        run.stderr(predicates::str::ends_with(found));
    }
}
