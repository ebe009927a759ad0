//! Nim: take any number of stones from one pile.

use gamecore::{nim, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n piles for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of piles")?;
        let outcome: Outcome = nim::outcome(input.numbers(count, "a pile"));
        Ok(Answer::either(outcome.is_win(), "Yes", "No"))
    })
}
