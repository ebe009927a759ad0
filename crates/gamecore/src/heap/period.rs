//! Proving that a game's values repeat for ever.

use super::HeapGame;

/// A proof that `G(n + period) = G(n)` for every `n ≥ preperiod`. Both numbers are the least.
///
/// With preperiod `e`, period `p` and moves that take at most `t`, the repetition need only be
/// seen over this many values, counting `e` as at least 1 because a heap left is never empty:
///
/// | moves | values | why the next value repeats too |
/// |---|---|---|
/// | no splits | `e + p + t` | it depends only on the `t` before it |
/// | splits | `2(e + p) + t` | each split's larger part lies in the repeating range (Guy, Smith) |
/// | unequal splits | `2(e + p) + p` | and if a shift makes the parts equal, the other can shift |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The first heap from which the values repeat.
    pub preperiod: u64,
    /// The distance at which they repeat.
    pub period: u64,
}

fn values_needed(game: &HeapGame, preperiod: u64, period: u64) -> u64 {
    let takes = [&game.leave_none, &game.leave_one, &game.leave_two];
    let most_taken = takes
        .iter()
        .filter_map(|takes| takes.last())
        .fold(0, |most, &take| take.max(most));
    let copies = if game.leave_two.is_empty() { 1 } else { 2 };
    let margin = if game.unequal { period } else { most_taken };
    (copies * (preperiod.max(1) + period)).saturating_add(margin)
}

/// The period that `values` prove, or else a number of values below which none can be proved.
pub(super) fn prove(game: &HeapGame, values: &[u16]) -> Result<Period, u64> {
    let count = values.len();
    let mut soonest = values_needed(game, 0, count as u64);
    let mut shift = 1;
    while shift < count {
        let matched = common_suffix(values, &values[..count - shift]);
        let (preperiod, period) = ((count - shift - matched) as u64, shift as u64);
        let needed = values_needed(game, preperiod, period);
        if needed <= count as u64 {
            return Ok(Period { preperiod, period });
        }
        soonest = soonest.min(needed);
        // By the theorem of Fine and Wilf, no shift up to `matched` repeats from an earlier heap.
        shift = shift.max(matched) + 1;
    }
    Err(soonest)
}

fn common_suffix(a: &[u16], b: &[u16]) -> usize {
    // Most shifts fail at once. The others may match for long, and whole chunks compare quickly.
    if a.last() != b.last() {
        return 0;
    }
    let chunks = a.rchunks_exact(64).zip(b.rchunks_exact(64));
    let whole = 64 * chunks.take_while(|(a, b)| a == b).count();
    let rest = a.iter().rev().zip(b.iter().rev()).skip(whole);
    whole + rest.take_while(|(a, b)| a == b).count()
}
