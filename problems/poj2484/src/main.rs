//! Circular Kayles: take one coin, or two that touch, from a ring.

use gamecore::{circular_kayles, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of coins for each case; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |coins, _| {
        let outcome: Outcome = circular_kayles::outcome(coins);
        Ok(Answer::either(outcome.is_win(), "Alice", "Bob"))
    })
}
