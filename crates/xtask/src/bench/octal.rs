//! Grundy values of octal games, beside ogsolve.

use super::stopwatch::{Contestant, Stopwatch};
use super::{geometric_mean, table};
use crate::terminal::say;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use std::path::Path;
use std::process::Command;

/// A code, the last heap, and ogsolve's fastest method for it.
const GAMES: [(&str, &str, &str); 5] = [
    ("0.16", "509621", "rc"),
    ("0.56", "653569", "rc"),
    ("0.127", "93166", "rc2"),
    ("0.376", "4536506", "rc"),
    ("0.6", "1048576", "rc2"),
];

pub fn run(workspace: &Workspace, stopwatch: &Stopwatch) -> Result<()> {
    let program = workspace.build(&["--package", "gamecore", "--example", "octal"])?;
    let has_peer = Command::new("ogsolve").arg("--version").output().is_ok();
    if !has_peer {
        eprintln!(
            "note: nothing to compare with until `cargo install ogsolve --version 0.0.7 --locked`"
        );
    }
    let no_input = Path::new("/dev/null");
    let (mut rows, mut leads) = (Vec::new(), Vec::new());
    for (done, (code, heap, method)) in GAMES.into_iter().enumerate() {
        eprintln!("[{}/{}] octal game {code}", done + 1, GAMES.len());
        let ours: Contestant = vec![program.clone().into(), code.into(), heap.into()];
        let peer: Contestant = ["ogsolve", code, "-n", heap, "-m", method]
            .map(Into::into)
            .to_vec();
        let mut entries = vec![(&ours, no_input)];
        if has_peer {
            let printed = |it| {
                stopwatch
                    .capture(it, no_input)
                    .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            };
            let claim = format!("nimber of {heap}: {} ", printed(&ours)?.trim());
            ensure!(
                printed(&peer)?.contains(&claim),
                "ogsolve does not agree that {code} has {claim}"
            );
            entries.push((&peer, no_input));
        }
        let measures = stopwatch.race(&entries, stopwatch.runs)?;
        let mut row = vec![code.to_owned(), heap.to_owned()];
        row.extend(
            measures
                .iter()
                .flat_map(|it| [format!("{:.1}", it.ms), format!("{:.1}", it.peak_mb)]),
        );
        if let [ours, peer] = measures[..] {
            leads.push(peer.ms / ours.ms);
            row.push(format!("{:.2}", peer.ms / ours.ms));
        }
        rows.push(row);
    }
    let heading = [
        "code",
        "last heap",
        "gamecore ms",
        "MB",
        "ogsolve ms",
        "MB",
        "ogsolve/gamecore",
    ];
    say(table(
        "Octal games: median time and peak memory",
        &heading[..rows[0].len()],
        &rows,
    ))?;
    if has_peer {
        say(format_args!(
            "Lead over ogsolve, by geometric mean: {:.2}x",
            geometric_mean(&leads)
        ))?;
    }
    Ok(())
}
