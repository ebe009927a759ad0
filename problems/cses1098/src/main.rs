//! Who wins if a move takes 1 to 3 sticks from one heap? That is a sum of Bash's games.

use gamecore::{bash, sum};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let heaps = input.numbers(count, "a heap");
        let values = heaps.map(|heap| bash::pile_value(heap, 3));
        Ok(Answer::either(sum::wins(values), "first", "second"))
    })
}
