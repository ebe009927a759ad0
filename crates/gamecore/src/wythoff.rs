//! Wythoff's game (威佐夫博弈): two piles; a move takes any number from one pile, or the same
//! number from both; the last move wins.
//!
//! # Theorem
//! Piles `a ≤ b` with gap `k = b − a` are P exactly when `a = ⌊kφ⌋`, φ being the golden ratio.
//!
//! # Proof
//! The pairs are `(⌊kφ⌋, ⌊kφ²⌋)`. Since `1/φ + 1/φ² = 1`, Beatty's theorem puts every positive
//! number in just one pair, and each gap has just one. A move keeps a pile or keeps the gap, so
//! none joins two pairs. From any other position: if `a`'s partner is below `b`, cut `b` down to
//! it. Otherwise `a` is the smaller pile of a pair with a wider gap, so this gap's pair lies
//! below, and taking from both piles reaches it.
//!
//! # Without floating point
//! A 64-bit float for φ goes wrong before the piles reach 10^9. But φ is the positive root of
//! `x² = x + 1`, so `a ≤ kφ` says `a² ≤ kb`, and `a + 1 > kφ` says `(a + 1)² > k(b + 1)`.
//! Together they say `0 ≤ kb − a² < 2a + 1 − k`, which fits in 128 bits, and for the piles that
//! judges ask about in a quicker 64.
//!
//! # Example
//! ```
//! use gamecore::{wythoff, Outcome};
//!
//! assert_eq!(wythoff::outcome(7, 4), Outcome::P);
//! assert_eq!(wythoff::losing_pair(3), Some((4, 7)));
//! assert_eq!(wythoff::winning_moves(8, 4).collect::<Vec<_>>(), [(7, 4)]);
//! ```

use crate::{Game, Nimber, Outcome, Solved};

/// The rules. A position is the two piles, in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wythoff;

impl Game for Wythoff {
    type Position = (u64, u64);

    fn moves(&self, (a, b): (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        let from_first = (0..a).map(move |left| (left, b));
        let from_second = (0..b).map(move |left| (a, left));
        let from_both = (1..=a.min(b)).map(move |take| (a - take, b - take));
        from_first.chain(from_second).chain(from_both)
    }
}

impl Solved for Wythoff {
    fn outcome_of(&self, &(a, b): &(u64, u64)) -> Outcome {
        outcome(a, b)
    }

    fn winning_options(&self, &(a, b): &(u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        winning_moves(a, b)
    }
}

/// Whether the player to move wins piles of `a` and `b`, in either order.
#[inline]
pub fn wins(a: u64, b: u64) -> bool {
    let (a, b, k) = (a.min(b), a.max(b), a.abs_diff(b));
    // In both widths, a negative kb − a² wraps round to a number that is above the limit too.
    if b < 1 << 31 {
        return (k * b).wrapping_sub(a * a) >= (2 * a + 1).saturating_sub(k);
    }
    let [a, b, k] = [a, b, k].map(u128::from);
    (k * b).wrapping_sub(a * a) >= (2 * a + 1).saturating_sub(k)
}

/// Who wins piles of `a` and `b`, in either order.
#[inline]
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(wins(a, b))
}

/// The P position `(⌊kφ⌋, ⌊kφ⌋ + k)` with gap `k`, or `None` if it does not fit in `u64`.
pub fn losing_pair(gap: u64) -> Option<(u64, u64)> {
    let small = gap.checked_add(divide_by_phi(gap))?;
    Some((small, small.checked_add(gap)?))
}

/// The positions that a winning move can leave, with the piles in their given order: at most three.
pub fn winning_moves(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    let from_first = partner(b).filter(|&left| left < a).map(|left| (left, b));
    let from_second = partner(a).filter(|&left| left < b).map(|left| (a, left));
    let from_both = losing_pair(a.abs_diff(b))
        .filter(|&(small, _)| small < a.min(b))
        .map(|(small, large)| {
            if a < b {
                (small, large)
            } else {
                (large, small)
            }
        });
    from_first.into_iter().chain(from_second).chain(from_both)
}

/// The Grundy values of all positions with both piles below `size`, a row for each first pile.
///
/// No formula is known. This takes about `size³ / 64` steps, and `size²` bytes.
pub fn grundy_rows(size: usize) -> impl Iterator<Item = Vec<Nimber>> {
    // For each line of moves, the values on it so far, as bits. A value is at most a + b.
    let empty = vec![0u64; 2 * size / 64 + 1];
    let (mut columns, mut diagonals) = (vec![empty.clone(); size], vec![empty.clone(); 2 * size]);
    (0..size).map(move |a| {
        let mut row = empty.clone();
        let value = |b: usize| {
            let (column, diagonal) = (&mut columns[b], &mut diagonals[size + b - a]);
            let taken = |word: usize| row[word] | column[word] | diagonal[word];
            let word = (0..row.len())
                .take_while(|&word| taken(word) == u64::MAX)
                .count();
            let bit = taken(word).trailing_ones();
            for line in [&mut row, column, diagonal] {
                line[word] |= 1 << bit;
            }
            Nimber(64 * word as u64 + u64::from(bit))
        };
        (0..size).map(value).collect()
    })
}

/// The other pile of the one P position that has `pile`, if it fits in `u64`.
fn partner(pile: u64) -> Option<u64> {
    // This is the pair's smaller pile if `pile` is the larger, and else one less than its gap.
    let quotient = divide_by_phi(pile);
    match outcome(quotient, pile) {
        Outcome::P => Some(quotient),
        Outcome::N => pile.checked_add(quotient + 1),
    }
}

/// `⌊x / φ⌋`: the greatest `q` with `q² ≤ x(x − q)`, built from its top bit down.
fn divide_by_phi(x: u64) -> u64 {
    let fits = |q: u64| q <= x && u128::from(q).pow(2) <= u128::from(x) * u128::from(x - q);
    (0..u64::BITS).rev().fold(0, |quotient, bit| {
        let larger = quotient | 1 << bit;
        if fits(larger) {
            larger
        } else {
            quotient
        }
    })
}
