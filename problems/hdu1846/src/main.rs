//! Bash's game: one pile of n stones, and a move takes 1 to m of them.

use gamecore::{bash::Bash, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `n m` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let stones: u64 = input.number("the pile size n")?;
        let max_take: u64 = input.number("the move limit m")?;
        let outcome: Outcome = Bash::new(max_take).outcome(stones);
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}
