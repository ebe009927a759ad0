//! A problem's `samples/` folder.

use crate::Folder;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

const STATEMENT: &str = "statement.in";

/// An input and an output that is right for it.
pub struct Sample {
    /// The `.in` file.
    pub path: PathBuf,
    /// Its text as a judge would give it, without what an editor or a web page added.
    pub input: String,
    /// The `.out` file likewise, and without blanks at the end of a line or of the file. An
    /// interactive problem needs none.
    pub output: String,
}

impl Sample {
    fn read(path: PathBuf, is_interactive: bool) -> Result<Sample> {
        let answer: PathBuf = path.with_extension("out");
        let mut output = String::new();
        if !is_interactive || answer.exists() {
            output = without_editors_marks(&read_text(&answer)?);
        }
        let lines = output.trim_end().lines();
        Ok(Sample {
            input: clean_input(&read_text(&path)?),
            output: lines.flat_map(|line| [line.trim_end(), "\n"]).collect(),
            path,
        })
    }
}

fn read_text(path: &Path) -> Result<String> {
    let file = path.display();
    ensure!(path.exists(), "a sample needs both its files: add {file}");
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {file} as UTF-8"))?;
    ensure!(
        !text.contains('\0'),
        "{file} has NUL characters, as UTF-16 does: save it as UTF-8"
    );
    Ok(text)
}

fn without_editors_marks(text: &str) -> String {
    let text: &str = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` with plain blanks and line breaks only, and a line break at its end.
pub fn clean_input(text: &str) -> String {
    let is_wide_blank = |c: char| c.is_whitespace() && !c.is_ascii();
    let text: String = without_editors_marks(text).replace(is_wide_blank, " ");
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

impl Folder {
    /// Every sample, the statement's first.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let entries = self.path.join("samples").read_dir().into_iter().flatten();
        let mut paths: Vec<PathBuf> = entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|path| path.extension().is_some_and(|it| it == "in" || it == "out"))
            .map(|path| path.with_extension("in"))
            .collect();
        paths.sort_by_key(|path| (!path.ends_with(STATEMENT), path.clone()));
        paths.dedup();
        let read = |path: PathBuf| Sample::read(path, self.is_interactive);
        paths.into_iter().map(read).collect()
    }

    /// The samples that the judge could give: the statement's, and those within the bounds.
    ///
    /// Bounds that no sample meets are taken to be wrong, and rule out none.
    pub fn samples_within_bounds(&self) -> Result<Vec<Sample>> {
        let (mut samples, shape) = (self.samples()?, self.shape()?);
        let fits = |sample: &Sample| shape.iter().any(|it| it.parse(&sample.input).is_some());
        if samples.iter().any(fits) {
            samples.retain(|sample| sample.path.ends_with(STATEMENT) || fits(sample));
        }
        Ok(samples)
    }
}
