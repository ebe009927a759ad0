//! Builds the contestants, and measures them in turn.

use crate::terminal::progress;
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judgekit::run_tool;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A contestant that has run this long in all is not run again.
const ENOUGH_MS: f64 = 5000.0;

/// The name of a program that was built, and its arguments.
pub type Contestant<'a> = (&'static str, &'a str);

#[derive(Clone, Copy)]
pub struct Measure {
    pub name: &'static str,
    pub ms: f64,
    /// At the peak, in units of 10^6 bytes.
    pub mb: f64,
}

/// A scratch folder that holds each program under its name in the tables, and one input.
pub struct Stopwatch<'a> {
    pub workspace: &'a Workspace,
    pub runs: usize,
    /// How many numbers a long input has.
    pub numbers: usize,
    pub folder: TempDir,
}

/// A file of `crates/xtask/bench`.
pub fn asset(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("bench")
        .join(name)
}

impl Stopwatch<'_> {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// What every program reads from here on.
    pub fn set_input(&self, text: &str) -> Result<()> {
        fs::write(self.path("input"), text)?;
        // Writing back during a race would slow whoever runs at the time.
        Ok(fs::File::open(self.path("input"))?.sync_all()?)
    }

    /// Builds the workspace's executable that cargo's flags in `selection` choose.
    pub fn build(&self, name: &str, selection: &[&str]) -> Result<()> {
        fs::copy(self.workspace.build(selection)?, self.path(name))?;
        Ok(())
    }

    /// Compiles `text`, in the language that has this `extension`.
    pub fn compile_text(&self, name: &str, extension: &str, text: &str, flags: &str) -> Result<()> {
        let source: PathBuf = self.path("source").with_extension(extension);
        fs::write(&source, text)?;
        self.compile(name, &source, flags)
    }

    /// Compiles C, C++ or Rust as a judge would: optimised, but for no particular processor.
    pub fn compile(&self, name: &str, source: &Path, more_flags: &str) -> Result<()> {
        let (variable, default, flags) = match source.extension().and_then(|end| end.to_str()) {
            Some("rs") => ("RUSTC", "rustc", "-O --edition=2021"),
            Some("cpp") => ("CXX", "c++", "-O2 -std=c++14"),
            _ => ("CC", "cc", "-O2"),
        };
        let mut compiler = Command::new(std::env::var_os(variable).unwrap_or(default.into()));
        compiler.args(flags.split(' ').chain(more_flags.split_whitespace()));
        compiler
            .arg(source)
            .args(["-o", name])
            .env("CPATH", asset(""));
        let built = run_tool(compiler.current_dir(&self.folder)).map(drop);
        built.with_context(|| format!("cannot build {name}; {variable} names another compiler"))
    }

    fn launch(&self, (name, arguments): Contestant, output: &str) -> Result<Measure> {
        // A program that was not built here is an installed one.
        let program = Some(self.path(name)).filter(|it| it.exists());
        let mut launch = Command::new(self.path("launch"));
        launch
            .args(["input", output])
            .arg(program.unwrap_or(name.into()));
        launch.args(arguments.split_whitespace());
        let report =
            run_tool(launch.current_dir(&self.folder)).context(format!("{name} failed"))?;
        let report = String::from_utf8(report.stdout)?;
        let figures = report.split_whitespace().flat_map(str::parse::<f64>);
        let figures = figures.map(|nanoseconds_or_bytes| nanoseconds_or_bytes / 1e6);
        let (ms, mb) = figures
            .collect_tuple()
            .context("launch.c gave no figures")?;
        Ok(Measure { name, ms, mb })
    }

    /// One run, and what it prints.
    pub fn once(&self, contestant: Contestant) -> Result<(Measure, String)> {
        let measure: Measure = self.launch(contestant, "output")?;
        Ok((measure, fs::read_to_string(self.path("output"))?))
    }

    /// Times contestants that must print the same.
    pub fn race(&self, field: &[Contestant]) -> Result<Vec<Measure>> {
        let (first, expected) = (field[0].0, self.once(field[0])?.1);
        for &other in &field[1..] {
            let agrees: bool = self.once(other)?.1 == expected;
            ensure!(agrees, "{first} and {} print different answers", other.0);
        }
        self.time(field, self.runs)
    }

    /// The median time and greatest peak of each. They take turns, so that drift in the machine's
    /// speed hits all alike. Output is discarded, so that no disk is timed.
    pub fn time(&self, field: &[Contestant], runs: usize) -> Result<Vec<Measure>> {
        let mut measures: Vec<Vec<Measure>> = vec![Vec::new(); field.len()];
        for _ in progress(runs).wrap_iter(0..runs) {
            for (&contestant, measures) in field.iter().zip(&mut measures) {
                if measures.iter().map(|measure| measure.ms).sum::<f64>() < ENOUGH_MS {
                    measures.push(self.launch(contestant, "/dev/null")?);
                }
            }
        }
        let summary = |mut runs: Vec<Measure>| {
            runs.sort_by(|a, b| a.ms.total_cmp(&b.ms));
            let mut median: Measure = runs[runs.len() / 2];
            median.mb = runs.iter().map(|run| run.mb).fold(0.0, f64::max);
            median
        };
        Ok(measures.into_iter().map(summary).collect())
    }
}
