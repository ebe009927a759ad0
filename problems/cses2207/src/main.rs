//! Grundy's game: split a heap into two unequal heaps.

use gamecore::{grundys_game::KnownOutcomes, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then a heap for each";
const HEAP: &str = "a heap of at most 10^6 (past that, only a conjecture)";

fn main() -> ExitCode {
    let known: KnownOutcomes = KnownOutcomes::compute();
    judgeio::counted(FORMAT, |input| {
        let outcome: Outcome = input.checked(HEAP, |heap| known.outcome(heap))?;
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}
