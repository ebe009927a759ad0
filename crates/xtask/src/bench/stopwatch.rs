//! Builds the contestants, and measures them in turn.

use crate::terminal::progress;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A contestant that has run this long in all is not run again.
const ENOUGH_MS: f64 = 5000.0;

/// A program and its arguments.
pub type Contestant = Vec<OsString>;

#[derive(Clone, Copy)]
pub struct Measure {
    pub ms: f64,
    /// In units of 10^6 bytes.
    pub peak_mb: f64,
}

pub struct Stopwatch {
    folder: TempDir,
    pub runs: usize,
}

impl Stopwatch {
    pub fn new(runs: usize) -> Result<Stopwatch> {
        let stopwatch = Stopwatch {
            folder: TempDir::new()?,
            runs,
        };
        stopwatch.write("tuned.h", include_str!("../../bench/tuned.h"))?;
        for (name, text) in [
            ("launch", include_str!("../../bench/launch.c")),
            ("floor", include_str!("../../bench/floor.c")),
        ] {
            stopwatch.compile(&stopwatch.write(&format!("{name}.c"), text)?, name)?;
        }
        Ok(stopwatch)
    }

    /// A scratch file's path.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        fs::write(self.path(name), text)?;
        Ok(self.path(name))
    }

    /// Compiles C, C++ or Rust as a judge would: optimised, but for no particular processor.
    pub fn compile(&self, source: &Path, name: &str) -> Result<Contestant> {
        self.compile_with(source, name, &[])
    }

    /// The same, with `more` flags.
    pub fn compile_with(&self, source: &Path, name: &str, more: &[&str]) -> Result<Contestant> {
        let (variable, default, flags): (&str, &str, &[&str]) =
            match source.extension().and_then(|end| end.to_str()) {
                Some("rs") => ("RUSTC", "rustc", &["-O", "--edition=2021"]),
                Some("cpp") => ("CXX", "c++", &["-O2", "-std=c++14", "-I."]),
                _ => ("CC", "cc", &["-O2"]),
            };
        let compiler = std::env::var_os(variable).unwrap_or(default.into());
        let status = Command::new(&compiler)
            .args(flags)
            .args(more)
            .arg(source)
            .args(["-o", name])
            .current_dir(&self.folder)
            .status()
            .with_context(|| {
                format!("the benchmark needs {compiler:?}; {variable} names another compiler")
            })?;
        ensure!(status.success(), "{} does not compile", source.display());
        Ok(vec![self.path(name).into()])
    }

    fn launch(&self, contestant: &Contestant, input: &Path, output: &Path) -> Result<Measure> {
        let mut launch = Command::new(self.path("launch"));
        let report = launch
            .args([input, output])
            .args(contestant)
            .stderr(Stdio::inherit())
            .output()?;
        let text = String::from_utf8_lossy(&report.stdout);
        let figures = text
            .split_whitespace()
            .filter_map(|figure| figure.parse::<f64>().ok());
        let (nanoseconds, bytes) = figures
            .collect_tuple()
            .with_context(|| format!("{contestant:?} failed"))?;
        Ok(Measure {
            ms: nanoseconds / 1e6,
            peak_mb: bytes / 1e6,
        })
    }

    /// What one run prints.
    pub fn capture(&self, contestant: &Contestant, input: &Path) -> Result<Vec<u8>> {
        self.launch(contestant, input, &self.path("output"))?;
        Ok(fs::read(self.path("output"))?)
    }

    /// The first of `others` that prints something else than `first` does.
    pub fn dissenter<'a>(
        &self,
        first: &Contestant,
        others: impl IntoIterator<Item = &'a Contestant>,
        input: &Path,
    ) -> Result<Option<&'a Contestant>> {
        let expected: Vec<u8> = self.capture(first, input)?;
        for other in others {
            if self.capture(other, input)? != expected {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    /// The median time and greatest peak of each entry. They take turns, so that drift in the
    /// machine's speed hits all alike. Output is discarded, so that no disk is timed.
    pub fn race(&self, entries: &[(&Contestant, &Path)], runs: usize) -> Result<Vec<Measure>> {
        let mut measures: Vec<Vec<Measure>> = vec![Vec::new(); entries.len()];
        for _ in progress(runs).wrap_iter(0..runs) {
            for ((contestant, input), measures) in entries.iter().zip(&mut measures) {
                if measures.iter().map(|measure| measure.ms).sum::<f64>() < ENOUGH_MS {
                    measures.push(self.launch(contestant, input, Path::new("/dev/null"))?);
                }
            }
        }
        let summary = |runs: &Vec<Measure>| Measure {
            ms: runs
                .iter()
                .map(|run| run.ms)
                .sorted_by(f64::total_cmp)
                .collect_vec()[runs.len() / 2],
            peak_mb: runs.iter().map(|run| run.peak_mb).fold(0.0, f64::max),
        };
        Ok(measures.iter().map(summary).collect())
    }
}
