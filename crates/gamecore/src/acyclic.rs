//! A token on a graph without cycles (有向无环图游戏): a move follows an edge; the last move wins.
//!
//! Every node has a Grundy value: the mex of its successors' values, found in the reverse of a
//! topological order. That takes linear time, and no recursion. For a graph that may have cycles,
//! and so draws, see [`Graph`](crate::graph::Graph).
//!
//! # Example
//! ```
//! use gamecore::{acyclic::Acyclic, graph::GraphError, sum::Sum, Solved};
//!
//! let graph = Acyclic::from_edges(3, &[(0, 1), (0, 2), (1, 2)])?;
//! // With tokens on nodes 0 and 1, move the first to the second.
//! assert!(Sum(graph).winning_options(&vec![0, 1]).eq([vec![1, 1]]));
//! assert_eq!(Acyclic::from_edges(2, &[(0, 1), (1, 0)]), Err(GraphError::Cycle));
//! # Ok::<(), GraphError>(())
//! ```

use crate::graph::{check_edges, neighbour_lists, GraphError};
use crate::{mex, Game, Grundy, Nimber, Outcome, Solved};

/// A graph that is known to have no cycle. A position is the node that holds the token.
///
/// # Panics
/// On a position that is no node of the graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Acyclic {
    pub(crate) successors: Vec<Vec<usize>>,
    pub(crate) values: Vec<Nimber>,
}

impl Acyclic {
    /// The graph on nodes `0..nodes` with these moves.
    ///
    /// # Errors
    /// If an edge names a node out of range, or the graph is too large or has a cycle.
    pub fn from_edges(nodes: usize, edges: &[(usize, usize)]) -> Result<Acyclic, GraphError> {
        check_edges(nodes, edges)?;
        let successors: Vec<Vec<usize>> = neighbour_lists(nodes, edges.iter().copied());
        let mut incoming: Vec<usize> = vec![0; nodes];
        edges.iter().for_each(|&(_, to)| incoming[to] += 1);
        let mut order: Vec<usize> = (0..nodes).filter(|&node| incoming[node] == 0).collect();
        for done in 0..nodes {
            for &next in &successors[*order.get(done).ok_or(GraphError::Cycle)?] {
                incoming[next] -= 1;
                order.extend((incoming[next] == 0).then_some(next));
            }
        }
        let mut values: Vec<Nimber> = vec![Nimber(0); nodes];
        for &node in order.iter().rev() {
            values[node] = mex(successors[node].iter().map(|&next| values[next]));
        }
        Ok(Acyclic { successors, values })
    }
}

impl Game for Acyclic {
    type Position = usize;

    fn moves(&self, node: usize) -> impl Iterator<Item = usize> {
        self.successors[node].iter().copied()
    }
}

impl Solved for Acyclic {
    fn outcome_of(&self, node: &usize) -> Outcome {
        self.grundy_of(node).outcome()
    }

    fn winning_options(&self, node: &usize) -> impl Iterator<Item = usize> {
        self.options_to(node, Nimber(0))
    }
}

impl Grundy for Acyclic {
    fn grundy_of(&self, &node: &usize) -> Nimber {
        self.values[node]
    }

    fn options_to(&self, &node: &usize, target: Nimber) -> impl Iterator<Item = usize> {
        self.moves(node)
            .filter(move |&next| self.values[next] == target)
    }
}
