//! Large game graphs.

use super::stopwatch::{Contestant, Stopwatch};
use super::table;
use crate::terminal::say;
use crate::workspace::Workspace;
use anyhow::Result;
use std::path::Path;

pub fn run(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<()> {
    eprintln!("game graphs");
    let program = workspace.build(&["--package", "gamecore", "--example", "graph"])?;
    let mut rows = Vec::new();
    for kind in ["acyclic", "cyclic"] {
        let solver: Contestant = vec![program.clone().into(), kind.into()];
        let measure = stopwatch.race(&[(&solver, Path::new("/dev/null"))], stopwatch.runs)?[0];
        rows.push(vec![
            kind.to_owned(),
            format!("{:.0}", measure.ms),
            format!("{:.0}", measure.peak_mb),
        ]);
    }
    let title =
        "Random graphs of 10^6 nodes and 5*10^6 edges: building, outcomes and Grundy values";
    Ok(say(table(
        title,
        &["graph", "median ms", "peak MB"],
        &rows,
    ))?)
}
