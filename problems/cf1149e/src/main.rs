//! Nim on an acyclic graph: lower one number, and give its successors any numbers.

use gamecore::{acyclic::Acyclic, election};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`n m`, then n numbers, then m edges `u v`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let count: u64 = input.number("the number of vertices n")?;
        let edge_count: u64 = input.number("the number of edges m")?;
        let numbers: Vec<u64> = input.list(count, "a vertex's number")?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut vertex = || input.checked("a vertex from 1 to n", from_zero);
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for _ in 0..edge_count {
            edges.push((vertex()?, vertex()?));
        }
        let graph =
            Acyclic::from_edges(numbers.len(), &edges).map_err(|error| input.fail(error))?;
        Ok(match election::winning_move(&graph, &numbers) {
            Some(after) => Answer::lines([Answer::text("WIN"), Answer::list(after)]),
            None => Answer::text("LOSE"),
        })
    })
}
