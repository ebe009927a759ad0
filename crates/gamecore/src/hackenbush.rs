//! Green Hackenbush (删边游戏): a graph stands on the ground, vertex 0; a move cuts an edge, and all
//! that is no longer joined to the ground falls; the last move wins.
//!
//! # Theorem
//! In a tree, a vertex's Grundy value is the xor, over its children, of the child's value plus 1 (the
//! colon principle). The tree is P exactly when the value of its root is 0.
//!
//! # Proof
//! Branches at one vertex are a sum of games. On top of one more edge, a game of value `g` has the
//! option 0, by cutting that edge, and by induction its old options each raised by 1: so it has
//! the value `g + 1`.
//!
//! # Example
//! ```
//! use gamecore::{hackenbush, tree};
//!
//! let upwards = tree::peel(&[(0, 1), (1, 2), (1, 3), (3, 4)]).unwrap();
//! assert_eq!(hackenbush::root_value(&upwards), 4);
//! ```

/// The Grundy value of a tree, given each child and its parent, from the leaves `upwards`.
pub fn root_value(upwards: &[(usize, usize)]) -> u64 {
    let mut values: Vec<u64> = vec![0; upwards.len() + 1];
    for &(child, parent) in upwards {
        values[parent] ^= values[child] + 1;
    }
    values[0]
}
