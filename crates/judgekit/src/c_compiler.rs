//! The C compiler of this machine.

use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A compiler and its flags.
pub struct CCompiler(Vec<String>);

impl CCompiler {
    /// The command in `JUDGE_CC`, or else `cc`, `gcc` or `clang`.
    pub fn find() -> Option<CCompiler> {
        let exists = |name: &&str| Command::new(name).arg("--version").output().is_ok();
        let found = || ["cc", "gcc", "clang"].into_iter().find(exists);
        let named = std::env::var("JUDGE_CC").ok();
        let named = named.filter(|command| !command.trim().is_empty());
        named.as_deref().or_else(found).map(CCompiler::named)
    }

    /// The same, where nothing can be done without one.
    pub fn require() -> Result<CCompiler> {
        CCompiler::find().context("no C compiler: install cc, gcc or clang, or set JUDGE_CC")
    }

    /// A command such as `gcc -m32`.
    pub fn named(command: &str) -> CCompiler {
        CCompiler(command.split_whitespace().map(String::from).collect())
    }

    /// Builds `source` into `folder`, and returns the executable.
    pub fn compile(&self, flags: &[&str], source: &Path, folder: &Path) -> Result<PathBuf> {
        let (name, own_flags) = self.0.split_first().context("no C compiler is named")?;
        let binary: PathBuf = folder
            .join(source.file_name().context("a C file needs a name")?)
            .with_extension(std::env::consts::EXE_EXTENSION);
        let output = Command::new(name)
            .args(flags)
            .args(own_flags)
            .args([source, Path::new("-o"), &binary, Path::new("-lm")])
            .output()
            .with_context(|| format!("cannot run {name}"))?;
        ensure!(
            output.status.success(),
            "{} does not compile with `{}`:\n{}",
            source.display(),
            self.0.join(" "),
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
        Ok(binary)
    }
}
