//! Nim: take any number of sticks from one heap.

use gamecore::{nim, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let outcome: Outcome = nim::outcome(input.numbers(count, "a heap"));
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}
