//! Accepts any winning move of cf1149e.

use casekit::{check, require};
use gamecore::{acyclic::Acyclic, election};
use std::collections::BTreeSet;
use std::process::ExitCode;

const GREATEST: u64 = 2_000_000_000_000_000_000;

fn main() -> ExitCode {
    check(|input, output, answer| {
        let verdict: String = output.read()?;
        require(
            verdict == answer.read::<String>()?,
            "the first line is wrong",
        )?;
        if verdict == "LOSE" {
            return Ok(());
        }
        let (count, edge_count): (usize, usize) = (input.read()?, input.read()?);
        let (before, after): (Vec<u64>, Vec<u64>) = (input.list(count)?, output.list(count)?);
        let ends: Vec<usize> = input.list(2 * edge_count)?;
        let edges: Vec<(usize, usize)> = ends.chunks(2).map(|it| (it[0] - 1, it[1] - 1)).collect();
        require(
            after.iter().all(|&it| it <= GREATEST),
            "a number is past 2 * 10^18",
        )?;

        let has_changed = |vertex: &usize| before[*vertex] != after[*vertex];
        let mut changed_successors: Vec<usize> = vec![0; count];
        for (from, to) in BTreeSet::from_iter(&edges) {
            changed_successors[*from] += usize::from(has_changed(to));
        }
        let changed: usize = (0..count).filter(has_changed).count();
        let is_the_mover =
            |it: usize| after[it] < before[it] && changed_successors[it] + 1 == changed;
        require((0..count).any(is_the_mover), "no move gives these numbers")?;

        let graph = Acyclic::from_edges(count, &edges).map_err(|error| error.to_string())?;
        require(
            election::winning_move(&graph, &after).is_none(),
            "the move does not win",
        )
    })
}
