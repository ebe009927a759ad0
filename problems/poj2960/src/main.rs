//! A sum of subtraction games: the xor of the heaps' Grundy values decides.

use gamecore::{subtraction, Nimber};
use judgeio::Answer;
use std::num::NonZeroU64;
use std::process::ExitCode;

const FORMAT: &str =
    "for each case, k and k moves, then m and m positions, each l and l heaps; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |count, input| {
        let moves: Vec<NonZeroU64> = (0..count)
            .map(|_| input.checked("a move of at least 1", NonZeroU64::new))
            .collect::<Result<_, _>>()?;
        // Every smaller heap gets a place in the table, so there must be a limit.
        let tabulable = |heap: u64| (heap <= 1_000_000).then_some(heap as usize);
        let mut positions: Vec<Vec<usize>> = Vec::new();
        for _ in 0..input.number("the number of positions m")? {
            let heaps = (0..input.number("the number of heaps l")?)
                .map(|_| input.checked("a heap of at most 10^6", tabulable));
            positions.push(heaps.collect::<Result<_, _>>()?);
        }
        let largest: usize = positions.iter().flatten().copied().max().unwrap_or(0);
        let values: Vec<Nimber> = subtraction::grundy_values(&moves, largest + 1);
        let letter = |heaps: &Vec<usize>| {
            let sum: Nimber = heaps.iter().map(|&heap| values[heap]).sum();
            if sum.outcome().is_win() {
                'W'
            } else {
                'L'
            }
        };
        Ok(Answer::text(
            positions.iter().map(letter).collect::<String>(),
        ))
    })
}
