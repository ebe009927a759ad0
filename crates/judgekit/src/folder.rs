//! A problem's folder. Every fact in it is optional, and is read only when it is asked for.

use crate::facts::{each, framing, look_up, number, shape, text, unknown_keys};
use crate::{Framing, Shape};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use toml::de::DeValue;

const FACTS_TABLE: &str = "package.metadata.problem";
const FACTS: [&str; 7] = [
    "title",
    "judge",
    "url",
    "time-limit-ms",
    "memory-limit-kb",
    "largest-seeds",
    "input",
];

/// `problems/<id>/`.
pub struct Folder {
    /// The name of the problem's package.
    pub id: String,
    /// Where the folder is.
    pub path: PathBuf,
    /// Whether an interactor plays against the solution: by default, if `interactor.rs` is there.
    pub is_interactive: bool,
    manifest: String,
}

impl Folder {
    /// Reads the manifest in `path`.
    pub fn open(path: &Path) -> Result<Folder> {
        let file: PathBuf = path.join("Cargo.toml");
        let read = || -> Result<Folder> {
            let manifest: String = std::fs::read_to_string(&file)?;
            let id: Option<String> = look_up(&manifest, "package.name", text)?;
            Ok(Folder {
                id: id.context("the package has no name")?,
                path: path.to_owned(),
                is_interactive: path.join("interactor.rs").exists(),
                manifest,
            })
        };
        read().with_context(|| format!("cannot read {}", file.display()))
    }

    /// A warning for each key that no tool reads, which is probably misspelt.
    pub fn warnings(&self) -> Vec<String> {
        let unknown = |facts: &DeValue| Ok(unknown_keys(facts, &FACTS));
        let keys = look_up(&self.manifest, FACTS_TABLE, unknown).unwrap_or_default();
        let warning =
            |key: String| format!("{} is not one of {}", self.place(&key), FACTS.join(", "));
        keys.into_iter().flatten().map(warning).collect()
    }

    fn place(&self, key: &str) -> String {
        format!("`{key}` in problems/{}/Cargo.toml", self.id)
    }

    fn fact<T>(&self, key: &str, read: fn(&DeValue) -> Result<T>) -> Result<Option<T>> {
        let fact = look_up(&self.manifest, &format!("{FACTS_TABLE}.{key}"), read);
        fact.with_context(|| self.place(key))
    }

    /// The statement's title.
    pub fn title(&self) -> Result<Option<String>> {
        self.fact("title", text)
    }

    /// The judge's key in the workspace's manifest.
    pub fn judge(&self) -> Result<Option<String>> {
        self.fact("judge", text)
    }

    /// The statement's address.
    pub fn url(&self) -> Result<Option<String>> {
        self.fact("url", text)
    }

    /// The judge's limit on time.
    pub fn time_limit_ms(&self) -> Result<Option<u64>> {
        self.fact("time-limit-ms", number)
    }

    /// The judge's limit on memory.
    pub fn memory_limit_kb(&self) -> Result<Option<u64>> {
        self.fact("memory-limit-kb", number)
    }

    /// The seeds for which the folder's generator makes the statement's largest inputs.
    pub fn largest_seeds(&self) -> Result<Vec<u64>> {
        let seeds = self.fact("largest-seeds", |it| each(it, number))?;
        Ok(seeds.unwrap_or_default())
    }

    /// How the input marks where its cases end.
    pub fn framing(&self) -> Result<Option<Framing>> {
        self.fact("input.framing", framing)
    }

    /// The form and bounds of the input, if the manifest gives more than the framing.
    pub fn shape(&self) -> Result<Option<Shape>> {
        Ok(self.fact("input", shape)?.flatten())
    }

    /// The solution in C, if there is one.
    pub fn c_file(&self) -> Option<PathBuf> {
        Some(self.path.join(format!("{}.c", self.id))).filter(|path| path.exists())
    }

    /// Where the short file is kept, if it is.
    pub fn short_file(&self) -> PathBuf {
        self.path.join(format!("{}.rs", self.id))
    }
}
