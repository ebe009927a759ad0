//! Does the first or the second player win one heap?

use gamecore::grundys_game::{self, CHECKED_UP_TO, LAST_KNOWN_LOSS};
use judgeio::Answer;
use std::process::ExitCode;

const HEAP: &str = "a heap of at most 10^6 (past that, only a conjecture)";

fn main() -> ExitCode {
    let losing: Vec<u64> = grundys_game::losing_heaps();
    judgeio::counted("the number of cases, then a heap for each", |input| {
        let heap: u64 = input.checked(HEAP, |n| (n <= CHECKED_UP_TO).then_some(n))?;
        let is_won: bool = heap > LAST_KNOWN_LOSS || !losing.contains(&heap);
        Ok(Answer::either(is_won, "first", "second"))
    })
}
