//! Green Hackenbush on a tree: cut an edge, and what it held to the root falls off.

use gamecore::{hackenbush, tree::Tree, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "N, then N - 1 edges `x y`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let count: u64 = input.checked("a number of vertices N of at least 1", |n| {
            (n > 0).then_some(n)
        })?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut vertex = || input.checked("a vertex from 1 to N", from_zero);
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for _ in 1..count {
            edges.push((vertex()?, vertex()?));
        }
        let tree = Tree::from_edges(edges.len() + 1, &edges).map_err(|error| input.fail(error))?;
        let outcome: Outcome = hackenbush::tree_grundy(&tree).outcome();
        Ok(Answer::either(outcome.is_win(), "Alice", "Bob"))
    })
}
