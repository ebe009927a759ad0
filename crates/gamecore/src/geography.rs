//! Undirected geography (二分图博弈): a token stands on a bipartite graph; a move steps along an edge
//! to a vertex that the token has never been on; the last move wins.
//!
//! # Theorem (Fraenkel, Scheinerman, Ullman)
//! A start is N exactly when every maximum matching covers it.
//!
//! # Proof
//! If all cover it, fix one and always step along it. Being stranded on an uncovered vertex would
//! show a path that, flipped, gives a maximum matching without the start. If one misses the start,
//! the second player steps along that one: being stranded would show a path that enlarges it.
//!
//! The vertices that some maximum matching misses are those that an alternating path of even length
//! reaches from an uncovered vertex, so one matching tells them all.
//!
//! # Cost
//! `O(E √V)` for all starts together, by Hopcroft and Karp's method, without recursion.
//!
//! # Example
//! ```
//! use gamecore::geography::{grid, winning_starts};
//!
//! assert_eq!(winning_starts(&grid(3, &[true; 3])), [false, true, false]);
//! ```

use std::collections::VecDeque;

/// The neighbours of each cell of a grid, listed row by row. Steps join open cells that share a side.
pub fn grid(width: usize, is_open: &[bool]) -> Vec<Vec<usize>> {
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); is_open.len()];
    for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
        let left: Option<usize> = (cell % width > 0).then(|| cell - 1);
        let earlier = left.into_iter().chain(cell.checked_sub(width));
        for other in earlier.filter(|&other| is_open[other]) {
            neighbours[cell].push(other);
            neighbours[other].push(cell);
        }
    }
    neighbours
}

/// For each vertex of a bipartite graph, whether the player who steps first from there wins.
pub fn winning_starts(neighbours: &[Vec<usize>]) -> Vec<bool> {
    // Every vertex plays both a left and a right part. In a bipartite graph that makes two
    // separate copies, so the sides need not be known, and the left parts cover all vertices.
    let mut left_of: Vec<Option<usize>> = vec![None; neighbours.len()];
    let mut uncovered: Vec<usize> = (0..neighbours.len()).collect();
    loop {
        // How many matched edges an alternating path needs from an uncovered vertex to each other.
        let mut depths: Vec<Option<usize>> = vec![None; neighbours.len()];
        let mut queue: VecDeque<(usize, usize)> = uncovered.iter().map(|&root| (root, 0)).collect();
        while let Some((left, depth)) = queue.pop_front() {
            if depths[left].is_none() {
                depths[left] = Some(depth);
                let onward = neighbours[left].iter().filter_map(|&right| left_of[right]);
                queue.extend(onward.map(|next| (next, depth + 1)));
            }
        }
        let (before, mut tried): (usize, Vec<usize>) = (uncovered.len(), vec![0; depths.len()]);
        uncovered.retain(|&root| !augment(root, neighbours, &depths, &mut tried, &mut left_of));
        if uncovered.len() == before {
            return depths.iter().map(Option::is_none).collect();
        }
    }
}

/// Looks down the layers for a path from `root` to an uncovered right vertex, and flips it.
fn augment(
    root: usize,
    neighbours: &[Vec<usize>],
    depths: &[Option<usize>],
    tried: &mut [usize],
    left_of: &mut [Option<usize>],
) -> bool {
    let mut path: Vec<usize> = vec![root];
    while let Some(&left) = path.last() {
        let Some(&right) = neighbours[left].get(tried[left]) else {
            path.pop();
            continue;
        };
        tried[left] += 1;
        let Some(next) = left_of[right] else {
            for left in path {
                left_of[neighbours[left][tried[left] - 1]] = Some(left);
            }
            return true;
        };
        if depths[next] == Some(path.len()) {
            path.push(next);
        }
    }
    false
}
