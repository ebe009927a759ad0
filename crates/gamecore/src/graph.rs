//! A token on a directed graph (有向图游戏): a move follows an edge; who cannot move loses.
//!
//! # Retrograde analysis
//! A node with no move is P. Going backwards, a node with a move to a P node is N, and one whose
//! moves all lead to N nodes is P. Each node never labelled has a move to another such node and
//! none to a P node, so both players can avoid losing for ever: it is a draw. Every edge is
//! looked at once, so the time is linear.
//!
//! # Example
//! ```
//! use gamecore::graph::Graph;
//! use gamecore::Outcome;
//!
//! // 0 → 1, and a cycle 2 ⇄ 3 that can be left for 0.
//! let graph = Graph::new(4, &[(0, 1), (2, 3), (3, 2), (3, 0)]).unwrap();
//! let analysis = graph.analyse();
//! assert_eq!(analysis.outcome(0), Some(Outcome::N));
//! assert_eq!(analysis.outcome(3), None);
//! assert_eq!(analysis.best_move(3), Some(2));
//! ```

use crate::{Game, Nimber, Outcome};
use std::fmt;

/// Why a graph cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphError {
    /// An edge names this node, which the graph does not have.
    NoSuchNode(usize),
    /// There are 2^32 nodes or edges, or more.
    TooLarge,
}

impl fmt::Display for GraphError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GraphError::NoSuchNode(node) => {
                write!(f, "an edge names node {node}, which does not exist")
            }
            GraphError::TooLarge => write!(f, "a graph must have fewer than 2^32 nodes and edges"),
        }
    }
}

impl std::error::Error for GraphError {}

/// Each node's neighbours, all in one array. 32-bit indices halve the cache misses.
#[derive(Clone, Debug)]
struct Adjacency {
    starts: Vec<u32>,
    neighbours: Vec<u32>,
}

impl Adjacency {
    fn new(nodes: usize, edges: impl DoubleEndedIterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0u32; nodes + 1];
        edges.clone().for_each(|(from, _)| starts[from] += 1);
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let mut neighbours = vec![0; starts[nodes] as usize];
        for (from, to) in edges.rev() {
            starts[from] -= 1;
            neighbours[starts[from] as usize] = to as u32;
        }
        Adjacency { starts, neighbours }
    }

    fn of(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let range = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.neighbours[range].iter().map(|&other| other as usize)
    }
}

/// A game graph. A position is the node that holds the token.
///
/// # Panics
/// Methods that take a node, here and in [`Analysis`], panic if the graph has no such node.
#[derive(Clone, Debug)]
pub struct Graph {
    forward: Adjacency,
    backward: Adjacency,
}

impl Graph {
    /// The graph on nodes `0..nodes` with these moves. Loops and repeated edges are allowed.
    ///
    /// # Errors
    /// See [`GraphError`].
    pub fn new(nodes: usize, edges: &[(usize, usize)]) -> Result<Graph, GraphError> {
        if nodes.max(edges.len()) as u64 > u64::from(u32::MAX) {
            return Err(GraphError::TooLarge);
        }
        if let Some(&(from, to)) = edges.iter().find(|&&(from, to)| from.max(to) >= nodes) {
            return Err(GraphError::NoSuchNode(from.max(to)));
        }
        Ok(Graph {
            forward: Adjacency::new(nodes, edges.iter().copied()),
            backward: Adjacency::new(nodes, edges.iter().map(|&(from, to)| (to, from))),
        })
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.forward.starts.len() - 1
    }

    /// Each node's number of moves, and the nodes that have none.
    fn degrees_and_sinks(&self) -> (Vec<u32>, Vec<usize>) {
        let bounds = self.forward.starts.windows(2);
        let degrees: Vec<u32> = bounds.map(|pair| pair[1] - pair[0]).collect();
        let sinks = (0..self.nodes()).filter(|&node| degrees[node] == 0);
        let sinks: Vec<usize> = sinks.collect();
        (degrees, sinks)
    }

    /// P, N or draw for every node, with best moves.
    pub fn analyse(&self) -> Analysis {
        let mut outcomes = vec![None; self.nodes()];
        let mut best_moves = vec![None; self.nodes()];
        // A node is open while this counts moves that are not yet known to lose.
        let (mut open_moves, mut queue) = self.degrees_and_sinks();
        queue
            .iter()
            .for_each(|&sink| outcomes[sink] = Some(Outcome::P));
        // First in, first out: nodes are labelled in the order of their games' lengths.
        let mut done = 0;
        while let Some(&node) = queue.get(done) {
            done += 1;
            let is_losing = outcomes[node] == Some(Outcome::P);
            for before in self.backward.of(node) {
                let open = &mut open_moves[before];
                if *open == 0 {
                    continue;
                }
                *open = if is_losing { 0 } else { *open - 1 };
                if *open == 0 {
                    outcomes[before] = Some(Outcome::win_if(is_losing));
                    best_moves[before] = Some(node as u32);
                    queue.push(before);
                }
            }
        }
        for node in (0..self.nodes()).filter(|&node| outcomes[node].is_none()) {
            let drawn = self.moves(node).find(|&after| outcomes[after].is_none());
            best_moves[node] = drawn.map(|after| after as u32);
        }
        Analysis {
            outcomes,
            best_moves,
        }
    }

    /// Each node's Grundy value, or `None` where a cycle can be reached from it. Linear time.
    pub fn grundy_values(&self) -> Vec<Option<Nimber>> {
        // First the order, then the values: apart, each loop's cache misses can overlap.
        let (mut open_moves, mut order) = self.degrees_and_sinks();
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            done += 1;
            for before in self.backward.of(node) {
                open_moves[before] -= 1;
                if open_moves[before] == 0 {
                    order.push(before);
                }
            }
        }
        let mut values = vec![u32::MAX; self.nodes()];
        // For each value, the last node that had an option with it. No value exceeds the nodes.
        let mut seen_by = vec![u32::MAX; self.nodes() + 1];
        for node in order {
            for after in self.forward.of(node) {
                seen_by[values[after] as usize] = node as u32;
            }
            values[node] = seen_by.iter().take_while(|&&by| by == node as u32).count() as u32;
        }
        let known = |value: u32| (value != u32::MAX).then_some(Nimber(value.into()));
        values.into_iter().map(known).collect()
    }
}

impl Game for Graph {
    type Position = usize;

    fn moves(&self, node: usize) -> impl Iterator<Item = usize> {
        self.forward.of(node)
    }
}

/// The result of [`Graph::analyse`].
#[derive(Clone, Debug)]
pub struct Analysis {
    outcomes: Vec<Option<Outcome>>,
    best_moves: Vec<Option<u32>>,
}

impl Analysis {
    /// Who wins from `node`, or `None` for a draw.
    pub fn outcome(&self, node: usize) -> Option<Outcome> {
        self.outcomes[node]
    }

    /// The move that wins soonest, keeps the draw, or loses latest; `None` if there is no move.
    ///
    /// On a cycle, just any move to a P node might go round for ever. This one makes progress.
    pub fn best_move(&self, node: usize) -> Option<usize> {
        self.best_moves[node].map(|after| after as usize)
    }
}
