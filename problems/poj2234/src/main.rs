//! Does the first player win these piles of matches?

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::until_end("for each case, n and n piles", |input| {
        let count: u64 = input.number("the number of piles")?;
        let piles = input.numbers(count, "a pile");
        Ok(Answer::either(nim::wins(piles), "Yes", "No"))
    })
}
