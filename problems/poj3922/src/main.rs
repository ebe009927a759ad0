//! What is the least first take that wins? It may not be the whole pile.

use gamecore::fibonacci_nim;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::counted("the number of cases, then `n k` for each", |input| {
        let stones: u64 = input.number("the pile n")?;
        let k: u64 = input.checked("a factor k of at least 1", |k| (k > 0).then_some(k))?;
        let Some(terms) = fibonacci_nim::sequence(k, stones) else {
            return Err(input.fail("so large a factor k and pile need more than 2^24 terms"));
        };
        let answer: String = match fibonacci_nim::least_take(&terms, stones) {
            take if take < stones => take.to_string(),
            _ => "lose".to_owned(),
        };
        Ok(Answer::text(format!("Case {}: {answer}", input.case())))
    })
}
