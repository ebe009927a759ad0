//! Nim: print a winning move, and the piles that it leaves.

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "k, then k piles";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let count: u64 = input.number("the number of piles k")?;
        let piles: Vec<u64> = input.list(count, "a pile")?;
        let Some(best) = nim::winning_moves(&piles).next() else {
            return Ok(Answer::text("lose"));
        };
        let take: u64 = piles[best.pile] - best.leave;
        let the_move: Answer = Answer::list([take, best.pile as u64 + 1]);
        Ok(Answer::lines([the_move, Answer::list(best.apply(&piles))]))
    })
}
