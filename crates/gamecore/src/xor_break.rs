//! XOR Break (异或拆数): the mover picks one of two numbers, and breaks it into two smaller positive
//! numbers whose xor it is; those are the next two; who cannot break loses.
//!
//! # Theorem
//! A positive number is worth picking exactly when it has an even count of ones. Two numbers are P
//! exactly when both counts are odd.
//!
//! # Proof
//! A number with an even count breaks into its highest bit and the rest, which both have odd counts.
//! Every break of a number with an odd count gives one part an even count. Numbers only shrink, so
//! the game ends. A single bit cannot be broken, so each round of this strategy drops the highest
//! bit, and a number below 2^60 is won within 60 moves.
//!
//! # Example
//! ```
//! use gamecore::xor_break;
//!
//! assert_eq!(xor_break::winning_break(0b1111), Some((0b1000, 0b111)));
//! assert_eq!(xor_break::winning_break(0b1101), None);
//! ```

use crate::Game;

/// Whether the player who picks `n` wins. At the start there is only one number to pick.
pub fn wins(n: u64) -> bool {
    n > 0 && n.count_ones() % 2 == 0
}

/// A break of `n` that wins, if there is one.
pub fn winning_break(n: u64) -> Option<(u64, u64)> {
    let highest: u64 = 1 << n.checked_ilog2()?;
    wins(n).then_some((highest, n - highest))
}

/// The rules. A position is the two numbers; a game starts with `(n, n)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct XorBreak;

impl Game for XorBreak {
    type Position = (u64, u64);

    fn moves(&self, (a, b): (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        let picks = std::iter::once(a).chain((a != b).then_some(b));
        picks.flat_map(|n| {
            let breaks = (1..n).map(move |part| (part, n ^ part));
            breaks.filter(move |&(_, other)| other < n)
        })
    }
}
