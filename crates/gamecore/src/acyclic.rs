//! A token on a graph without cycles (有向无环图游戏): a move follows an edge; the last move wins.
//!
//! Every node has a Grundy value: the least number that is not the value of one of its successors.
//!
//! # Example
//! ```
//! use gamecore::acyclic::node_values;
//!
//! assert_eq!(node_values(&[vec![1, 2], vec![2], vec![]]), Some(vec![2, 1, 0]));
//! assert_eq!(node_values(&[vec![1], vec![0]]), None);
//! ```
//!
//! For a graph that may have cycles, and so draws, see [`Graph`](crate::graph::Graph).

use std::fmt;

/// Each node's Grundy value, or `None` if there is a cycle. Linear time, and no recursion.
pub fn node_values(successors: &[Vec<usize>]) -> Option<Vec<usize>> {
    let nodes: usize = successors.len();
    let mut incoming: Vec<usize> = vec![0; nodes];
    successors
        .iter()
        .flatten()
        .for_each(|&next| incoming[next] += 1);
    // A topological order, which runs out early if there is a cycle.
    let mut order: Vec<usize> = (0..nodes).filter(|&node| incoming[node] == 0).collect();
    for done in 0..nodes {
        for &next in &successors[*order.get(done)?] {
            incoming[next] -= 1;
            order.extend((incoming[next] == 0).then_some(next));
        }
    }
    let mut values: Vec<usize> = vec![0; nodes];
    // For each value, the last node with a successor that has it.
    let mut seen_by: Vec<usize> = vec![usize::MAX; nodes];
    for &node in order.iter().rev() {
        successors[node]
            .iter()
            .for_each(|&next| seen_by[values[next]] = node);
        values[node] = seen_by.iter().take_while(|&&by| by == node).count();
    }
    Some(values)
}

/// Why edges make no acyclic graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EdgeError {
    /// An edge names this node, which the graph does not have.
    NoSuchNode(usize),
    /// Some edges form a cycle.
    Cycle,
}

impl fmt::Display for EdgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EdgeError::NoSuchNode(node) => write!(f, "there is no node {node}"),
            EdgeError::Cycle => write!(f, "the edges form a cycle, so play need not end"),
        }
    }
}

impl std::error::Error for EdgeError {}

/// A graph that is known to have no cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Acyclic {
    pub(crate) successors: Vec<Vec<usize>>,
    pub(crate) values: Vec<usize>,
}

impl Acyclic {
    /// The graph on nodes `0..nodes` with these moves.
    ///
    /// # Errors
    /// See [`EdgeError`].
    pub fn from_edges(nodes: usize, edges: &[(usize, usize)]) -> Result<Self, EdgeError> {
        let mut successors: Vec<Vec<usize>> = vec![Vec::new(); nodes];
        for &(from, to) in edges {
            if from.max(to) >= nodes {
                return Err(EdgeError::NoSuchNode(from.max(to)));
            }
            successors[from].push(to);
        }
        let values: Vec<usize> = node_values(&successors).ok_or(EdgeError::Cycle)?;
        Ok(Acyclic { successors, values })
    }
}
