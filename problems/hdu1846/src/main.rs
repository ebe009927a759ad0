//! Does the first or the second player win a pile of n stones, taking 1 to m at a time?

use gamecore::bash;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::counted("the number of cases, then `n m` for each", |input| {
        let n: u64 = input.number("the pile size n")?;
        let m: u64 = input.number("the move limit m")?;
        Ok(Answer::either(bash::wins(n, m), "first", "second"))
    })
}
