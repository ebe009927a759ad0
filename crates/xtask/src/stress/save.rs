//! `--save`: a failing input becomes a sample.

use anyhow::{ensure, Context, Result};
use judgekit::{Folder, Verdict};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

/// The files of a sample that does not exist yet. Having no room for a mark, one is never replaced.
pub struct NewSample(Vec<PathBuf>);

impl NewSample {
    pub fn new(folder: &Folder, name: &str) -> Result<NewSample> {
        let is_plain = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        ensure!(
            !name.is_empty() && name.chars().all(is_plain),
            "--save {name:?}: a sample's name has only letters, digits, _ and -"
        );
        let files = ["in", "out"].map(|end| folder.path.join(format!("samples/{name}.{end}")));
        for file in &files {
            ensure!(
                file.symlink_metadata().is_err(),
                "--save {name}: {} exists already",
                file.display()
            );
        }
        let needed: usize = if folder.is_interactive { 1 } else { 2 };
        Ok(NewSample(files[..needed].to_vec()))
    }

    pub fn save(&self, failure: &Verdict) -> Result<()> {
        for (path, text) in self.0.iter().zip([&failure.input, &failure.expected]) {
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
                .with_context(|| format!("cannot write {}", path.display()))?;
            eprintln!("saved {}", path.display());
        }
        Ok(())
    }
}
