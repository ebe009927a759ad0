//! Generated C beside the short file that it is made from, for the judges that take no Rust.

use super::inputs::{largest_inputs, repeatable_shape, write_long_inputs};
use super::stopwatch::{Contestant, Measure, Stopwatch};
use super::table;
use crate::bundle::{bundle, Style};
use crate::terminal::say;
use crate::to_c;
use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Context, Result};
use std::path::Path;

const COLUMNS: [&str; 8] = [
    "problem",
    "bytes",
    "input",
    "Rust ms",
    "C ms",
    "C / Rust",
    "C peak KB",
    "limit KB",
];

/// In a long input.
const NUMBERS: usize = 1_000_000;

pub fn run(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<()> {
    if let Err(missing) = to_c::check_target() {
        eprintln!("note: the part generated-c is left out: {missing:#}");
        return Ok(());
    }
    let mut rows: Vec<Vec<String>> = Vec::new();
    for problem in workspace.problems()? {
        if problem.judge()?.is_some_and(|judge| !judge.takes_rust) {
            eprintln!("generated C: {}", problem.id);
            rows.push(row(workspace, stopwatch, &problem)?);
        }
    }
    let title: String = format!(
        "Generated C beside the short Rust file, on the slowest of the statement's largest inputs \
         or on a long one of {NUMBERS} numbers"
    );
    Ok(say(format_args!("{}", table(&title, &COLUMNS, &rows)))?)
}

fn row(workspace: &Workspace, stopwatch: &Stopwatch, problem: &Problem) -> Result<Vec<String>> {
    let short: String = bundle(workspace, problem, Style::Short)?;
    let text: String = bundle(workspace, problem, Style::C)?;
    let rust: Contestant = stopwatch.compile(&stopwatch.write("short.rs", &short)?, "short")?;
    let c: Contestant = stopwatch.compile(&stopwatch.write("generated.c", &text)?, "generated")?;
    let race = |input: &Path| -> Result<Vec<Measure>> {
        let agrees: bool = stopwatch.dissenter(&rust, [&c], input)?.is_none();
        ensure!(
            agrees,
            "{}'s C and Rust print different answers",
            problem.id
        );
        stopwatch.race(&[(&rust, input), (&c, input)], stopwatch.runs)
    };
    let mut races: Vec<(&str, Vec<Measure>)> = Vec::new();
    for input in largest_inputs(workspace, problem)? {
        races.push(("largest", race(&stopwatch.write("largest", &input)?)?));
    }
    // The largest inputs of those with a hand-written C file would time little but the start.
    let shape = repeatable_shape(problem)?;
    if let Some(shape) = shape.filter(|_| problem.folder.c_file().is_some()) {
        let [long, _] = write_long_inputs(stopwatch, &shape, NUMBERS)?;
        races.push(("long", race(&long)?));
    }
    let peak_mb: f64 = races.iter().map(|it| it.1[1].peak_mb).fold(0.0, f64::max);
    let slowest = races.iter().max_by(|a, b| a.1[1].ms.total_cmp(&b.1[1].ms));
    let (input, measures) = slowest.with_context(|| format!("{} has no input", problem.id))?;
    let limit: Option<u64> = problem.folder.memory_limit_kb()?;
    Ok(vec![
        problem.id.to_owned(),
        text.len().to_string(),
        input.to_string(),
        format!("{:.2}", measures[0].ms),
        format!("{:.2}", measures[1].ms),
        format!("{:.2}", measures[1].ms / measures[0].ms),
        format!("{:.0}", peak_mb * 1e6 / 1024.0),
        limit.map_or("-".to_owned(), |kb| kb.to_string()),
    ])
}
