//! Take at most k times the last take: the least first take that wins, short of the whole pile.

use gamecore::fibonacci_nim::FibonacciNim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `n k` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let stones: u64 = input.number("the pile n")?;
        let factor: u64 = input.number("the factor k")?;
        let game = FibonacciNim::with_factor(factor, stones).map_err(|error| input.fail(error))?;
        let take: Option<u64> = game.least_winning_take(stones).filter(|&it| it < stones);
        let answer: String = take.map_or("lose".to_owned(), |take| take.to_string());
        Ok(Answer::text(format!("Case {}: {answer}", input.case())))
    })
}
