//! Nim on an acyclic graph (有向无环图上的 Nim), or Election Promises: each node has a number; a move
//! lowers one node's number, and gives its successors any numbers; the last move wins.
//!
//! # Theorem
//! Call a node's Grundy value, as a token's position, its level. A position is P exactly when the
//! numbers on each level xor to 0.
//!
//! # Proof
//! No edge joins two nodes of one level, so a move changes just one number on its node's level, and
//! spoils that xor. From any other position, make a winning Nim move on the highest level whose xor
//! is not 0. That node has a successor on every lower level, and their numbers mend those levels.
//!
//! # Example
//! ```
//! use gamecore::{acyclic::Acyclic, election};
//!
//! let graph = Acyclic::from_edges(4, &[(0, 1), (2, 3)])?;
//! assert_eq!(election::winning_move(&graph, &[2, 1, 1, 5]), Some(vec![1, 5, 1, 5]));
//! assert_eq!(election::winning_move(&graph, &[1, 5, 1, 5]), None);
//! # Ok::<(), gamecore::acyclic::EdgeError>(())
//! ```

use crate::acyclic::Acyclic;

/// The numbers after a winning move, if there is one, in linear time. None has more bits than before.
pub fn mend(successors: &[Vec<usize>], levels: &[usize], numbers: &[u64]) -> Option<Vec<u64>> {
    let mut xors: Vec<u64> = vec![0; numbers.len()];
    for (&level, number) in levels.iter().zip(numbers) {
        xors[level] ^= number;
    }
    let highest: usize = xors.iter().rposition(|&xor| xor != 0)?;
    let lowers = |node: usize| numbers[node] ^ xors[highest] < numbers[node];
    let node: usize = (0..numbers.len()).find(|&node| levels[node] == highest && lowers(node))?;
    let mut after: Vec<u64> = numbers.to_vec();
    for &mender in std::iter::once(&node).chain(&successors[node]) {
        after[mender] ^= std::mem::take(&mut xors[levels[mender]]);
    }
    Some(after)
}

/// [`mend`] on a checked graph.
///
/// # Panics
/// If there is not one number for each node.
pub fn winning_move(graph: &Acyclic, numbers: &[u64]) -> Option<Vec<u64>> {
    assert_eq!(numbers.len(), graph.values.len(), "one number a node");
    mend(&graph.successors, &graph.values, numbers)
}
