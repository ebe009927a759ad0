//! Misere Nim: whoever takes the last apple loses. Splitting a row changes no outcome.

use gamecore::{misere_nim, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "for each case, the number of rows and their lengths";

fn main() -> ExitCode {
    judgeio::until_end(FORMAT, |input| {
        let count: u64 = input.number("the number of rows")?;
        let outcome: Outcome = misere_nim::outcome(input.numbers(count, "a row"));
        Ok(Answer::either(outcome.is_win(), "Yes", "No"))
    })
}
