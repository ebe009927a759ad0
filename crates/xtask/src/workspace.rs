//! The problems and judges, as the manifests describe them.

use crate::shape::Shape;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Message, Metadata, MetadataCommand, Package};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Workspace {
    metadata: Metadata,
    pub judges: BTreeMap<String, Judge>,
}

/// An entry of `[workspace.metadata.judges]`.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    pub name: String,
    pub takes_rust: bool,
    /// Of its Rust compiler, such as "1.75" and "2021".
    pub rust_version: Option<String>,
    pub edition: Option<String>,
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
}

/// A problem's `[package.metadata.problem]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Facts {
    pub title: String,
    pub judge: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_kb: Option<u64>,
    pub input: Shape,
}

pub struct Problem<'a> {
    pub id: &'a str,
    pub folder: PathBuf,
    pub package: &'a Package,
    pub facts: Facts,
    pub judge: Option<&'a Judge>,
}

impl Problem<'_> {
    /// The solution in C, if there is one.
    pub fn twin(&self) -> Option<PathBuf> {
        Some(self.folder.join(format!("{}.c", self.id))).filter(|path| path.exists())
    }

    /// Where the short file is kept, if it is.
    pub fn short_file(&self) -> PathBuf {
        self.folder.join(format!("{}.rs", self.id))
    }

    /// The samples' `.in` files, the statement's first.
    pub fn samples(&self) -> Vec<PathBuf> {
        let entries = self.folder.join("samples").read_dir().into_iter().flatten();
        entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|path| path.extension().is_some_and(|end| end == "in"))
            .sorted_by_key(|path| (!path.ends_with("statement.in"), path.clone()))
            .collect()
    }
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn load() -> Result<Workspace> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let judges = serde_json::from_value(metadata.workspace_metadata["judges"].clone())
            .context("[workspace.metadata.judges] in Cargo.toml")?;
        Ok(Workspace { metadata, judges })
    }

    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    pub fn packages(&self) -> &[Package] {
        &self.metadata.packages
    }

    fn problem_packages(&self) -> impl Iterator<Item = &Package> {
        let folder = self.root().join("problems");
        let packages = self.packages().iter();
        packages
            .filter(move |package| package.manifest_path.starts_with(&folder))
            .sorted_by_key(|package| package.name.as_str())
    }

    pub fn problems(&self) -> Result<Vec<Problem<'_>>> {
        self.problem_packages()
            .map(|package| self.problem(&package.name))
            .collect()
    }

    pub fn problem(&self, id: &str) -> Result<Problem<'_>> {
        let Some(package) = self
            .problem_packages()
            .find(|package| package.name.as_str() == id)
        else {
            let known = self
                .problem_packages()
                .map(|package| &package.name)
                .join(", ");
            bail!("there is no problem {id:?}; the problems are {known}");
        };
        self.describe(package)
            .with_context(|| format!("[package.metadata.problem] in {}", package.manifest_path))
    }

    fn describe<'a>(&'a self, package: &'a Package) -> Result<Problem<'a>> {
        let facts: Facts = serde_json::from_value(package.metadata["problem"].clone())?;
        facts.input.validate()?;
        let judge = facts.judge.as_ref().map(|name| {
            let known = self.judges.keys().join(", ");
            self.judges
                .get(name)
                .with_context(|| format!("judge {name:?} is not one of {known}"))
        });
        Ok(Problem {
            id: &package.name,
            folder: package.manifest_path.as_std_path().with_file_name(""),
            package,
            judge: judge.transpose()?,
            facts,
        })
    }

    /// Builds one executable in release mode, and returns its path.
    pub fn build(&self, selection: &[&str]) -> Result<PathBuf> {
        let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .args([
                "build",
                "--quiet",
                "--release",
                "--message-format=json-render-diagnostics",
            ])
            .args(selection)
            .current_dir(self.root())
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            "cargo build {} failed",
            selection.join(" ")
        );
        Message::parse_stream(&output.stdout[..])
            .find_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
                _ => None,
            })
            .map(PathBuf::from)
            .context("cargo built no executable")
    }
}
