//! `cargo xtask bench`: every figure is a median, and every ratio comes from one run.

mod field;
mod generated_c;
mod graph;
mod guess;
mod inputs;
mod octal;
mod problems;
mod reading;
mod solvers;
mod stopwatch;

use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use itertools::Itertools;
use stopwatch::Stopwatch;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo xtask bench\n  cargo xtask bench poj1067 hdu1846\n  cargo xtask bench octal"
)]
pub struct Options {
    /// Problems, or the parts `generated-c`, `graph`, `guess`, `octal`, `reading` and `solvers` [default: everything]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// About how many numbers an input has
    #[arg(long, default_value_t = 4_000_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    numbers: u32,
    /// How often to run each program; slow ones run less often
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
}

/// The benchmarks that are not of a problem.
pub const PARTS: [(&str, Part); 6] = [
    ("generated-c", generated_c::run),
    ("graph", graph::run),
    ("guess", guess::run),
    ("octal", octal::run),
    ("reading", reading::run),
    ("solvers", solvers::run),
];

type Part = fn(&Workspace, &Stopwatch) -> Result<()>;

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let ids = options
        .ids
        .iter()
        .filter(|id| PARTS.iter().all(|(name, _)| name != id));
    let everything = options.ids.is_empty();
    let problems = match everything {
        true => workspace.problems()?,
        false => ids.map(|id| workspace.problem(id)).try_collect()?,
    };
    ensure!(
        cfg!(unix),
        "the benchmark needs Linux, macOS or another Unix"
    );
    let stopwatch = Stopwatch::new(options.runs.into())?;
    if !problems.is_empty() {
        problems::run(workspace, &stopwatch, &problems, options.numbers as usize)?;
    }
    for (name, run) in PARTS {
        if everything || options.ids.iter().any(|id| id == name) {
            run(workspace, &stopwatch)?;
        }
    }
    Ok(())
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// A Markdown table with aligned columns, under a title.
fn table(title: &str, heading: &[&str], rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].len())
            .fold(heading[column].len(), usize::max)
    };
    let line = |cells: Vec<&str>| {
        let padded = cells
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:>0$}", width(column)));
        format!("| {} |\n", padded.format(" | "))
    };
    let rule = (0..heading.len())
        .map(|column| "-".repeat(width(column) + 1))
        .join(":|");
    let body = rows
        .iter()
        .map(|row| line(row.iter().map(String::as_str).collect()))
        .join("");
    format!("{title}\n\n{}|{rule}:|\n{body}", line(heading.to_vec()))
}
