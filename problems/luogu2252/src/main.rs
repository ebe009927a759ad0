//! Wythoff's game, on one pair of piles.

use gamecore::wythoff;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`a b`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let a: u64 = input.number("the first pile")?;
        let b: u64 = input.number("the second pile")?;
        Ok(Answer::either(wythoff::outcome(a, b).is_win(), "1", "0"))
    })
}
