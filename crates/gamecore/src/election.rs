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
//! # Cost
//! Linear, for the outcome and for [`winning_move`].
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
use crate::{Game, Outcome, Solved};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The numbers after one winning move, or `None` in a P position. None has more bits than before.
///
/// # Panics
/// If there is not one number for each node.
pub fn winning_move(graph: &Acyclic, numbers: &[u64]) -> Option<Vec<u64>> {
    let xors: Vec<u64> = level_xors(graph, numbers);
    let lowers = |&node: &usize| numbers[node] ^ xors[level(graph, node)] < numbers[node];
    let candidates = (0..numbers.len()).filter(lowers);
    let node: usize = candidates.min_by_key(|&node| Reverse(level(graph, node)))?;
    Some(mended(graph, node, numbers.to_vec()))
}

fn level(graph: &Acyclic, node: usize) -> usize {
    graph.values[node].0 as usize
}

fn level_xors(graph: &Acyclic, numbers: &[u64]) -> Vec<u64> {
    assert_eq!(numbers.len(), graph.values.len(), "one number a node");
    let mut xors: Vec<u64> = vec![0; numbers.len()];
    (0..numbers.len()).for_each(|node| xors[level(graph, node)] ^= numbers[node]);
    xors
}

/// Lets `node`, and its first successor on each level, bring that level's xor to 0.
fn mended(graph: &Acyclic, node: usize, mut numbers: Vec<u64>) -> Vec<u64> {
    let mut xors: Vec<u64> = level_xors(graph, &numbers);
    for &mender in std::iter::once(&node).chain(&graph.successors[node]) {
        numbers[mender] ^= std::mem::take(&mut xors[level(graph, mender)]);
    }
    numbers
}

/// The rules. A position is the nodes' numbers.
///
/// A move may choose any number of a given width, so that a search can try them all. The theorem
/// holds for every width. With no bound the Grundy values are infinite, so none are offered.
///
/// # Panics
/// If a position has not one number for each node, or one that is too wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Election {
    graph: Acyclic,
    largest: u64,
}

impl Election {
    /// The game on `graph`, with numbers of so many `bits`, up to 64.
    pub fn with_width(graph: Acyclic, bits: u32) -> Election {
        let largest: u64 = !u64::MAX.checked_shl(bits).unwrap_or(0);
        Election { graph, largest }
    }

    /// `numbers`, with every choice of numbers for the `free` nodes.
    fn choices(&self, mut numbers: Vec<u64>, free: Vec<usize>) -> impl Iterator<Item = Vec<u64>> {
        let largest: u64 = self.largest;
        free.iter().for_each(|&node| numbers[node] = 0);
        std::iter::successors(Some(numbers), move |last| {
            let digit: usize = free.iter().position(|&node| last[node] < largest)?;
            let mut next: Vec<u64> = last.clone();
            free[..digit].iter().for_each(|&node| next[node] = 0);
            next[free[digit]] += 1;
            Some(next)
        })
    }

    /// The successors of `node`, each once although edges may repeat.
    fn successors(&self, node: usize) -> BTreeSet<usize> {
        self.graph.successors[node].iter().copied().collect()
    }

    /// The winning moves that lower `node`. All successors are free but those that mend a level.
    fn wins_at(&self, node: usize, numbers: Vec<u64>) -> impl Iterator<Item = Vec<u64>> + '_ {
        let mut free: BTreeSet<usize> = self.successors(node);
        let mut levels: BTreeSet<usize> = BTreeSet::new();
        for &next in &self.graph.successors[node] {
            if levels.insert(level(&self.graph, next)) {
                free.remove(&next);
            }
        }
        let choices = self.choices(numbers, free.into_iter().collect());
        let options = choices.map(move |choice| mended(&self.graph, node, choice));
        // If one choice leaves a level unmended, all do.
        options.take_while(move |option| !self.outcome_of(option).is_win())
    }
}

impl Game for Election {
    type Position = Vec<u64>;

    fn moves(&self, numbers: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let sizes = numbers.clone().into_iter().enumerate();
        let lowerings = sizes.flat_map(|(node, size)| (0..size).map(move |lower| (node, lower)));
        lowerings.flat_map(move |(node, lower)| {
            let mut after: Vec<u64> = numbers.clone();
            after[node] = lower;
            self.choices(after, self.successors(node).into_iter().collect())
        })
    }
}

impl Solved for Election {
    fn outcome_of(&self, numbers: &Vec<u64>) -> Outcome {
        assert!(
            numbers.iter().all(|&number| number <= self.largest),
            "a number is too wide"
        );
        Outcome::win_if(level_xors(&self.graph, numbers).iter().any(|&xor| xor != 0))
    }

    /// Each node that could be lowered costs linear time, whether or not it wins.
    fn winning_options(&self, numbers: &Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let nodes = 0..if self.outcome_of(numbers).is_win() {
            numbers.len()
        } else {
            0
        };
        let xors: Vec<u64> = level_xors(&self.graph, numbers);
        let lowers =
            move |&node: &usize| numbers[node] ^ xors[level(&self.graph, node)] < numbers[node];
        nodes
            .filter(lowers)
            .flat_map(move |node| self.wins_at(node, numbers.clone()))
    }
}
