//! Print WIN and the numbers after any winning move, or LOSE.

use gamecore::{acyclic, election};
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("`n m`, then n numbers, then m edges `u v`", |input| {
        let count: u64 = input.number("the number of vertices n")?;
        let edges: u64 = input.number("the number of edges m")?;
        let numbers: Vec<u64> = input.list(count, "a vertex's number")?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut successors: Vec<Vec<usize>> = vec![Vec::new(); numbers.len()];
        for _ in 0..edges {
            let from: usize = input.checked("a vertex from 1 to n", from_zero)?;
            successors[from].push(input.checked("a vertex from 1 to n", from_zero)?);
        }
        let Some(levels) = acyclic::node_values(&successors) else {
            return Err(input.fail("the edges form a cycle, so play need not end"));
        };
        Ok(match election::mend(&successors, &levels, &numbers) {
            Some(after) => Answer::lines([Answer::text("WIN"), Answer::list(after)]),
            None => Answer::text("LOSE"),
        })
    })
}
