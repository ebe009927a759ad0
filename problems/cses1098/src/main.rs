//! A sum of Bash's games: take 1 to 3 sticks from one heap.

use gamecore::{bash::Bash, Nimber};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let heaps = input.numbers(count, "a heap");
        let value: Nimber = heaps.map(|heap| Bash::new(3).grundy(heap)).sum();
        Ok(Answer::either(value.outcome().is_win(), "first", "second"))
    })
}
