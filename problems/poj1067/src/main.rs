//! Wythoff's game: take any number from one of two piles, or equally from both.

use gamecore::wythoff;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`a b` for each case, up to the end of the input";

fn main() -> ExitCode {
    judgeio::until_end(FORMAT, |input| {
        let a: u64 = input.number("the first pile")?;
        let b: u64 = input.number("the second pile")?;
        Ok(Answer::either(wythoff::outcome(a, b).is_win(), "1", "0"))
    })
}
