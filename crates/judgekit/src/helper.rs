//! Builds a folder's `checker.rs`, `generator.rs` or `interactor.rs`.
//!
//! Each gets a package of its own under the target folder. As targets of the problem's package
//! they would need entries in its manifest, and their names would clash with other problems'.

use crate::{cargo, run_tool, Folder, Program};
use anyhow::{Context, Result};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A program that a problem's folder may bring.
#[derive(Clone, Copy)]
pub enum Helper {
    /// Gets the paths of input, output and answer, and exits with 0 to accept the output.
    Checker,
    /// Gets a seed, and prints an input.
    Generator,
    /// Gets the path of an input, and plays against the solution.
    Interactor,
}

/// What a helper is built for.
#[derive(Clone, Copy)]
pub enum Load {
    /// A few small inputs, on which optimising would cost seconds and gain nothing.
    Samples,
    /// Many inputs, and large ones.
    Stress,
}

impl Helper {
    /// The time that a helper has for one run.
    pub const TIMEOUT: Duration = Duration::from_secs(20);

    fn name(self) -> &'static str {
        match self {
            Helper::Checker => "checker",
            Helper::Generator => "generator",
            Helper::Interactor => "interactor",
        }
    }
}

impl Folder {
    /// The source of the folder's `helper`, if it has one.
    pub fn helper_source(&self, helper: Helper) -> Option<PathBuf> {
        let source: PathBuf = self.path.join(helper.name()).with_extension("rs");
        source.exists().then_some(source)
    }

    /// The folder's `helper`, if it has one, built under `scratch`.
    pub fn helper(&self, helper: Helper, scratch: &Path, load: Load) -> Result<Option<Program>> {
        let Some(source) = self.helper_source(helper) else {
            return Ok(None);
        };
        let (id, role, scratch) = (&self.id, helper.name(), scratch.join("problem-helpers"));
        let name: String = format!("{id}-{role}");
        let manifest: String = manifest(&name, &source, &self.path.join("../../crates"));
        let built = build(&name, &manifest, &scratch, load);
        let binary: PathBuf = built.context(format!("cannot build the {role} of {id}"))?;
        Ok(Some(Program::new(binary, Helper::TIMEOUT)))
    }
}

fn manifest(name: &str, source: &Path, crates: &Path) -> String {
    let escaped = |path: &Path| path.to_string_lossy().replace('\\', r"\\");
    let [source, crates] = [source, crates].map(|it| escaped(it).replace('"', r#"\""#));
    format!(
        r#"workspace = {{}}
        package = {{ name = "{name}", edition = "2021" }}
        bin = [{{ name = "{name}", path = "{source}" }}]
        dependencies.casekit.path = "{crates}/casekit"
        dependencies.gamecore.path = "{crates}/gamecore"
        profile.samples = {{ inherits = "dev", debug = false, incremental = false }}
        profile.stress = {{ inherits = "samples", opt-level = 1 }}"#
    )
}

fn build(name: &str, manifest: &str, scratch: &Path, load: Load) -> Result<PathBuf> {
    let (package, target) = (scratch.join(name), scratch.join("target"));
    fs::create_dir_all(&package)?;
    // Replaced in one step, since another test may be building the same helper.
    let mut file = tempfile::NamedTempFile::new_in(&package)?;
    file.write_all(manifest.as_bytes())?;
    file.persist(package.join("Cargo.toml"))?;
    let profile: &str = match load {
        Load::Samples => "samples",
        Load::Stress => "stress",
    };
    let mut build = cargo();
    build.args(["build", "--quiet", "--offline", "--profile", profile]);
    run_tool(build.arg("--target-dir").arg(&target).current_dir(&package))?;
    let binary: PathBuf = target.join(profile).join(name);
    Ok(binary.with_extension(std::env::consts::EXE_EXTENSION))
}
