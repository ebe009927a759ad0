//! Fibonacci Nim: the least first take that wins.

use gamecore::fibonacci_nim::FibonacciNim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the pile n";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let least_take = |stones: u64| FibonacciNim::classic().least_winning_take(stones);
        let take: u64 = input.checked("a pile n of at least 1", least_take)?;
        Ok(Answer::number(take))
    })
}
