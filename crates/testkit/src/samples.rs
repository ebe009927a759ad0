//! A problem's `samples/` folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// An input and the output that it must give.
pub struct Sample {
    /// The `.in` file.
    pub path: PathBuf,
    /// Its bytes, as they are.
    pub input: Vec<u8>,
    /// The `.out` file, without what a judge ignores: CRs, and blanks at the end of a line or file.
    pub output: String,
}

/// Every sample of the problem in `folder`.
///
/// # Panics
/// If there is none, or one lacks its `.in` or its `.out`.
pub fn samples(folder: &Path) -> Vec<Sample> {
    let folder = folder.join("samples");
    let entries = fs::read_dir(&folder).into_iter().flatten();
    let inputs: BTreeSet<PathBuf> = entries
        .map(|entry| entry.expect("the samples can be listed").path())
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end == "in" || end == "out")
        })
        .map(|path| path.with_extension("in"))
        .collect();
    assert!(
        !inputs.is_empty(),
        "{} has no samples: add statement.in and statement.out from the problem's statement",
        folder.display()
    );
    let read = |path: &Path| {
        fs::read(path).unwrap_or_else(|error| {
            panic!("a sample needs both its files: {}: {error}", path.display())
        })
    };
    let sample = |path: PathBuf| Sample {
        input: read(&path),
        output: tidy(&String::from_utf8_lossy(&read(&path.with_extension("out")))),
        path,
    };
    inputs.into_iter().map(sample).collect()
}

fn tidy(output: &str) -> String {
    let lines = output.trim_start_matches('\u{feff}').trim_end().lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}
