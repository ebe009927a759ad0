//! Euclid's game (欧几里得的游戏): two numbers; a move takes a positive multiple of the smaller from
//! the larger; whoever makes a 0 wins.
//!
//! # Theorem (Cole, Davie)
//! Numbers `0 < a ≤ b` are N exactly when `a = b` or `b > aφ`, φ being the golden ratio.
//!
//! # Proof
//! If `a` divides `b`, make a 0. If `a < b < aφ`, the only move leaves `b − a` and `a`, whose ratio
//! is above φ, since `φ − 1 = 1/φ`. If `b > aφ`, the range from `a/φ` to `aφ` is `a` long, so a
//! move lands in it, and leaves a ratio below φ. In integers, `b > aφ` says `b(b − a) > a²`.
//!
//! # Example
//! ```
//! use gamecore::euclid::{self, Euclid};
//! use gamecore::{Outcome, Solved};
//!
//! assert_eq!(euclid::outcome(24, 15), Outcome::P);
//! assert!(Euclid.winning_options(&(25, 7)).eq([(11, 7)]));
//! ```

use crate::{Game, Grundy, Nimber, Outcome};

/// The rules. A position is the two numbers, in either order. Of equal ones, the second is lowered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Euclid;

/// Whether the player to move wins `a` and `b`, in either order. With a 0 that player has lost.
#[inline]
pub fn wins(a: u64, b: u64) -> bool {
    let (a, b): (u128, u128) = (a.min(b).into(), a.max(b).into());
    a > 0 && (a == b || b * (b - a) > a * a)
}

/// Who wins `a` and `b`, in either order.
#[inline]
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(wins(a, b))
}

/// The Grundy value of `a` and `b`, in either order, at the cost of Euclid's algorithm.
///
/// Lowering the larger number is like lowering a Nim pile of the quotient, except that its empty
/// pile is the next pair of Euclid's algorithm. So the mex skips that pair's value.
pub fn grundy(a: u64, b: u64) -> Nimber {
    let (small, large): (u64, u64) = (a.min(b), a.max(b));
    let Some(quotient) = large.checked_div(small) else {
        return Nimber(0);
    };
    let Nimber(next) = grundy(large % small, small);
    Nimber(quotient - u64::from(quotient <= next))
}

fn quotient((a, b): (u64, u64)) -> u64 {
    a.max(b).checked_div(a.min(b)).unwrap_or(0)
}

/// The position in which the smaller number goes into the other only `times` times.
fn lowered((a, b): (u64, u64), times: u64) -> (u64, u64) {
    if a > b {
        (a % b + times * b, b)
    } else {
        (a, b % a + times * a)
    }
}

impl Game for Euclid {
    type Position = (u64, u64);

    fn moves(&self, pair: (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        (0..quotient(pair)).map(move |times| lowered(pair, times))
    }
}

impl Grundy for Euclid {
    fn grundy_of(&self, &(a, b): &(u64, u64)) -> Nimber {
        grundy(a, b)
    }

    fn options_to(&self, &pair: &(u64, u64), target: Nimber) -> impl Iterator<Item = (u64, u64)> {
        // With a quotient q above 0 the value is q or q − 1, and no two options have the same.
        let quotients = IntoIterator::into_iter([0, target.0, target.0.saturating_add(1)]);
        let legal = quotients.filter(|&times| times < quotient(pair));
        let mut options = legal.map(|times| lowered(pair, times));
        options.find(|&(a, b)| grundy(a, b) == target).into_iter()
    }
}
