//! gamecore and gamelab, beside what a contestant writes by hand.

use super::stopwatch::{asset, Stopwatch};
use super::table::Table;
use anyhow::{ensure, Result};
use itertools::{iproduct, Itertools};
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Subtract-a-square to 10^5, Wythoff to (200, 200), and Kayles on the subsets of 20 pins.
const GAMES: &str = "squares wythoff subsets";
/// Pairs of methods: gamecore's, and that written by hand.
const RECURSIONS: &str = "solver:recursion grundy-solver:grundy-recursion";
const LOOPS: &str = "dense:dense grundy-dense:grundy-dense";
const STOPPING: &str = "solver:stopping-recursion";
const SPLITS: &str = "grundy-dense:grundy-dense";
/// A title, the games, and the methods.
const DUELS: [(&str, &str, &str); 5] = [
    ("a recursion on HashMap", GAMES, RECURSIONS),
    (
        "the same, on keys that differ in their top bits",
        "high-subsets",
        RECURSIONS,
    ),
    ("a recursion that stops at a winning move", GAMES, STOPPING),
    ("an array loop in C++", GAMES, LOOPS),
    ("an array loop with splits", "paper", SPLITS),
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

fn example(name: &str) -> [&str; 4] {
    ["--package", "gamecore", "--example", name]
}

pub fn solvers(watch: &Stopwatch) -> Result<()> {
    watch.build("gamecore", &example("solvers"))?;
    for (title, games, methods) in DUELS {
        if methods.contains("dense") {
            watch.compile("by hand", &asset("solvers/arrays.cpp"), "")?;
        } else {
            watch.build("by hand", &example("solvers"))?;
        }
        let mut table = Table::default();
        let methods = methods.split(' ').filter_map(|pair| pair.split_once(':'));
        for ((method, rival), game) in iproduct!(methods, games.split(' ')) {
            let [ours, theirs] = [method, rival].map(|it| format!("{game} {it}"));
            let race = watch.race(&[("gamecore", &ours), ("by hand", &theirs)])?;
            table.row(&format!("{method} on {game}"), race);
            table.ratio("by hand", "gamecore");
        }
        table.print(&format!("The generic solvers, beside {title}"))?;
    }
    Ok(())
}

pub fn rules(watch: &Stopwatch) -> Result<()> {
    watch.build("gamelab", &["--package", "gamelab"])?;
    watch.compile("C++", &asset("rules/rivals.cpp"), "")?;
    let mut table = Table::default();
    for (game, command, size) in RULES {
        watch.set_input(&fs::read_to_string(asset(&format!("rules/{game}.rhai")))?)?;
        let ours: String = match command {
            "table" => format!("table rules:- --csv --to {size}"),
            _ => format!("solve rules:- --json {size}"),
        };
        let theirs: String = format!("{game} {size}");
        let field = [("gamelab", &*ours), ("C++", &*theirs)];
        // The rival prints the whole table, or the one field of the answer that holds the value.
        let (ours, theirs) = (watch.once(field[0])?.1, watch.once(field[1])?.1);
        let agrees: bool = ours == theirs || ours.split(['{', ',', '}']).contains(&theirs.trim());
        ensure!(agrees, "on {game}, gamelab and C++ print different answers");
        let race = watch.time(&field, watch.runs)?;
        table.row(&format!("{command} {game} {size}"), race);
        table.peaks().ratio("gamelab", "C++");
    }
    table.print("Rules files, beside an array loop for table and a recursion on std::map for solve")
}

pub fn guess(watch: &Stopwatch) -> Result<()> {
    /// A longer formula is cut short, to keep the table readable.
    const WIDEST: usize = 70;
    watch.build("guess", &["--package", "gamelab"])?;
    let mut files: Vec<PathBuf> = Vec::new();
    for folder in ["", "lists", "more"] {
        let folder: PathBuf = watch.workspace.root().join("examples/rules").join(folder);
        let paths = fs::read_dir(folder)?.flatten().map(|it| it.path());
        files.extend(paths.filter(|it| it.is_file()).sorted());
    }
    let mut table = Table::default();
    for (file, flag) in iproduct!(&files, ["", "--misere"]) {
        let script: String = fs::read_to_string(file)?;
        // A file that is also meant for misère play says so in its opening comment.
        if script.contains(flag) {
            watch.set_input(&script)?;
            let (measure, output) =
                watch.once(("guess", &format!("guess rules:- --json {flag}")))?;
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

pub fn octal(watch: &Stopwatch) -> Result<()> {
    watch.build("gamecore", &example("octal"))?;
    let has_peer: bool = Command::new("ogsolve").arg("--version").output().is_ok();
    if !has_peer {
        eprintln!("note: to compare, run `cargo install ogsolve --version 0.0.7 --locked`");
    }
    let mut table = Table::default();
    for (code, heap, method) in OCTAL_GAMES {
        let (ours, theirs) = (
            format!("{code} {heap}"),
            format!("{code} -n {heap} -m {method}"),
        );
        let mut field = vec![("gamecore", &*ours)];
        if has_peer {
            field.push(("ogsolve", &theirs));
            let claim: String = format!("nimber of {heap}: {} ", watch.once(field[0])?.1.trim());
            let agrees: bool = watch.once(field[1])?.1.contains(&claim);
            ensure!(agrees, "ogsolve does not agree that {code} has {claim}");
        }
        let race = watch.time(&field, watch.runs)?;
        table.row(&format!("{code} to {heap}"), race);
        table.peaks().ratio("ogsolve", "gamecore");
    }
    table.print("Octal games")
}

pub fn graph(watch: &Stopwatch) -> Result<()> {
    let field = ["acyclic", "cyclic"].map(|kind| (kind, kind));
    for (name, _) in field {
        watch.build(name, &example("graph"))?;
    }
    let (mut table, race) = (Table::default(), watch.time(&field, watch.runs)?);
    table.row("10^6 nodes, 5*10^6 edges", race).peaks();
    table.print("Random graphs: building, outcomes and Grundy values")
}
