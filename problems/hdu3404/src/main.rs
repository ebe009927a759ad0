//! Turning corners: a lit cell is worth the nim product of its coordinates.

use gamecore::Nimber;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n lit cells `x y` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of lit cells n")?;
        let mut coordinate =
            || input.checked("a coordinate of at least 1", |it| (it > 0).then_some(it));
        let mut cells: Vec<(u64, u64)> = Vec::new();
        for _ in 0..count {
            cells.push((coordinate()?, coordinate()?));
        }
        cells.sort_unstable();
        if cells.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(input.fail("a lit cell is given twice"));
        }
        let sum: Nimber = cells.iter().map(|&(x, y)| Nimber(x) * Nimber(y)).sum();
        let is_win: bool = sum.outcome().is_win();
        Ok(Answer::either(
            is_win,
            "Have a try, lxhgww.",
            "Don't waste your time.",
        ))
    })
}
