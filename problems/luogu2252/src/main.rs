//! Does the first player win two piles in Wythoff's game? Print 1 or 0.

use gamecore::wythoff;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("`a b`", |input| {
        let a: u64 = input.number("the first pile")?;
        let b: u64 = input.number("the second pile")?;
        Ok(Answer::either(wythoff::wins(a, b), "1", "0"))
    })
}
