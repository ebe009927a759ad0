//! Builds the contestants, and measures them in turn.

use crate::terminal::progress;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

/// A contestant that has run this long in all is not run again.
const ENOUGH_MS: f64 = 5000.0;
pub const NO_INPUT: &str = "/dev/null";

/// Its name, and its program with the arguments.
pub type Contestant = (&'static str, Vec<OsString>);

pub fn contestant(name: &'static str, program: impl AsRef<Path>, arguments: &str) -> Contestant {
    let arguments = arguments.split_whitespace().map(OsString::from);
    (
        name,
        [program.as_ref().into()]
            .into_iter()
            .chain(arguments)
            .collect(),
    )
}

#[derive(Clone, Copy)]
pub struct Measure {
    pub name: &'static str,
    pub ms: f64,
    /// At the peak, in units of 10^6 bytes.
    pub mb: f64,
}

pub struct Stopwatch {
    folder: TempDir,
    pub runs: usize,
    /// How many numbers a long input has.
    pub numbers: usize,
}

impl Stopwatch {
    pub fn new(runs: usize, numbers: usize) -> Result<Stopwatch> {
        let folder = TempDir::new()?;
        let stopwatch = Stopwatch {
            folder,
            runs,
            numbers,
        };
        stopwatch.write("tuned.h", include_str!("../../bench/tuned.h"))?;
        stopwatch.build("launch.c", include_str!("../../bench/launch.c"), "")?;
        Ok(stopwatch)
    }

    /// Writes a scratch file.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path: PathBuf = self.folder.path().join(name);
        fs::write(&path, text)?;
        // Writing back during a race would slow whoever runs at the time.
        fs::File::open(&path)?.sync_all()?;
        Ok(path)
    }

    /// Writes a scratch file and compiles it.
    pub fn build(&self, file: &str, text: &str, more_flags: &str) -> Result<PathBuf> {
        let name: &str = file.split('.').next().unwrap_or(file);
        self.compile(&self.write(file, text)?, name, more_flags)
    }

    /// Compiles C, C++ or Rust as a judge would: optimised, but for no particular processor.
    pub fn compile(&self, source: &Path, name: &str, more_flags: &str) -> Result<PathBuf> {
        let (variable, default, flags) = match source.extension().and_then(|end| end.to_str()) {
            Some("rs") => ("RUSTC", "rustc", "-O --edition=2021"),
            Some("cpp") => ("CXX", "c++", "-O2 -std=c++14 -I."),
            _ => ("CC", "cc", "-O2"),
        };
        let compiler: OsString = std::env::var_os(variable).unwrap_or(default.into());
        let program: PathBuf = self.folder.path().join(name);
        let Output { status, stderr, .. } = Command::new(&compiler)
            .args(flags.split(' ').chain(more_flags.split_whitespace()))
            .args([source, Path::new("-o"), &program])
            .current_dir(&self.folder)
            .output()
            .with_context(|| format!("cannot run {compiler:?}; {variable} names another"))?;
        ensure!(status.success(), "{}", String::from_utf8_lossy(&stderr));
        Ok(program)
    }

    fn launch(&self, (name, command): &Contestant, input: &Path, output: &Path) -> Result<Measure> {
        let mut launch = Command::new(self.folder.path().join("launch"));
        let launch = launch.args([input, output]).args(command);
        let report = String::from_utf8(launch.stderr(Stdio::inherit()).output()?.stdout)?;
        let figures = report.split_whitespace().flat_map(str::parse::<f64>);
        let figures = figures.map(|nanoseconds_or_bytes| nanoseconds_or_bytes / 1e6);
        let (ms, mb) = figures.collect_tuple().context(format!("{name} failed"))?;
        Ok(Measure { name, ms, mb })
    }

    /// One run, and what it prints.
    pub fn once(&self, contestant: &Contestant, input: &Path) -> Result<(Measure, String)> {
        let output: PathBuf = self.folder.path().join("output");
        let measure: Measure = self.launch(contestant, input, &output)?;
        Ok((measure, fs::read_to_string(output)?))
    }

    /// Checks that all print what the first does.
    pub fn agree(&self, field: &[Contestant], input: &Path) -> Result<()> {
        let (first, expected) = self.once(&field[0], input)?;
        for other in &field[1..] {
            let agrees: bool = self.once(other, input)?.1 == expected;
            ensure!(
                agrees,
                "{} and {} print different answers",
                first.name,
                other.0
            );
        }
        Ok(())
    }

    /// Times contestants that must print the same.
    pub fn race(&self, field: &[Contestant], input: &Path) -> Result<Vec<Measure>> {
        self.agree(field, input)?;
        self.time(field, input, self.runs)
    }

    /// The median time and greatest peak of each. They take turns, so that drift in the machine's
    /// speed hits all alike. Output is discarded, so that no disk is timed.
    pub fn time(&self, field: &[Contestant], input: &Path, runs: usize) -> Result<Vec<Measure>> {
        let mut measures: Vec<Vec<Measure>> = vec![Vec::new(); field.len()];
        for _ in progress(runs).wrap_iter(0..runs) {
            for (contestant, measures) in field.iter().zip(&mut measures) {
                if measures.iter().map(|measure| measure.ms).sum::<f64>() < ENOUGH_MS {
                    measures.push(self.launch(contestant, input, Path::new("/dev/null"))?);
                }
            }
        }
        let summary = |mut runs: Vec<Measure>| {
            runs.sort_by(|a, b| a.ms.total_cmp(&b.ms));
            let mb: f64 = runs.iter().map(|run| run.mb).fold(0.0, f64::max);
            Measure {
                mb,
                ..runs[runs.len() / 2]
            }
        };
        Ok(measures.into_iter().map(summary).collect())
    }
}
