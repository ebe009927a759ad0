//! Fibonacci Nim (斐波那契博弈) and its generalisation (k 倍动态减法游戏): one pile; a move takes at
//! most `k` times what the last move took; the last move wins. In the classic game `k` is 2.
//!
//! # Theorem (Whinihan, Schwenk)
//! Start a sequence at 1, and get each term by adding to the last one, `a`, the least term that
//! is at least `a / k`. For `k = 2` these are the Fibonacci numbers. Write the pile as a sum of
//! terms, always choosing the largest that fits. The least winning take is the smallest of them.
//!
//! # Proof
//! In such a sum each term is more than `k` times the next, and no other sum of terms is so spaced.
//! So after the smallest term is taken, the opponent cannot take the next. A smaller take `t` leaves
//! a smallest term of at most `kt`, or else the sums for `t` and for the rest would join into a
//! second spaced sum for the pile. The opponent takes that term, and wins by induction.
//!
//! # Cost
//! The terms up to `n` number 92 at most for `k = 2`, and at most about `k ln n` in general.
//!
//! # Example
//! ```
//! use gamecore::{fibonacci_nim::FibonacciNim, Outcome, Solved};
//!
//! let game = FibonacciNim::classic();
//! assert!(game.terms(20).eq([13, 5, 2]));
//! assert_eq!(game.least_winning_take(20), Some(2));
//! // A first move that may not take everything loses a Fibonacci number.
//! assert_eq!(game.outcome_of(&(21, 20)), Outcome::P);
//! ```

use crate::{Game, Outcome, Solved};
use std::fmt;

/// So many terms take 128 MB.
const MOST_TERMS: usize = 1 << 24;

/// The terms up to `largest`, for a factor `k`. `None` if they are too many, or `k` is 0.
pub fn sequence(k: u64, largest: u64) -> Option<Vec<u64>> {
    let mut terms: Vec<u64> = vec![1];
    let (mut last, mut step): (u64, usize) = (1, 0);
    // Every number up to k is a term.
    while terms.len() <= MOST_TERMS && k.min(largest) <= MOST_TERMS as u64 {
        while terms.get(step)?.saturating_mul(k) < last {
            step += 1;
        }
        if terms[step] > largest.saturating_sub(last) {
            return Some(terms);
        }
        last += terms[step];
        terms.push(last);
    }
    None
}

/// The least take that wins `stones`, which may be all of them, given the `terms` up to there.
pub fn least_take(terms: &[u64], mut stones: u64) -> u64 {
    loop {
        match terms.binary_search(&stones) {
            Ok(_) | Err(0) => return stones,
            Err(above) => stones -= terms[above - 1],
        }
    }
}

/// Why a game cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FactorError {
    /// The factor is 0.
    Zero,
    /// The piles need more than 2^24 terms. A factor of up to 400,000 never does.
    TooManyTerms,
}

impl fmt::Display for FactorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            FactorError::Zero => "the factor k must be at least 1",
            FactorError::TooManyTerms => "so large a factor k and pile need more than 2^24 terms",
        })
    }
}

impl std::error::Error for FactorError {}

/// The game with a given factor. A position is the pile, and the most that the mover may take.
///
/// # Panics
/// Its answers panic on a pile past the largest that it was set up for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FibonacciNim {
    factor: u64,
    largest_pile: u64,
    sequence: Vec<u64>,
}

impl FibonacciNim {
    /// The game with the factor 2, for every pile.
    pub fn classic() -> FibonacciNim {
        FibonacciNim::with_factor(2, u64::MAX).expect("few Fibonacci numbers fit in 64 bits")
    }

    /// The game in which a move takes at most `factor` times the last, for piles to `largest_pile`.
    ///
    /// # Errors
    /// See [`FactorError`].
    pub fn with_factor(factor: u64, largest_pile: u64) -> Result<FibonacciNim, FactorError> {
        if factor == 0 {
            return Err(FactorError::Zero);
        }
        let sequence: Vec<u64> = sequence(factor, largest_pile).ok_or(FactorError::TooManyTerms)?;
        Ok(FibonacciNim {
            factor,
            largest_pile,
            sequence,
        })
    }

    /// The `k` of the rules.
    pub fn factor(&self) -> u64 {
        self.factor
    }

    /// The terms that add up to `stones`, largest first: Zeckendorf's sum in the classic game.
    pub fn terms(&self, mut stones: u64) -> impl Iterator<Item = u64> + '_ {
        assert!(
            stones <= self.largest_pile,
            "the game was set up for smaller piles"
        );
        std::iter::from_fn(move || {
            let fitting: usize = self.sequence.partition_point(|&term| term <= stones);
            let term: u64 = *self.sequence[..fitting].last()?;
            stones -= term;
            Some(term)
        })
    }

    /// The least take that wins `stones`, which may be all of them; `None` for an empty pile.
    pub fn least_winning_take(&self, stones: u64) -> Option<u64> {
        self.terms(stones).last()
    }

    /// The winning takes of at most `max_take`, least first. Each is a sum of the smallest terms.
    pub fn winning_takes(&self, stones: u64, max_take: u64) -> impl Iterator<Item = u64> {
        let mut takes: Vec<u64> = Vec::new();
        let (mut take, mut least_left): (u64, Option<u64>) = (stones, None);
        for term in self.terms(stones) {
            let reply: u64 = take.saturating_mul(self.factor);
            if take <= max_take && least_left.map_or(true, |least| least > reply) {
                takes.push(take);
            }
            (take, least_left) = (take - term, Some(term));
        }
        takes.into_iter().rev()
    }

    /// The position after `take` is taken from `stones`. Its limit is at most what is left.
    ///
    /// # Panics
    /// If `take` is more than `stones`.
    pub fn after(&self, stones: u64, take: u64) -> (u64, u64) {
        let left: u64 = stones.checked_sub(take).expect("the pile is too small");
        (left, take.saturating_mul(self.factor).min(left))
    }
}

impl Game for FibonacciNim {
    type Position = (u64, u64);

    fn moves(&self, (stones, max_take): (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        (1..=max_take.min(stones)).map(move |take| self.after(stones, take))
    }
}

impl Solved for FibonacciNim {
    fn outcome_of(&self, &(stones, max_take): &(u64, u64)) -> Outcome {
        let least: Option<u64> = self.least_winning_take(stones);
        Outcome::win_if(least.is_some_and(|take| take <= max_take))
    }

    fn winning_options(
        &self,
        &(stones, max_take): &(u64, u64),
    ) -> impl Iterator<Item = (u64, u64)> {
        let takes = self.winning_takes(stones, max_take);
        takes.map(move |take| self.after(stones, take))
    }
}
