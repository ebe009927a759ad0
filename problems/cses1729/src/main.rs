//! A subtraction game: who wins each heap from 1 to n?

use gamecore::{subtraction, Outcome};
use judgeio::Answer;
use std::num::NonZeroU64;
use std::process::ExitCode;

const FORMAT: &str = "`n k`, then the k moves";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        // The answer has a letter for each heap, so it needs a limit.
        let printable = |n: u64| (n <= 100_000_000).then_some(n as usize);
        let last: usize = input.checked("a heap size n of at most 10^8", printable)?;
        let count: u64 = input.number("the number of moves k")?;
        let moves: Vec<NonZeroU64> = (0..count)
            .map(|_| input.checked("a move of at least 1", NonZeroU64::new))
            .collect::<Result<_, _>>()?;
        let outcomes: Vec<Outcome> = subtraction::outcomes(&moves, last + 1);
        let letter = |outcome: &Outcome| if outcome.is_win() { 'W' } else { 'L' };
        let line: String = outcomes[1..].iter().map(letter).collect();
        Ok(Answer::text(line))
    })
}
