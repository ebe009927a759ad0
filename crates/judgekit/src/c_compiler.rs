//! The C compiler of this machine.

use crate::run_tool;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A compiler and its flags.
pub struct CCompiler(Vec<String>);

impl CCompiler {
    /// The command in `JUDGE_CC`, or else `cc`, `gcc` or `clang`.
    pub fn require() -> Result<CCompiler> {
        let exists = |name: &&str| Command::new(name).arg("--version").output().is_ok();
        let found = || ["cc", "gcc", "clang"].into_iter().find(exists);
        let named = std::env::var("JUDGE_CC").ok();
        let named = named.filter(|command| !command.trim().is_empty());
        let compiler = named.as_deref().or_else(found).map(CCompiler::named);
        compiler.context("no C compiler: install cc, gcc or clang, or set JUDGE_CC")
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
        let mut command = Command::new(name);
        command.args(flags).args(own_flags);
        command.args([source, Path::new("-o"), &binary, Path::new("-lm")]);
        let (file, compiler) = (source.display(), self.0.join(" "));
        run_tool(&mut command).context(format!("{file} does not compile with `{compiler}`"))?;
        Ok(binary)
    }
}
