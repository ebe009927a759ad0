//! Print W or L for each heap from 1 to n: does the player to move win it?

use gamecore::subtraction;
use judgeio::Answer;
use std::num::NonZeroU64;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("`n k`, then the k moves", |input| {
        // The answer has a letter for each heap, so it needs a limit.
        let printable = |n: u64| (n <= 100_000_000).then_some(n as usize);
        let last: usize = input.checked("a heap size n of at most 10^8", printable)?;
        let mut moves: Vec<NonZeroU64> = Vec::new();
        for _ in 0..input.number("the number of moves k")? {
            moves.push(input.checked("a move of at least 1", NonZeroU64::new)?);
        }
        let wins: Vec<bool> = subtraction::winning_heaps(&moves, last + 1);
        let letters = wins[1..].iter().map(|&wins| if wins { 'W' } else { 'L' });
        Ok(Answer::text(letters.collect::<String>()))
    })
}
