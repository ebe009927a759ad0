//! Subtraction games (减法游戏): one heap; a move takes a number from a fixed set; the last wins.
//!
//! This module tabulates small heaps. For periods, and so for every heap, and for the game in the
//! common shape, see [`HeapGame::subtraction`](crate::heap::HeapGame::subtraction).
//!
//! # Method
//! Go up through the heaps. One that no smaller P heap has marked is P, and marks as N every heap
//! with a move to it. Only P heaps cost anything. A sum of heaps needs Grundy values instead, and
//! those take a mex over every move.
//!
//! # Example
//! ```
//! use gamecore::subtraction;
//! use gamecore::Outcome::{N, P};
//! use std::num::NonZeroU64;
//!
//! let moves = [1, 3, 4].map(|take| NonZeroU64::new(take).unwrap());
//! assert_eq!(subtraction::outcomes(&moves, 8), [P, N, P, N, N, N, N, P]);
//! ```

use crate::{dense, Nimber, Outcome};
use std::num::NonZeroU64;

/// The Grundy values of the heaps `0..heaps`, in time `O(heaps × moves)`.
pub fn grundy_values(moves: &[NonZeroU64], heaps: usize) -> Vec<Nimber> {
    let moves: Vec<usize> = usable(moves, heaps);
    dense::grundy_values(heaps, |heap| {
        let legal: &[usize] = &moves[..moves.partition_point(|&take| take <= heap)];
        legal.iter().map(move |take| heap - take)
    })
}

/// The moves that some heap below `heaps` allows, ascending.
fn usable(moves: &[NonZeroU64], heaps: usize) -> Vec<usize> {
    let usable = moves.iter().filter(|take| take.get() < heaps as u64);
    let mut moves: Vec<usize> = usable.map(|take| take.get() as usize).collect();
    moves.sort_unstable();
    moves
}

/// The outcomes of the heaps `0..heaps`, in time `O(heaps × moves)` and a byte for each.
pub fn outcomes(moves: &[NonZeroU64], heaps: usize) -> Vec<Outcome> {
    let moves: Vec<usize> = usable(moves, heaps);
    let mut outcomes = vec![Outcome::P; heaps];
    for heap in 0..heaps {
        let onward = &mut outcomes[heap..];
        if onward[0] == Outcome::P {
            for &take in &moves {
                let Some(above) = onward.get_mut(take) else {
                    break;
                };
                *above = Outcome::N;
            }
        }
    }
    outcomes
}
