//! Asks the local compiler what the judge's would say. Better an error here than there.

use crate::judges::Judge;
use anyhow::{bail, ensure, Context, Result};
use std::process::{Command, Output};

/// The workspace's own edition.
const EDITION: &str = "2021";

/// Type-checks `text` with `compiler`. Warnings are off, but lints that stop a build stay on.
fn run(compiler: &mut Command, text: &str, edition: &str, version: &str) -> Result<Output> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("bundle.rs"), text)?;
    std::fs::write(
        folder.path().join("clippy.toml"),
        format!("msrv = {version:?}"),
    )?;
    compiler.args(["--emit=metadata", "-Awarnings", "--edition", edition]);
    compiler.arg("bundle.rs").current_dir(&folder);
    Ok(compiler.env("CLIPPY_CONF_DIR", folder.path()).output()?)
}

/// The compiler's errors, if it has any.
fn errors(text: &str, edition: &str) -> Result<Option<String>> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output: Output = run(&mut rustc, text, edition, "").context("cannot run rustc")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    Ok((!output.status.success()).then(|| errors.trim_end().to_owned()))
}

pub fn compiles(text: &str) -> Result<bool> {
    Ok(errors(text, EDITION)?.is_none())
}

/// Refuses `text` unless it compiles in the judge's edition, with nothing newer than its Rust.
pub fn check(text: &str, judge: Option<&Judge>) -> Result<()> {
    let name = judge.map_or("the judge", |judge| &judge.name);
    let stated: Option<&str> = judge.and_then(|judge| judge.edition.as_deref());
    let mut edition: &str = stated.unwrap_or(EDITION);
    let mut found = errors(text, edition)?;
    if found.is_some() && errors("fn main() {}", edition)?.is_some() {
        eprintln!("note: not checked in {name}'s edition {edition}, which this rustc lacks");
        (edition, found) = (EDITION, errors(text, EDITION)?);
    }
    if let Some(errors) = found {
        bail!("it does not compile as one file, in {name}'s edition {edition}:\n{errors}");
    }
    match judge.map(|judge| (&judge.rust_version, judge.takes_rust)) {
        Some((Some(version), _)) => check_version(text, edition, version, name)?,
        Some((None, false)) => {}
        _ => eprintln!(
            "note: not checked against {name}'s version of Rust, which Cargo.toml does not give"
        ),
    }
    Ok(())
}

fn check_version(text: &str, edition: &str, version: &str, judge: &str) -> Result<()> {
    let minor: Option<u32> = version.split('.').nth(1).and_then(|it| it.parse().ok());
    let minor = minor
        .with_context(|| format!("{judge}'s rust-version {version:?} is not like \"1.75\""))?;
    let syntax = super::new_syntax::find(&syn::parse_file(text)?);
    if let Some((since, what, line)) = syntax.into_iter().find(|found| found.0 > minor) {
        let shown = text.lines().nth(line - 1).unwrap_or_default().trim();
        bail!("{judge} has Rust {version}, and {what} needs 1.{since}: {shown}");
    }
    let mut clippy = Command::new("clippy-driver");
    clippy.arg("--cap-lints=allow");
    clippy.arg("--force-warn=clippy::incompatible_msrv");
    let output = run(&mut clippy, text, edition, version);
    let Some(output) = output.ok().filter(|output| output.status.success()) else {
        eprintln!("note: not checked for library calls newer than {judge}'s Rust {version}; that needs `rustup component add clippy`");
        return Ok(());
    };
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !report.contains("MSRV"),
        "{judge} has Rust {version}, which lacks something that it uses:\n{}",
        report.trim_end()
    );
    Ok(())
}
