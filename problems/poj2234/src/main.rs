//! Nim: take any number of matches from one pile.

use gamecore::{nim, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "for each case, the number of piles and their sizes";

fn main() -> ExitCode {
    judgeio::until_end(FORMAT, |input| {
        let count: u64 = input.number("the number of piles")?;
        let outcome: Outcome = nim::outcome(input.numbers(count, "a pile"));
        Ok(Answer::either(outcome.is_win(), "Yes", "No"))
    })
}
