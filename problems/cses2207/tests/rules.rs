//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{heap::HeapGame, Play};

#[test]
fn all_small_heaps() {
    let mut answer = testkit::searched(HeapGame::grundys_game(), Play::Normal, ["first", "second"]);
    let cases: Vec<_> = (0..=27)
        .map(|heap| (heap.to_string(), answer(&vec![heap])))
        .collect();
    testkit::assert_answers(
        env!("CARGO_BIN_EXE_cses2207"),
        &cases.len().to_string(),
        &cases,
    );
}

#[test]
fn a_heap_past_a_million_is_refused() {
    let mut binary = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cses2207"));
    let run = binary
        .write_stdin("2\n7\n1000001\n")
        .assert()
        .code(1)
        .stdout("second\n");
    run.stderr(predicates::str::ends_with(
        "conjecture), found \"1000001\"\n",
    ));
}
