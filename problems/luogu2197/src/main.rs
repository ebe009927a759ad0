//! Does the first player win these piles of stones?

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n piles for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of piles")?;
        let piles = input.numbers(count, "a pile");
        Ok(Answer::either(nim::wins(piles), "Yes", "No"))
    })
}
