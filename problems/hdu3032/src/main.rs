//! Lasker's Nim: take from a heap, or split it in two.

use gamecore::{lasker, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then N and N heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps N")?;
        let outcome: Outcome = lasker::outcome(input.numbers(count, "a heap"));
        Ok(Answer::either(outcome.is_win(), "Alice", "Bob"))
    })
}
