//! Print a winning move, as a take and its pile, and the piles that it leaves.

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("k, then k piles", |input| {
        let count: u64 = input.number("the number of piles k")?;
        let mut piles: Vec<u64> = input.list(count, "a pile")?;
        let Some((index, left)) = nim::first_winning_move(&piles) else {
            return Ok(Answer::text("lose"));
        };
        let the_move: Answer = Answer::list([piles[index] - left, index as u64 + 1]);
        piles[index] = left;
        Ok(Answer::lines([the_move, Answer::list(piles)]))
    })
}
