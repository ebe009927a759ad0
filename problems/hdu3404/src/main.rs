//! Does the first player win these lit cells, switching the corners of a rectangle at each move?
//! A cell that is given twice cancels out.

use gamecore::coin_turning;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n lit cells `x y` for each";
const WIN: &str = "Have a try, lxhgww.";
const LOSS: &str = "Don't waste your time.";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let positive = |number: u64| (number > 0).then_some(number);
        let mut xor: u64 = 0;
        for _ in 0..input.number("the number of lit cells n")? {
            let x: u64 = input.checked("a coordinate of at least 1", positive)?;
            let y: u64 = input.checked("a coordinate of at least 1", positive)?;
            xor ^= coin_turning::corner_value(x, y);
        }
        Ok(Answer::either(xor != 0, WIN, LOSS))
    })
}
