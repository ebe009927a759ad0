//! `gamelab guess` on every example game: what it finds, and how long that takes.

use super::stopwatch::{Contestant, Stopwatch};
use super::table;
use crate::terminal::say;
use crate::workspace::Workspace;
use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;

const FOLDERS: [&str; 2] = ["examples/rules", "examples/rules/more"];

/// A longer formula is cut short, to keep the table readable.
const WIDEST: usize = 70;

pub fn run(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<()> {
    let gamelab: PathBuf = workspace.build(&["--package", "gamelab"])?;
    let mut files: Vec<PathBuf> = Vec::new();
    for folder in FOLDERS {
        let paths: Vec<PathBuf> = fs::read_dir(workspace.root().join(folder))?
            .map_ok(|entry| entry.path())
            .try_collect()?;
        let is_rules = |path: &PathBuf| path.extension().is_some_and(|end| end == "rhai");
        files.extend(paths.into_iter().filter(is_rules).sorted());
    }
    let mut games: Vec<(PathBuf, bool)> = Vec::new();
    for file in files {
        games.push((file.clone(), false));
        // A file that is also meant for misère play says so in its opening comment.
        if fs::read_to_string(&file)?.contains("--misere") {
            games.push((file, true));
        }
    }
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (done, (file, is_misere)) in games.iter().enumerate() {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name: String = format!("{stem}{}", if *is_misere { " --misere" } else { "" });
        eprintln!("[{}/{}] guess {name}", done + 1, games.len());
        // One run gives both the figures and, through a shell, the output. The rules are its input.
        let output: PathBuf = stopwatch.path("guess.json");
        let mut command: Contestant = ["/bin/sh", "-c", r#"exec "$@" > "$0""#]
            .map(Into::into)
            .into();
        command.extend([output.clone().into(), gamelab.clone().into()]);
        command.extend(["guess", "rules:-", "--json"].map(Into::into));
        command.extend(is_misere.then(|| "--misere".into()));
        let measure = stopwatch.race(&[(&command, file)], 1)?[0];
        let found: Value = serde_json::from_slice(&fs::read(output)?)?;
        rows.push(vec![
            name,
            cell(&found["losing"]),
            cell(&found["grundy"]),
            found["checked"].to_string(),
            format!("{:.1}", measure.ms / 1000.0),
            format!("{:.0}", measure.peak_mb),
        ]);
    }
    Ok(say(table(
        "Formulas from rules: time and peak memory of one run, tabulation included",
        &[
            "game",
            "losing when",
            "Grundy value",
            "positions",
            "s",
            "MB",
        ],
        &rows,
    ))?)
}

fn cell(formula: &Value) -> String {
    let text: &str = formula.as_str().unwrap_or("none");
    let start: String = text.chars().take(WIDEST).collect();
    let dots: &str = if start.len() < text.len() { "..." } else { "" };
    start.replace('|', "\\|") + dots
}
