//! The nim product of two numbers of 64 bits.

use gamecore::Nimber;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `A B` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let first = Nimber(input.number("the number A")?);
        let second = Nimber(input.number("the number B")?);
        Ok(Answer::number((first * second).0))
    })
}
