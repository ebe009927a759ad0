//! Nim: how many first moves win?

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "for each case, the number of piles and their sizes; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |count, input| {
        let piles: Vec<u64> = input.list(count, "a pile")?;
        Ok(Answer::number(nim::count_winning_moves(&piles)))
    })
}
