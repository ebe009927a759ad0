//! How many first moves win these piles?

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::until_zero("for each case, n and n piles; 0 ends", |count, input| {
        let piles: Vec<u64> = input.list(count, "a pile")?;
        Ok(Answer::number(nim::count_winning_moves(&piles)))
    })
}
