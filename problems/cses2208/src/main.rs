//! Take one coin from each of any choice of heaps.

use gamecore::{one_from_each, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let outcome: Outcome = one_from_each::outcome(input.numbers(count, "a heap"));
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}
