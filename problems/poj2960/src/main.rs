//! Print W or L for each position, which is a sum of heaps of one subtraction game.

use gamecore::{subtraction, sum};
use judgeio::Answer;
use std::num::NonZeroU64;
use std::process::ExitCode;

const FORMAT: &str = "for each case, k and k moves, then m and m times l and l heaps; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |count, input| {
        let mut moves: Vec<NonZeroU64> = Vec::new();
        for _ in 0..count {
            moves.push(input.checked("a move of at least 1", NonZeroU64::new)?);
        }
        // Every smaller heap gets a place in the table, so there must be a limit.
        let tabulable = |heap: u64| (heap <= 1_000_000).then_some(heap as usize);
        let mut positions: Vec<Vec<usize>> = Vec::new();
        for _ in 0..input.number("the number of positions m")? {
            let heaps = (0..input.number("the number of heaps l")?)
                .map(|_| input.checked("a heap of at most 10^6", tabulable));
            positions.push(heaps.collect::<Result<_, _>>()?);
        }
        let largest: usize = positions.iter().flatten().copied().max().unwrap_or(0);
        let values: Vec<u64> = subtraction::heap_values(&moves, largest + 1);
        let mut letters = String::new();
        for heaps in positions {
            let is_won: bool = sum::wins(heaps.iter().map(|&heap| values[heap]));
            letters.push(if is_won { 'W' } else { 'L' });
        }
        Ok(Answer::text(letters))
    })
}
