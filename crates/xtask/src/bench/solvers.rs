//! The generic solvers, beside what a contestant writes by hand.

use super::stopwatch::{Contestant, Stopwatch};
use super::{geometric_mean, table};
use crate::terminal::say;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use itertools::{iproduct, Itertools};
use std::path::Path;

/// Subtract-a-square to 10^5, Wythoff to (200, 200), and Kayles on the subsets of 20 pins.
const GAMES: [&str; 3] = ["squares", "wythoff", "subsets"];

/// Two programs that solve one game, each with the name of its method.
struct Duel<'a> {
    game: &'a str,
    ours: (&'a Contestant, &'a str),
    rival: (&'a Contestant, &'a str),
}

pub fn run(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<()> {
    let example = workspace.build(&["--package", "gamecore", "--example", "solvers"])?;
    let rust: Contestant = vec![example.into()];
    let source = stopwatch.write("arrays.cpp", include_str!("../../bench/solvers/arrays.cpp"))?;
    let cpp: Contestant = stopwatch.compile(&source, "arrays")?;

    let methods = [
        ("solver", "recursion"),
        ("grundy-solver", "grundy-recursion"),
    ];
    let hashed = |(game, (ours, rival))| Duel {
        game,
        ours: (&rust, ours),
        rival: (&rust, rival),
    };
    let title: &str =
        "Solver and GrundySolver, beside a recursion on HashMap that tries the same moves";
    compare(stopwatch, title, iproduct!(GAMES, methods).map(hashed))?;
    let title: &str = "The same, on keys that differ only in their top 20 bits";
    compare(
        stopwatch,
        title,
        iproduct!(["high-subsets"], methods).map(hashed),
    )?;
    let title: &str =
        "Solver, beside a recursion that stops at a winning move and so can miss a cycle";
    let stopping = [("solver", "stopping-recursion")];
    compare(stopwatch, title, iproduct!(GAMES, stopping).map(hashed))?;

    let dense = iproduct!(GAMES, ["dense", "grundy-dense"]).chain([("paper", "grundy-dense")]);
    let dense = dense.map(|(game, method)| Duel {
        game,
        ours: (&rust, method),
        rival: (&cpp, method),
    });
    compare(
        stopwatch,
        "The dense solver, beside an array loop in C++",
        dense,
    )
}

/// Prints a table of `duels`, each checked to give one answer.
fn compare<'a>(
    stopwatch: &Stopwatch,
    title: &str,
    duels: impl Iterator<Item = Duel<'a>>,
) -> Result<()> {
    let no_input: &Path = Path::new("/dev/null");
    let (mut rows, mut leads): (Vec<Vec<String>>, Vec<f64>) = (Vec::new(), Vec::new());
    for Duel { game, ours, rival } in duels {
        let method: &str = ours.1;
        eprintln!("{game} by {method}");
        let [ours, rival]: [Contestant; 2] = [ours, rival].map(|(program, method)| {
            program
                .iter()
                .cloned()
                .chain([game.into(), method.into()])
                .collect_vec()
        });
        ensure!(
            stopwatch.dissenter(&ours, [&rival], no_input)?.is_none(),
            "{ours:?} and {rival:?} give different answers"
        );
        let measures = stopwatch.race(&[(&ours, no_input), (&rival, no_input)], stopwatch.runs)?;
        let lead: f64 = measures[1].ms / measures[0].ms;
        let mut row: Vec<String> = vec![game.to_owned(), method.to_owned()];
        row.extend(measures.iter().map(|it| format!("{:.1}", it.ms)));
        row.push(format!("{lead:.2}"));
        rows.push(row);
        leads.push(lead);
    }
    let heading = [
        "game",
        "method",
        "gamecore ms",
        "by hand ms",
        "by hand/gamecore",
    ];
    say(table(title, &heading, &rows))?;
    let lead: f64 = geometric_mean(&leads);
    Ok(say(format_args!("By geometric mean: {lead:.2}x\n"))?)
}
