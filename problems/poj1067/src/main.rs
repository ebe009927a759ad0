//! Does the first player win two piles in Wythoff's game? Print 1 or 0.

use gamecore::wythoff;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::until_end("`a b` for each case, up to the end of the input", |input| {
        let a: u64 = input.number("the first pile")?;
        let b: u64 = input.number("the second pile")?;
        Ok(Answer::either(wythoff::wins(a, b), "1", "0"))
    })
}
