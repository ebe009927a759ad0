//! Subtraction games (减法游戏): one heap; a move takes a number from a fixed set; the last wins.
//!
//! # Theorem
//! A heap is P exactly when none of its moves leads to a P heap. Its Grundy value is the least number
//! that is not the value of a heap one move away.
//!
//! # Cost
//! A table is filled from the empty heap up, in time `O(heaps × moves)`.
//!
//! # Example
//! ```
//! use gamecore::subtraction;
//! use std::num::NonZeroU64;
//!
//! let moves = [1, 3, 4].map(|take| NonZeroU64::new(take).unwrap());
//! assert_eq!(subtraction::heap_values(&moves, 8), [0, 1, 0, 1, 2, 3, 2, 0]);
//! ```
//!
//! For periods, and so for every heap, see [`HeapGame::subtraction`](crate::heap::HeapGame::subtraction).

use std::num::NonZeroU64;

/// For each of the heaps `0..heaps`, whether the player to move wins it.
pub fn winning_heaps(moves: &[NonZeroU64], heaps: usize) -> Vec<bool> {
    let moves: Vec<usize> = usable(moves, heaps);
    let mut wins: Vec<bool> = vec![false; heaps];
    for heap in 0..heaps {
        // Only a lost heap costs anything: every heap with a move to it is won.
        if !wins[heap] {
            for take in moves.iter().take_while(|&&take| heap + take < heaps) {
                wins[heap + take] = true;
            }
        }
    }
    wins
}

/// The Grundy values of the heaps `0..heaps`.
pub fn heap_values(moves: &[NonZeroU64], heaps: usize) -> Vec<u64> {
    let moves: Vec<usize> = usable(moves, heaps);
    let mut values: Vec<u64> = Vec::new();
    // For each value, the last heap with a move to it. No value exceeds the number of moves.
    let mut seen_by: Vec<usize> = vec![usize::MAX; moves.len() + 1];
    for heap in 0..heaps {
        for take in moves.iter().take_while(|&&take| take <= heap) {
            seen_by[values[heap - take] as usize] = heap;
        }
        values.push(seen_by.iter().take_while(|&&by| by == heap).count() as u64);
    }
    values
}

/// The moves that some heap below `heaps` allows, ascending.
fn usable(moves: &[NonZeroU64], heaps: usize) -> Vec<usize> {
    let usable = moves.iter().filter(|take| take.get() < heaps as u64);
    let mut moves: Vec<usize> = usable.map(|take| take.get() as usize).collect();
    moves.sort_unstable();
    moves
}
