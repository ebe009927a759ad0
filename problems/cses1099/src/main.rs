//! Does the first or the second player win, moving balls down the stairs?

use gamecore::staircase;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n stairs for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of stairs")?;
        let stairs = input.numbers(count, "a stair");
        Ok(Answer::either(staircase::wins(stairs), "first", "second"))
    })
}
