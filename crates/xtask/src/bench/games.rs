//! gamecore and gamelab, beside what a contestant writes by hand.

use super::stopwatch::{contestant, Contestant, Measure, Stopwatch, NO_INPUT};
use super::table::Table;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use itertools::{iproduct, Itertools};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Subtract-a-square to 10^5, Wythoff to (200, 200), and Kayles on the subsets of 20 pins.
const GAMES: &str = "squares wythoff subsets";
/// A title, the games, and pairs of methods: gamecore's, and that written by hand.
const DUELS: [(&str, &str, &str); 5] = [
    (
        "a recursion on HashMap",
        GAMES,
        "solver:recursion grundy-solver:grundy-recursion",
    ),
    (
        "the same, on keys that differ in their top bits",
        "high-subsets",
        "solver:recursion grundy-solver:grundy-recursion",
    ),
    (
        "a recursion that stops at a winning move",
        GAMES,
        "solver:stopping-recursion",
    ),
    (
        "an array loop in C++",
        GAMES,
        "dense:dense grundy-dense:grundy-dense",
    ),
    (
        "an array loop with splits",
        "paper",
        "grundy-dense:grundy-dense",
    ),
];

/// A file of `bench/rules`, gamelab's command, and the arguments that its rival gets too.
const RULES: [(&str, &str, &str); 4] = [
    ("triangular", "table", "50000"),
    ("wythoff", "table", "250"),
    ("piles", "solve", "14,15,16,17,18"),
    ("sums", "solve", "1,2,3,4,5,6,7,8,9,10,11"),
];

/// A code, the last heap, and ogsolve's fastest method for it.
const OCTAL_GAMES: [(&str, u64, &str); 5] = [
    ("0.16", 509_621, "rc"),
    ("0.56", 653_569, "rc"),
    ("0.127", 93_166, "rc2"),
    ("0.376", 4_536_506, "rc"),
    ("0.6", 1_048_576, "rc2"),
];

fn example(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    workspace.build(&["--package", "gamecore", "--example", name])
}

pub fn solvers(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    let rust: PathBuf = example(workspace, "solvers")?;
    let cpp: PathBuf = watch.build(
        "arrays.cpp",
        include_str!("../../bench/solvers/arrays.cpp"),
        "",
    )?;
    for (title, games, methods) in DUELS {
        let mut table = Table::default();
        let methods = methods.split(' ').filter_map(|pair| pair.split_once(':'));
        for ((ours, theirs), game) in iproduct!(methods, games.split(' ')) {
            let rival: &Path = if theirs.ends_with("dense") {
                &cpp
            } else {
                &rust
            };
            let field: [Contestant; 2] = [
                contestant("gamecore", &rust, &format!("{game} {ours}")),
                contestant("by hand", rival, &format!("{game} {theirs}")),
            ];
            let race: Vec<Measure> = watch.race(&field, Path::new(NO_INPUT))?;
            table
                .row(&format!("{ours} on {game}"), race)
                .ratio("by hand", "gamecore");
        }
        table.print(&format!("The generic solvers, beside {title}"))?;
    }
    Ok(())
}

pub fn rules(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    let gamelab: PathBuf = workspace.build(&["--package", "gamelab"])?;
    let cpp: PathBuf = watch.build(
        "rivals.cpp",
        include_str!("../../bench/rules/rivals.cpp"),
        "",
    )?;
    let mut table = Table::default();
    for (game, command, size) in RULES {
        let script: PathBuf = workspace
            .root()
            .join(format!("crates/xtask/bench/rules/{game}.rhai"));
        let format: &str = if command == "table" {
            "--csv --to"
        } else {
            "--json"
        };
        let field: [Contestant; 2] = [
            contestant(
                "gamelab",
                &gamelab,
                &format!("{command} rules:- {format} {size}"),
            ),
            contestant("C++", &cpp, &format!("{game} {size}")),
        ];
        // The rival prints the whole table, or the one field of the answer that holds the value.
        let (ours, theirs) = (
            watch.once(&field[0], &script)?.1,
            watch.once(&field[1], &script)?.1,
        );
        let agrees: bool = ours == theirs || ours.split(['{', ',', '}']).contains(&theirs.trim());
        ensure!(agrees, "on {game}, gamelab and C++ print different answers");
        let race: Vec<Measure> = watch.time(&field, &script, watch.runs)?;
        table
            .row(&format!("{command} {game} {size}"), race)
            .peaks()
            .ratio("gamelab", "C++");
    }
    table.print("Rules files, beside an array loop for table and a recursion on std::map for solve")
}

pub fn guess(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    /// A longer formula is cut short, to keep the table readable.
    const WIDEST: usize = 70;
    let gamelab: PathBuf = workspace.build(&["--package", "gamelab"])?;
    let mut files: Vec<PathBuf> = Vec::new();
    for folder in [
        "examples/rules",
        "examples/rules/lists",
        "examples/rules/more",
    ] {
        let entries = fs::read_dir(workspace.root().join(folder))?.flatten();
        files.extend(
            entries
                .map(|it| it.path())
                .filter(|it| it.is_file())
                .sorted(),
        );
    }
    let mut table = Table::default();
    for (file, flag) in iproduct!(&files, ["", "--misere"]) {
        // A file that is also meant for misère play says so in its opening comment.
        if fs::read_to_string(file)?.contains(flag) {
            let command = contestant("guess", &gamelab, &format!("guess rules:- --json {flag}"));
            let (measure, output) = watch.once(&command, file)?;
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            table.row(&format!("{name} {flag}"), vec![measure]).peaks();
            let found: Value = serde_json::from_str(&output)?;
            for field in ["checked", "losing", "grundy"] {
                table.text(field, format_args!("{:.WIDEST$}", found[field].to_string()));
            }
        }
    }
    table.print("Formulas from rules: one run each, tabulation included")
}

pub fn octal(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    let (program, no_input) = (example(workspace, "octal")?, Path::new(NO_INPUT));
    let has_peer: bool = Command::new("ogsolve").arg("--version").output().is_ok();
    if !has_peer {
        eprintln!("note: to compare, run `cargo install ogsolve --version 0.0.7 --locked`");
    }
    let mut table = Table::default();
    for (code, heap, method) in OCTAL_GAMES {
        let mut field = vec![contestant("gamecore", &program, &format!("{code} {heap}"))];
        if has_peer {
            field.push(contestant(
                "ogsolve",
                "ogsolve",
                &format!("{code} -n {heap} -m {method}"),
            ));
            let value: String = watch.once(&field[0], no_input)?.1;
            let claim: String = format!("nimber of {heap}: {} ", value.trim());
            let agrees: bool = watch.once(&field[1], no_input)?.1.contains(&claim);
            ensure!(agrees, "ogsolve does not agree that {code} has {claim}");
        }
        table.row(
            &format!("{code} to {heap}"),
            watch.time(&field, no_input, watch.runs)?,
        );
        table.peaks().ratio("ogsolve", "gamecore");
    }
    table.print("Octal games")
}

pub fn graph(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    let program: PathBuf = example(workspace, "graph")?;
    let field = ["acyclic", "cyclic"].map(|kind| contestant(kind, &program, kind));
    let mut table = Table::default();
    let race: Vec<Measure> = watch.time(&field, Path::new(NO_INPUT), watch.runs)?;
    table.row("10^6 nodes, 5*10^6 edges", race).peaks();
    table.print("Random graphs: building, outcomes and Grundy values")
}
