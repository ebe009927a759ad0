//! Does the first player win a sheet of W × H cells? A move cuts one piece in two along a line of
//! the grid, and who first cuts out a single cell wins.
//!
//! Theorem: a sheet is lost exactly when its Grundy value is 0. That is the least number that is not
//! the xor of the two pieces' values for any cut, among the cuts that leave no side of 1.
//!
//! Proof: who leaves a side of 1 loses at once, so only the other cuts count as moves, and the last of
//! them wins. No cut touches two pieces, so they are a sum of games (Sprague, Grundy).

use judgeio::Answer;
use std::process::ExitCode;

const LONGEST: usize = 200;

/// The Grundy values of the sheets of one width, by their heights.
type Values = [usize; LONGEST + 1];

/// Those of the next width, given all the `narrower` sheets.
fn next_width(narrower: &[Values]) -> Values {
    let (w, mut values): (usize, Values) = (narrower.len(), [0; LONGEST + 1]);
    for h in 2..=LONGEST {
        // A sheet has fewer than 256 cuts, so every value and every xor is below that.
        let mut seen: [bool; 256] = [false; 256];
        for cut in 2..w / 2 + 1 {
            seen[narrower[cut][h] ^ narrower[w - cut][h]] = true;
        }
        for cut in 2..h / 2 + 1 {
            seen[values[cut] ^ values[h - cut]] = true;
        }
        values[h] = seen.iter().take_while(|&&seen| seen).count();
    }
    values
}

fn main() -> ExitCode {
    let mut values: Vec<Values> = Vec::new();
    judgeio::until_end("`W H` for each case, up to the end of the input", |input| {
        let side = |length: u64| (2..=LONGEST as u64).contains(&length).then_some(length);
        let w: usize = input.checked("a width from 2 to 200", side)? as usize;
        let h: usize = input.checked("a height from 2 to 200", side)? as usize;
        while values.len() <= w {
            values.push(next_width(&values));
        }
        Ok(Answer::either(values[w][h] != 0, "WIN", "LOSE"))
    })
}
