//! Staircase Nim: move any number of balls down one stair.

use gamecore::{staircase, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n stairs for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of stairs")?;
        let outcome: Outcome = staircase::outcome(input.numbers(count, "a stair"));
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}
