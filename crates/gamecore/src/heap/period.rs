//! Proving that a game's values repeat for ever.

use super::rules::HeapGame;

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

impl Period {
    /// The smallest heap that the period shows to have the same value as `heap`.
    #[inline]
    pub fn reduce(self, heap: u64) -> u64 {
        let past: Option<u64> = heap.checked_sub(self.preperiod);
        past.map_or(heap, |past| self.preperiod + past % self.period)
    }
}

/// What some values say about a period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    Found(Period),
    /// No period can be proved from fewer values than this.
    NeedsValues(u64),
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

/// The period that `values` prove, if any.
///
/// This matches the values against themselves from the end, at every shift that could repeat from
/// an earlier heap than a smaller shift does. It is Galil and Seiferas's string matching: linear
/// time, like the Z-function, but without a table as large as the values.
pub(super) fn prove(game: &HeapGame, values: &[u16]) -> Proof {
    let count = values.len();
    let mut soonest = values_needed(game, 0, count as u64);
    // The shifts that repeat at least three times at the end, and over how many values.
    let mut runs: Vec<(usize, usize)> = Vec::new();
    let (mut shift, mut matched) = (1, 0);
    while shift < count {
        matched += common_suffix(
            &values[..count - matched],
            &values[..count - matched - shift],
        );
        let reach = shift + matched;
        let (preperiod, period) = ((count - reach) as u64, shift as u64);
        let needed = values_needed(game, preperiod, period);
        if needed <= count as u64 {
            return Proof::Found(Period { preperiod, period });
        }
        soonest = soonest.min(needed);
        if reach >= 3 * shift && runs.last().map_or(true, |run| reach > run.1) {
            runs.push((shift, reach));
        }
        // To reach further, the next shift must differ by a period of what has just matched.
        (shift, matched) = match runs.iter().find(|run| run.1 >= matched) {
            Some(&(step, _)) if 3 * step <= matched => (shift + step, matched - step),
            _ => (shift + matched / 3 + 1, 0),
        };
    }
    Proof::NeedsValues(soonest)
}

fn common_suffix(a: &[u16], b: &[u16]) -> usize {
    // Most shifts fail at once. The others may match for long, and whole chunks compare quickly.
    if a.last() != b.last() {
        return 0;
    }
    const CHUNK: usize = 64;
    let chunks = a.rchunks_exact(CHUNK).zip(b.rchunks_exact(CHUNK));
    let whole = CHUNK * chunks.take_while(|(a, b)| a == b).count();
    let rest = a.iter().rev().zip(b.iter().rev()).skip(whole);
    whole + rest.take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipping_shifts_changes_nothing() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let mut values: Vec<u16> = Vec::new();
            for _ in 0..rng.usize(1..5) {
                let unit = [rng.u16(0..2), rng.u16(0..2), rng.u16(0..2)];
                values.extend(unit[rng.usize(0..3)..].repeat(rng.usize(1..12)));
            }
            values = values.repeat(rng.usize(1..5));
            values.truncate(values.len().saturating_sub(rng.usize(0..9)).max(1));
            let game = HeapGame::subtraction(&[rng.u64(1..200)]).unwrap();
            let count = values.len();
            let every_shift = (1..=count).map(|shift| {
                let last_miss = (0..count - shift).rfind(|&at| values[at] != values[at + shift]);
                let (preperiod, period) = (last_miss.map_or(0, |at| at as u64 + 1), shift as u64);
                let needed = values_needed(&game, preperiod, period);
                (needed, Period { preperiod, period })
            });
            let expected = match every_shift.clone().find(|it| it.0 <= count as u64) {
                Some((_, proved)) => Proof::Found(proved),
                None => Proof::NeedsValues(every_shift.map(|it| it.0).min().unwrap()),
            };
            assert_eq!(prove(&game, &values), expected, "{values:?}");
        }
    }
}
