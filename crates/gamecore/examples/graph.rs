//! Solves a random game graph of 10^6 nodes and 5·10^6 edges; `graph acyclic` for one without cycles.

use gamecore::graph::{Graph, GraphError};

const NODES: usize = 1_000_000;

fn main() -> Result<(), GraphError> {
    let acyclic = std::env::args().any(|argument| argument == "acyclic");
    let mut state: u64 = 1901;
    let mut random_node = || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state % NODES as u64) as usize
    };
    let edges: Vec<(usize, usize)> = std::iter::repeat_with(|| (random_node(), random_node()))
        .filter(|(from, to)| !acyclic || from > to)
        .take(5 * NODES)
        .collect();
    let graph = Graph::new(NODES, &edges)?;
    let analysis = graph.analyse();
    let draws = (0..NODES)
        .filter(|&node| analysis.outcome(node).is_none())
        .count();
    let valued = graph.grundy_values().iter().flatten().count();
    println!("{draws} nodes are draws, and {valued} have a Grundy value");
    Ok(())
}
