//! Does Alice, who starts, or Bob win a tree whose vertex 1 is the ground?

use gamecore::{hackenbush, tree};
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("N, then N - 1 edges `x y`", |input| {
        let positive = |number: u64| (number > 0).then_some(number);
        let count: u64 = input.checked("a number of vertices N of at least 1", positive)?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut vertex = || input.checked("a vertex from 1 to N", from_zero);
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for _ in 1..count {
            edges.push((vertex()?, vertex()?));
        }
        let Some(upwards) = tree::peel(&edges) else {
            return Err(input.fail("the edges are no tree: some of them form a cycle"));
        };
        let value: u64 = hackenbush::root_value(&upwards);
        Ok(Answer::either(value != 0, "Alice", "Bob"))
    })
}
