//! What is the least first take that wins? It may be the whole pile.

use gamecore::fibonacci_nim;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("the pile n", |input| {
        let stones: u64 = input.checked("a pile n of at least 1", |n| (n > 0).then_some(n))?;
        let terms: Vec<u64> =
            fibonacci_nim::sequence(2, stones).expect("Fibonacci numbers are few");
        Ok(Answer::number(fibonacci_nim::least_take(&terms, stones)))
    })
}
