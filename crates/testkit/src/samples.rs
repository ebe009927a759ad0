//! Samples as they were saved, for programs that must read them so.

use judgekit::Folder;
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

/// Every sample of the problem in `folder`, the statement's first.
///
/// # Panics
/// If there is none, or one lacks its `.in` or its `.out`.
pub fn samples(folder: &Path) -> Vec<Sample> {
    let samples = crate::expect(Folder::open(folder).and_then(|folder| folder.samples()));
    assert!(!samples.is_empty(), "{} has no samples", folder.display());
    let as_saved = |sample: judgekit::Sample| Sample {
        input: crate::expect(std::fs::read(&sample.path)),
        path: sample.path,
        output: sample.output,
    };
    samples.into_iter().map(as_saved).collect()
}
