//! Print the nim product of two numbers of 64 bits.

use gamecore::nim_product;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::counted("the number of cases, then `A B` for each", |input| {
        let a: u64 = input.number("the number A")?;
        let b: u64 = input.number("the number B")?;
        Ok(Answer::number(nim_product::product(a, b)))
    })
}
