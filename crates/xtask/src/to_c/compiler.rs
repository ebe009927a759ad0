//! Compiles one Rust text to WebAssembly.

use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";

/// A solution's own lints are not for the code around it. These two find what is too large for a
/// `usize` of 32 bits.
const LINTS: [&str; 3] = [
    "--cap-lints=allow",
    "--force-warn=overflowing_literals",
    "--force-warn=arithmetic_overflow",
];

/// `WASM_RUSTC` is for a second installation that has the target, where cargo's own has not.
fn rustc() -> Command {
    let named = ["WASM_RUSTC", "RUSTC"]
        .into_iter()
        .find_map(std::env::var_os);
    let mut command = Command::new(named.unwrap_or("rustc".into()));
    command.args(["--target", TARGET]);
    command
}

/// An error that says how to add the target, if it is missing.
pub fn check_target() -> Result<()> {
    let answer = rustc().arg("--print=target-libdir").output();
    let folder: Vec<u8> = answer.context("cannot run rustc")?.stdout;
    ensure!(
        Path::new(String::from_utf8_lossy(&folder).trim_end()).is_dir(),
        "generated C needs Rust's WebAssembly target: run `rustup target add {TARGET}`"
    );
    Ok(())
}

/// The module, with its relocations, and with the stack at the start of its memory.
pub fn compile(rust: &str, edition: &str, opt_level: &str, stack_bytes: u64) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("solution.rs"), rust)?;
    let output = rustc()
        .args(["--edition", edition, "--crate-type=cdylib"])
        .args(LINTS)
        .args([
            "-Clto",
            "-Ccodegen-units=1",
            "-Cpanic=abort",
            "-Coverflow-checks",
            "-Cstrip=debuginfo",
        ])
        .arg(format!("-Copt-level={opt_level}"))
        .arg(format!(
            "-Clink-args=--emit-relocs -zstack-size={stack_bytes}"
        ))
        .arg("solution.rs")
        .current_dir(&folder)
        .output()?;
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() && !report.contains("--force-warn"),
        "it does not compile for {TARGET}, where usize has 32 bits:\n{}",
        report.trim_end()
    );
    Ok(fs::read(folder.path().join("solution.wasm"))?)
}
