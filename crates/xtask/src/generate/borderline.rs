//! Cases on the line between winning and losing, which random ones almost never are.
//!
//! Every problem gets the families of every game that fits its shape, so a new problem needs no
//! generator. What falls outside the bounds is dropped.

use super::Generator;
use gamecore::{nim::nim_sum, wythoff};
use itertools::{iproduct, Itertools};
use judgekit::{Bounds, Case};

/// How many tries may in a row fall outside the bounds before a random case stands in.
const TRIES: usize = 20;

pub fn fibonacci_up_to(greatest: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 2u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs
        .map(|(a, _)| a)
        .take_while(|&a| a <= greatest)
        .collect()
}

/// The bounds, and the values just inside them.
fn edges(bounds @ Bounds(least, greatest): Bounds) -> Vec<u64> {
    let inner: [u64; 2] = [greatest.saturating_sub(1), least.saturating_add(1)];
    let values = [greatest, least].into_iter().chain(inner);
    values.filter(|&it| bounds.contains(it)).collect()
}

/// Wythoff's losing pair with this gap, and the positions just above and below it.
fn around_wythoff_pair(gap: u64) -> impl Iterator<Item = Vec<u64>> {
    let shifts = iproduct!(wythoff::losing_pair(gap), [0, 1, -1]);
    shifts
        .filter_map(|((a, b), by)| Some(vec![a.checked_add_signed(by)?, b.checked_add_signed(by)?]))
}

impl Generator<'_> {
    /// The cases that no seed may miss, sharpest first.
    pub fn landmarks(&mut self) -> Vec<Case> {
        let shape = self.shape;
        let corners = shape.numbers.iter().map(|&bounds| edges(bounds));
        let mut numbers = corners.multi_cartesian_product().take(64).collect_vec();
        if let ([first, second], None) = (&shape.numbers[..], &shape.list) {
            // At Fibonacci gaps, gap × φ comes nearest to a whole number, so rounding fails first.
            let gaps = fibonacci_up_to(first.1.max(second.1)).into_iter().rev();
            numbers.extend(gaps.flat_map(around_wythoff_pair));
        }
        let mut lists = vec![Vec::new()];
        if let Some(list) = &shape.list {
            let values = [list.values.1, list.values.0, 1];
            lists = iproduct!(edges(list.length), values)
                .map(|(length, value)| vec![value; length as usize])
                .collect();
        }
        let case = |(numbers, list)| self.repaired(Case { numbers, list });
        self.allowed(iproduct!(numbers, lists).map(case).collect())
    }

    /// A losing position of some classic game, at any size, or one next to it.
    pub fn borderline(&mut self) -> Case {
        for _ in 0..TRIES {
            let mut case = self.random();
            self.sharpen_numbers(&mut case.numbers);
            self.sharpen_list(&mut case.list);
            let values = case.numbers.len() + case.list.len();
            if values > 0 && self.rng.u8(..3) == 0 {
                let chosen: usize = self.rng.usize(..values);
                let step = if self.rng.bool() { 1 } else { -1 };
                if let Some(value) = case.numbers.iter_mut().chain(&mut case.list).nth(chosen) {
                    *value = value.saturating_add_signed(step);
                }
            }
            if self.shape.allows_case(&case) {
                return case;
            }
        }
        self.random()
    }

    fn sharpen_numbers(&mut self, numbers: &mut [u64]) {
        match (numbers, self.rng.u8(..6)) {
            // Bash: whole rounds.
            ([stones, limit], 0 | 1) => *stones -= *stones % limit.saturating_add(1),
            ([a, b], 2) => *a = *b,
            ([a, b], family) => {
                let mut gap = (*a).max(*b) / 3;
                if family == 3 {
                    let near: Option<u64> = fibonacci_up_to(gap).pop();
                    gap = near.map_or(0, |near| near * self.rng.u64(1..=3));
                }
                (*a, *b) = wythoff::losing_pair(gap).unwrap_or_default();
                if self.rng.bool() {
                    std::mem::swap(a, b);
                }
            }
            (others, family) => others.iter_mut().for_each(|value| {
                *value = match family {
                    0 => 1 << (*value).max(1).ilog2(),
                    1 => fibonacci_up_to(*value).pop().unwrap_or(0),
                    2 => value.isqrt().pow(2),
                    _ => *value - *value % self.rng.u64(2..=12),
                }
            }),
        }
    }

    fn sharpen_list(&mut self, piles: &mut [u64]) {
        let Some(&first) = piles.first() else { return };
        let chosen = self.rng.usize(..piles.len());
        match self.rng.u8(..9) {
            // Nim: xor 0, or a single bit of it left over, which a narrow integer would lose.
            0 | 1 => piles[chosen] ^= nim_sum(piles.iter().copied()),
            2 => piles[chosen] ^= nim_sum(piles.iter().copied()) ^ 1 << first.max(1).ilog2(),
            // Misère Nim: all ones, with or without one larger pile.
            3 => piles.fill(1),
            4 => {
                piles.fill(1);
                piles[chosen] = first;
            }
            5 => piles.fill(first),
            // A coin from each pile: all even.
            6 => piles
                .iter_mut()
                .for_each(|pile| *pile = (*pile & !1).max(2)),
            // Bash on each pile: the remainders' xor is 0.
            7 => {
                let round = self.rng.u64(2..=5);
                let remainders = nim_sum(piles.iter().map(|pile| pile % round));
                let remainder = piles[chosen] % round;
                piles[chosen] = (piles[chosen] - remainder).saturating_add(remainder ^ remainders);
            }
            // Staircase Nim: every second pile has xor 0.
            _ => piles[chosen] ^= nim_sum(piles.iter().copied().skip(chosen % 2).step_by(2)),
        }
    }
}
