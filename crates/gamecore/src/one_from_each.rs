//! One from each (多堆各取一个): a move takes one coin from each of any non-empty choice of heaps.
//! The last move wins.
//!
//! # Theorem
//! A position is P exactly when all its heaps are even.
//!
//! # Proof
//! A move makes every chosen even heap odd. If some heaps are odd, choosing just those makes all
//! even. With no coins left, all are even.
//!
//! # Example
//! ```
//! use gamecore::{one_from_each, Outcome};
//!
//! assert_eq!(one_from_each::outcome([2, 4]), Outcome::P);
//! assert!(one_from_each::winning_moves(&[1, 2, 3]).eq([vec![0, 2, 2]]));
//! ```

use crate::{Game, Outcome, Solved};

/// The rules. A position is the sizes of the heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneFromEach;

impl Game for OneFromEach {
    type Position = Vec<u64>;

    fn moves(&self, heaps: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let mut after = heaps.clone();
        // Counts through the choices in binary, with a digit for each non-empty heap.
        std::iter::from_fn(move || {
            let next =
                (0..heaps.len()).find(|&heap| heaps[heap] > 0 && after[heap] == heaps[heap])?;
            after[..next].copy_from_slice(&heaps[..next]);
            after[next] -= 1;
            Some(after.clone())
        })
    }
}

impl Solved for OneFromEach {
    fn outcome_of(&self, heaps: &Vec<u64>) -> Outcome {
        outcome(heaps.iter().copied())
    }

    fn winning_options(&self, heaps: &Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        winning_moves(heaps)
    }
}

/// Whether the player to move wins these heaps.
#[inline]
pub fn wins(heaps: impl IntoIterator<Item = u64>) -> bool {
    heaps.into_iter().fold(0, |or, heap| or | heap) % 2 == 1
}

/// Who wins these heaps. One pass, in constant memory.
#[inline]
pub fn outcome(heaps: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(wins(heaps))
}

/// The positions that a winning move can leave: one, or none.
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    let all_even = || heaps.iter().map(|heap| heap - heap % 2).collect();
    outcome(heaps.iter().copied())
        .is_win()
        .then(all_even)
        .into_iter()
}
