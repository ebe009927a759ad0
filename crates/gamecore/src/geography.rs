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
//! use gamecore::geography::Geography;
//! use gamecore::Outcome::{N, P};
//!
//! let path = Geography::from_edges(3, &[(0, 1), (1, 2)])?;
//! assert_eq!(path.outcomes(), [P, N, P]);
//! assert_eq!(Geography::from_grid(2, &[true; 4]).outcomes(), [N; 4]);
//! # Ok::<(), gamecore::graph::GraphError>(())
//! ```

use crate::graph::{check_edges, neighbour_lists, GraphError};
use crate::{Game, Grundy, Outcome, Solved};
use std::collections::{BTreeSet, VecDeque};

/// The game on one graph. A position is the token's vertex, and the vertices that it has left.
///
/// # Panics
/// On a position whose token is on no vertex of the graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geography {
    neighbours: Vec<Vec<usize>>,
}

impl Geography {
    /// The game on vertices `0..vertices`. A repeated edge counts once.
    ///
    /// # Errors
    /// If an edge names a vertex out of range, or the graph is too large or not bipartite.
    pub fn from_edges(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, GraphError> {
        check_edges(vertices, edges)?;
        let ends = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let neighbours: Vec<Vec<usize>> = neighbour_lists(vertices, ends);
        if !is_bipartite(&neighbours) {
            return Err(GraphError::OddCycle);
        }
        Ok(Geography { neighbours })
    }

    /// The game on a grid whose cells are listed row by row. Steps join open cells that share a side.
    ///
    /// # Panics
    /// If there are cells and `width` is 0.
    pub fn from_grid(width: usize, is_open: &[bool]) -> Geography {
        let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); is_open.len()];
        for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
            let left: Option<usize> = (cell % width > 0).then(|| cell - 1);
            let earlier = left.into_iter().chain(cell.checked_sub(width));
            for other in earlier.filter(|&other| is_open[other]) {
                neighbours[cell].push(other);
                neighbours[other].push(cell);
            }
        }
        Geography { neighbours }
    }

    /// For each vertex, who wins when the token starts there. `N` is whoever steps first.
    pub fn outcomes(&self) -> Vec<Outcome> {
        // Every vertex plays both a left and a right part. In a bipartite graph that makes two
        // separate copies, so the sides need not be known, and the left parts cover all vertices.
        let mut left_of: Vec<Option<usize>> = vec![None; self.neighbours.len()];
        let mut uncovered: Vec<usize> = (0..left_of.len()).collect();
        loop {
            let depths: Vec<Option<usize>> = self.layers(&uncovered, &left_of);
            let (before, mut tried): (usize, Vec<usize>) = (uncovered.len(), vec![0; depths.len()]);
            uncovered.retain(|&root| !self.augment(root, &depths, &mut tried, &mut left_of));
            if uncovered.len() == before {
                let outcome = |depth: Option<usize>| Outcome::win_if(depth.is_none());
                return depths.into_iter().map(outcome).collect();
            }
        }
    }

    /// How many matched edges an alternating path needs from `uncovered` to each left vertex.
    fn layers(&self, uncovered: &[usize], left_of: &[Option<usize>]) -> Vec<Option<usize>> {
        let mut depths: Vec<Option<usize>> = vec![None; left_of.len()];
        let mut queue: VecDeque<(usize, usize)> = uncovered.iter().map(|&root| (root, 0)).collect();
        while let Some((left, depth)) = queue.pop_front() {
            if depths[left].is_none() {
                depths[left] = Some(depth);
                let onward = self.neighbours[left].iter().filter_map(|&to| left_of[to]);
                queue.extend(onward.map(|next| (next, depth + 1)));
            }
        }
        depths
    }

    /// Looks down the layers for a path from `root` to an uncovered right vertex, and flips it.
    fn augment(
        &self,
        root: usize,
        depths: &[Option<usize>],
        tried: &mut [usize],
        left_of: &mut [Option<usize>],
    ) -> bool {
        let mut path: Vec<usize> = vec![root];
        while let Some(&left) = path.last() {
            let Some(&right) = self.neighbours[left].get(tried[left]) else {
                path.pop();
                continue;
            };
            tried[left] += 1;
            let Some(next) = left_of[right] else {
                for left in path {
                    left_of[self.neighbours[left][tried[left] - 1]] = Some(left);
                }
                return true;
            };
            if depths[next] == Some(path.len()) {
                path.push(next);
            }
        }
        false
    }

    /// The game in which the `gone` vertices have no edges.
    fn without(&self, gone: &BTreeSet<usize>) -> Geography {
        let mut neighbours: Vec<Vec<usize>> = self.neighbours.clone();
        for (from, list) in neighbours.iter_mut().enumerate() {
            list.retain(|to| !gone.contains(&from) && !gone.contains(to));
        }
        Geography { neighbours }
    }
}

fn is_bipartite(neighbours: &[Vec<usize>]) -> bool {
    let mut sides: Vec<Option<bool>> = vec![None; neighbours.len()];
    for root in 0..neighbours.len() {
        let mut waiting: Vec<(usize, bool)> = vec![(root, sides[root].unwrap_or(false))];
        while let Some((vertex, side)) = waiting.pop() {
            match sides[vertex].replace(side) {
                None => waiting.extend(neighbours[vertex].iter().map(|&next| (next, !side))),
                Some(known) if known != side => return false,
                Some(_) => {}
            }
        }
    }
    true
}

impl Game for Geography {
    type Position = (usize, BTreeSet<usize>);

    fn moves(&self, (token, mut gone): Self::Position) -> impl Iterator<Item = Self::Position> {
        gone.insert(token);
        let mut steps: BTreeSet<usize> = self.neighbours[token].iter().copied().collect();
        steps.retain(|next| !gone.contains(next));
        steps.into_iter().map(move |next| (next, gone.clone()))
    }
}

impl Solved for Geography {
    fn outcome_of(&self, position: &Self::Position) -> Outcome {
        Outcome::win_if(self.winning_options(position).next().is_some())
    }

    fn winning_options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position> {
        let mut gone: BTreeSet<usize> = position.1.clone();
        gone.insert(position.0);
        let outcomes: Vec<Outcome> = self.without(&gone).outcomes();
        let options = self.moves(position.clone());
        options.filter(move |&(next, _)| outcomes[next] == Outcome::P)
    }
}

/// By search, so for small graphs only.
impl Grundy for Geography {}
