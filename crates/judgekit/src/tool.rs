//! Compilers and the like, which are trusted to end.

use anyhow::{ensure, Context, Result};
use std::process::{Command, Output};

/// What `command` printed. If it fails, the error has its stderr.
pub fn run_tool(command: &mut Command) -> Result<Output> {
    let output = command.output();
    let name = command.get_program().display();
    let output: Output = output.with_context(|| format!("cannot run {name}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let report: String = format!("{}\n{errors}", output.status);
    ensure!(output.status.success(), "{}", report.trim_end());
    Ok(output)
}

/// The cargo that started this process, if one did.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}
