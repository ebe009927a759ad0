//! A problem's folder. Every fact in it is optional, and is read only when it is asked for.

use crate::{Framing, Shape};
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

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
    /// The manifest's `[package.metadata.problem]`.
    facts: Table,
}

impl Folder {
    /// Reads the manifest in `path`.
    pub fn open(path: &Path) -> Result<Folder> {
        let file: PathBuf = path.join("Cargo.toml");
        let read = || -> Result<Folder> {
            let manifest: Table = std::fs::read_to_string(&file)?.parse()?;
            let package: &Value = manifest.get("package").context("it has no [package]")?;
            let id = package.get("name").and_then(Value::as_str);
            let facts = package.get("metadata").and_then(|it| it.get("problem"));
            Ok(Folder {
                id: id.context("the package has no name")?.to_owned(),
                path: path.to_owned(),
                facts: facts.and_then(Value::as_table).cloned().unwrap_or_default(),
            })
        };
        read().with_context(|| format!("cannot read {}", file.display()))
    }

    /// A warning for each key that no tool reads, which is probably misspelt.
    pub fn warnings(&self) -> impl Iterator<Item = String> + '_ {
        let unknown = self.facts.keys().filter(|it| !FACTS.contains(&it.as_str()));
        unknown.map(|key| format!("{} is not one of {}", self.place(key), FACTS.join(", ")))
    }

    fn place(&self, key: &str) -> String {
        format!("`{key}` in problems/{}/Cargo.toml", self.id)
    }

    fn fact<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let fact = self.facts.get(key).cloned().map(Value::try_into);
        fact.transpose().with_context(|| self.place(key))
    }

    /// The statement's title.
    pub fn title(&self) -> Result<Option<String>> {
        self.fact("title")
    }

    /// The judge's key in the workspace's manifest.
    pub fn judge(&self) -> Result<Option<String>> {
        self.fact("judge")
    }

    /// The statement's address.
    pub fn url(&self) -> Result<Option<String>> {
        self.fact("url")
    }

    /// The judge's limit on time.
    pub fn time_limit_ms(&self) -> Result<Option<u64>> {
        self.fact("time-limit-ms")
    }

    /// The judge's limit on memory.
    pub fn memory_limit_kb(&self) -> Result<Option<u64>> {
        self.fact("memory-limit-kb")
    }

    /// The seeds for which the folder's generator makes the statement's largest inputs.
    pub fn largest_seeds(&self) -> Result<Vec<u64>> {
        Ok(self.fact("largest-seeds")?.unwrap_or_default())
    }

    /// How the input marks where its cases end.
    pub fn framing(&self) -> Result<Option<Framing>> {
        let framing = self.facts.get("input").and_then(|it| it.get("framing"));
        let framing = framing.cloned().map(Value::try_into).transpose();
        framing.with_context(|| self.place("input.framing"))
    }

    /// The form and bounds of the input, if the manifest gives more than the framing.
    pub fn shape(&self) -> Result<Option<Shape>> {
        let input: Table = self.fact("input")?.unwrap_or_default();
        if input.keys().all(|key| key == "framing") {
            return Ok(None);
        }
        let shape: Option<Shape> = self.fact("input")?;
        let validity = shape.iter().try_for_each(Shape::validate);
        validity.with_context(|| self.place("input"))?;
        Ok(shape)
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
