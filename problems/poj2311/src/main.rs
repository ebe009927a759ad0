//! Cutting paper: a move splits a sheet into two, whose Grundy values are xored.

use gamecore::{dense, Nimber};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`W H` for each case, up to the end of the input";
const LONGEST: usize = 200;

/// A number for each sheet, such that a cut leads to smaller numbers.
fn sheet(width: usize, height: usize) -> usize {
    (LONGEST + 1) * width + height
}

fn main() -> ExitCode {
    // Who leaves a side of 1 loses at once, so only the other cuts count as moves.
    let values: Vec<Nimber> = dense::split_values(sheet(LONGEST, LONGEST) + 1, |number| {
        let (w, h): (usize, usize) = (number / (LONGEST + 1), number % (LONGEST + 1));
        let down = (2..w / 2 + 1).map(move |cut| [sheet(cut, h), sheet(w - cut, h)]);
        down.chain((2..h / 2 + 1).map(move |cut| [sheet(w, cut), sheet(w, h - cut)]))
    });
    judgeio::until_end(FORMAT, |input| {
        let side = |length: u64| {
            (2..=LONGEST as u64)
                .contains(&length)
                .then_some(length as usize)
        };
        let width: usize = input.checked("a width from 2 to 200", side)?;
        let height: usize = input.checked("a height from 2 to 200", side)?;
        let value: Nimber = values[sheet(width, height)];
        Ok(Answer::either(value.outcome().is_win(), "WIN", "LOSE"))
    })
}
