//! Does Alice, who starts, or Bob win, where a heap may also be split?

use gamecore::lasker;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let heaps = input.numbers(count, "a heap");
        Ok(Answer::either(lasker::wins(heaps), "Alice", "Bob"))
    })
}
