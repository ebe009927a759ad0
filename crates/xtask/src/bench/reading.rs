//! judgeio's two fast paths beside tuned C++: on the problems that have a `tuned.cpp`, and on
//! numbers and answers that are longer than theirs.

use super::inputs::{write_long_inputs, SEED};
use super::stopwatch::{Contestant, Stopwatch};
use super::{geometric_mean, table};
use crate::bundle::{bundle, Style};
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use judgekit::Framing;
use std::path::{Path, PathBuf};
use std::process::Command;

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
        let shape = problem.folder.shape()?;
        let Some(shape) = shape.filter(|it| tuned.exists() && it.framing != Framing::Single) else {
            continue;
        };
        eprintln!("reading: {}", problem.id);
        let source = stopwatch.write("bundle.rs", &bundle(workspace, problem, Style::Plain)?)?;
        let [default, portable] =
            BUILDS.map(|(name, flags)| rustc(stopwatch, &source, name, flags));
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
        rustc(stopwatch, &library, "libjudgeio.rlib", &as_library)?;
        rustc(
            stopwatch,
            &rust,
            name,
            &["--extern=judgeio=libjudgeio.rlib"],
        )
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

/// Compiles as [`Stopwatch::compile`] does, with further flags.
fn rustc(stopwatch: &Stopwatch, source: &Path, name: &str, flags: &[&str]) -> Result<Contestant> {
    let compiler = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let status = Command::new(&compiler)
        .args(["-O", "--edition=2021", "-o", name])
        .args(flags)
        .arg(source)
        .current_dir(stopwatch.path(""))
        .status()
        .with_context(|| format!("cannot run {compiler:?}"))?;
    ensure!(status.success(), "{} does not compile", source.display());
    Ok(vec![stopwatch.path(name).into()])
}

fn race(stopwatch: &Stopwatch, title: &str, field: &[Contestant; 3], input: &Path) -> Result<Row> {
    let outputs: Vec<Vec<u8>> = field
        .iter()
        .map(|it| stopwatch.capture(it, input))
        .try_collect()?;
    ensure!(
        outputs.iter().all_equal(),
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
