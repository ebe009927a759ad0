//! Euclid's game: take a multiple of the smaller number from the larger; who makes 0 wins.

use gamecore::{euclid, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `M N` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let first: u64 = input.number("the number M")?;
        let second: u64 = input.number("the number N")?;
        let outcome: Outcome = euclid::outcome(first, second);
        Ok(Answer::either(outcome.is_win(), "Stan wins", "Ollie wins"))
    })
}
