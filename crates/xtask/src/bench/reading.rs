//! judgeio's two fast paths beside tuned C++: on the problems that have a `tuned.cpp`, and on
//! numbers and answers that are longer than theirs.

use super::inputs::{repeatable_shape, write_long_inputs, SEED};
use super::stopwatch::{Contestant, Stopwatch};
use super::{geometric_mean, table};
use crate::bundle::{bundle, Style};
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How many numbers an input has.
const NUMBERS: usize = 4_000_000;
/// The default build, and the one that any processor gets.
const BUILDS: [(&str, &[&str]); 2] = [("default", &[]), ("portable", &["--cfg=portable"])];
const FIGURES: [&str; 5] = [
    "default",
    "portable",
    "tuned C++",
    "C++/default",
    "C++/portable",
];

/// A row's title, the argument of the programs in `bench/reading`, and how to draw a number.
type Workload = (&'static str, &'static str, fn(&mut Rng) -> i128);

const WORKLOADS: [Workload; 6] = [
    ("64 bits in, Yes or No out", "compare", |rng| {
        rng.u64(..).into()
    }),
    ("64 bits in, 64 bits out", "xor", |rng| rng.u64(..).into()),
    ("3 digits in, Yes or No out", "compare", |rng| {
        rng.i128(0..1000)
    }),
    ("3 digits in, long words out", "announce", |rng| {
        rng.i128(0..1000)
    }),
    ("3 digits in, numbers out", "xor", |rng| rng.i128(0..1000)),
    ("signed 32 bits in, Yes or No out", "signed", |rng| {
        rng.i32(..).into()
    }),
];

/// The times of the two builds and of the tuned C++, in ms.
struct Row {
    title: String,
    ms: [f64; 3],
}

pub fn run(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<()> {
    // The problems of POJ and HDU do little but read, so the mean is theirs.
    let (light, others): (Vec<Problem>, Vec<Problem>) = workspace
        .problems()?
        .into_iter()
        .partition(|problem| problem.id.starts_with("poj") || problem.id.starts_with("hdu"));
    let mut problems: Vec<Row> = race_problems(workspace, stopwatch, &light)?;
    let [default, portable] = [0, 1]
        .map(|build| geometric_mean(&problems.iter().map(|row| row.leads()[build]).collect_vec()));
    problems.extend(race_problems(workspace, stopwatch, &others)?);
    say(show("problem", &problems))?;
    say(format_args!(
        "Lead over tuned C++ on POJ and HDU, by geometric mean: default {default:.2}x, portable {portable:.2}x\n"
    ))?;
    Ok(say(show(
        "workload",
        &race_workloads(workspace, stopwatch)?,
    ))?)
}

fn race_problems(
    workspace: &Workspace,
    stopwatch: &Stopwatch,
    problems: &[Problem],
) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for problem in problems {
        let tuned: PathBuf = problem.folder.path.join("tuned.cpp");
        let Some(shape) = repeatable_shape(problem)?.filter(|_| tuned.exists()) else {
            continue;
        };
        eprintln!("reading: {}", problem.id);
        let source = stopwatch.write("bundle.rs", &bundle(workspace, problem, Style::Plain)?)?;
        let [default, portable] =
            BUILDS.map(|(name, flags)| stopwatch.compile_with(&source, name, flags));
        let field = [default?, portable?, stopwatch.compile(&tuned, "tuned")?];
        // The longer input has the cases ten times over.
        let [_, input] = write_long_inputs(stopwatch, &shape, NUMBERS / 10)?;
        rows.push(race(stopwatch, problem.id, &field, &input)?);
    }
    Ok(rows)
}

fn race_workloads(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<Vec<Row>> {
    let library: PathBuf = workspace.root().join("crates/judgeio/src/lib.rs");
    let rust = stopwatch.write(
        "workloads.rs",
        include_str!("../../bench/reading/workloads.rs"),
    )?;
    let cpp = stopwatch.write(
        "workloads.cpp",
        include_str!("../../bench/reading/workloads.cpp"),
    )?;
    let [default, portable] = BUILDS.map(|(name, flags)| {
        let as_library = [flags, &["--crate-type=rlib", "--crate-name=judgeio"]].concat();
        stopwatch.compile_with(&library, "libjudgeio.rlib", &as_library)?;
        stopwatch.compile_with(&rust, name, &["--extern=judgeio=libjudgeio.rlib"])
    });
    let programs = [default?, portable?, stopwatch.compile(&cpp, "tuned")?];
    let race_one = |&(title, argument, draw): &Workload| {
        eprintln!("reading: {title}");
        let mut rng = Rng::with_seed(SEED);
        let cases = (0..NUMBERS / 2).map(|_| format!("{} {}\n", draw(&mut rng), draw(&mut rng)));
        let input = stopwatch.write("input", &format!("{}\n{}", NUMBERS / 2, cases.format("")))?;
        let field = programs
            .clone()
            .map(|program| [program, vec![argument.into()]].concat());
        race(stopwatch, title, &field, &input)
    };
    WORKLOADS.iter().map(race_one).try_collect()
}

fn race(stopwatch: &Stopwatch, title: &str, field: &[Contestant; 3], input: &Path) -> Result<Row> {
    ensure!(
        stopwatch
            .dissenter(&field[0], &field[1..], input)?
            .is_none(),
        "{title}: the programs print different answers"
    );
    let times = stopwatch.race(&field.each_ref().map(|it| (it, input)), stopwatch.runs)?;
    Ok(Row {
        title: title.to_owned(),
        ms: [0, 1, 2].map(|index| times[index].ms),
    })
}

impl Row {
    /// The tuned C++'s time over each build's.
    fn leads(&self) -> [f64; 2] {
        let [default, portable, tuned] = self.ms;
        [tuned / default, tuned / portable]
    }
}

fn show(kind: &str, rows: &[Row]) -> String {
    let cells = |row: &Row| {
        let figures = row.ms.into_iter().chain(row.leads());
        let figures = figures.map(|figure| format!("{figure:.2}"));
        [row.title.clone()].into_iter().chain(figures).collect()
    };
    table(
        &format!("Median ms on {NUMBERS} numbers, for each {kind}"),
        &[&[kind][..], &FIGURES].concat(),
        &rows.iter().map(cells).collect_vec(),
    )
}
