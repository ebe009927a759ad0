//! `cargo xtask bundle`: a problem as one self-contained file.
//!
//! `sources` turns each crate into one text, by `flatten` and `reroot`. `index` and `reach` find
//! the library items that the solution needs, and `prune` cuts out the others. `compact` lays a
//! plain bundle out, and `short` a short file. `portable` and `compiler` refuse what a judge would.

mod compact;
mod compiler;
mod edits;
mod flatten;
mod hoist;
mod index;
mod mentions;
mod new_syntax;
mod portable;
mod prune;
mod reach;
mod reroot;
mod short;
mod sources;

use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, ensure, Context, Result};
use edits::Edits;
use itertools::Itertools;
use prune::Pruner;
use sources::{Sources, STAND_IN};
use std::fs;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask bundle cses1730 --short > main.rs
  cargo xtask bundle poj1067 --c > main.c
  cargo xtask bundle --all --out bundles
  cargo xtask bundle --refresh")]
pub struct Options {
    /// The problem
    #[arg(required_unless_present_any = ["all", "refresh"], conflicts_with = "all")]
    id: Option<String>,
    /// Make a short file to read and keep, in place of the fastest one
    #[arg(long)]
    short: bool,
    /// Make a C file of the Rust, for a judge that takes no Rust
    #[arg(long, conflicts_with_all = ["short", "refresh"])]
    c: bool,
    /// Bundle every problem
    #[arg(long, requires = "out")]
    all: bool,
    /// Write DIR/<id>.rs, or DIR/<id>.c, instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write the short file problems/<id>/<id>.rs; without an id, rewrite all that exist
    #[arg(long, conflicts_with_all = ["all", "out"])]
    refresh: bool,
}

/// The kinds of Rust file.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// With judgeio itself, in few bytes.
    Plain,
    /// With the stand-in for judgeio, and the comments.
    Short,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    if let Some(id) = &options.id {
        return deliver(workspace, &workspace.problem(id)?, options);
    }
    let mut failed: Vec<&str> = Vec::new();
    for problem in workspace.problems()? {
        if options.refresh && !problem.folder.short_file().exists() {
            continue;
        }
        if let Err(error) = deliver(workspace, &problem, options) {
            eprintln!("error: {error:#}");
            failed.push(problem.id);
        }
    }
    ensure!(
        failed.is_empty(),
        "no file was written for {}",
        failed.join(", ")
    );
    Ok(())
}

fn deliver(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<()> {
    let id = problem.id;
    let style = if options.short || options.refresh {
        Style::Short
    } else {
        Style::Plain
    };
    let (text, extension) = if options.c {
        (crate::to_c::generate(workspace, problem)?, "c")
    } else {
        (bundle(workspace, problem, style)?, "rs")
    };
    let write = |path: PathBuf| {
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, &text))
            .with_context(|| format!("cannot write {}", path.display()))
    };
    match &options.out {
        None if options.refresh => return write(problem.folder.short_file()),
        None => std::io::stdout().write_all(text.as_bytes())?,
        Some(folder) => write(folder.join(format!("{id}.{extension}")))?,
    }
    if let Some(judge) = problem.judge()?.filter(|it| !it.takes_rust && !options.c) {
        let file = match problem.folder.c_file() {
            Some(_) => format!("problems/{id}/{id}.c"),
            None => format!("the output of `cargo xtask bundle {id} --c`"),
        };
        eprintln!("note: {} takes no Rust: submit {file}", judge.name);
    }
    Ok(())
}

/// The text to paste, checked for the problem's judge.
pub fn bundle(workspace: &Workspace, problem: &Problem, style: Style) -> Result<String> {
    let checked = || -> Result<String> {
        let judge = problem.judge()?;
        let text = assemble(workspace, problem, style)?;
        check_size(problem, &text).map_err(|error| match style {
            Style::Plain => anyhow!("{error}; --short makes a smaller one"),
            Style::Short => error,
        })?;
        compiler::check(&text, judge)?;
        Ok(text)
    };
    checked().with_context(|| format!("cannot bundle {}", problem.id))
}

/// Refuses a file that is past the source limit of the problem's judge.
pub fn check_size(problem: &Problem, text: &str) -> Result<()> {
    let Some(judge) = problem.judge()? else {
        return Ok(());
    };
    let (size, limit) = (text.len(), judge.source_limit.unwrap_or(usize::MAX));
    ensure!(
        size <= limit,
        "the file has {size} bytes, past {}'s source limit of {limit}",
        judge.name
    );
    Ok(())
}

fn assemble(workspace: &Workspace, problem: &Problem, style: Style) -> Result<String> {
    let is_short = style == Style::Short;
    let sources = Sources::read(workspace, problem, is_short.then_some(&STAND_IN))?;
    let pruner = Pruner::new(&sources)?;
    portable::check_stands_alone(&sources.solution, &pruner.reached())?;
    let command = format!(
        "cargo xtask bundle {}{}",
        problem.id,
        if is_short { " --short" } else { "" }
    );
    let top = format!(
        "{}\n{}\n\n// The library code that the solution uses.\n\n",
        header(problem, &command)?,
        sources.solution.trim()
    );
    match style {
        Style::Short => short::lay_out(&top, &pruner),
        Style::Plain => {
            let libraries: String = pruner.needed(style)?;
            portable::to_ascii(&(top + &compact::compact(&libraries)?))
        }
    }
}

/// The solution and the library code that it reaches, over the stand-in with other `streams`.
pub fn with_streams(
    workspace: &Workspace,
    problem: &Problem,
    streams: &'static str,
) -> Result<(String, String)> {
    let stand_in = [&STAND_IN[..], &[("streams.rs", streams)]].concat();
    let sources = Sources::read(workspace, problem, Some(&stand_in))?;
    let libraries = Pruner::new(&sources)?.reached();
    portable::check_stands_alone(&sources.solution, &libraries)?;
    Ok((sources.solution, libraries))
}

pub fn header(problem: &Problem, command: &str) -> Result<String> {
    let (id, folder) = (problem.id, &problem.folder);
    let time = folder.time_limit_ms()?.map(|ms| format!("{ms} ms"));
    let memory = folder.memory_limit_kb()?.map(|kb| format!("{kb} KB"));
    let lines = [
        [id.to_owned()]
            .into_iter()
            .chain(folder.title()?)
            .join(": "),
        folder.url()?.iter().chain(&time).chain(&memory).join(", "),
        format!("Made by `{command}`."),
    ];
    // Split again, so that a line break in a title cannot end the comment.
    let lines = lines
        .iter()
        .flat_map(|line| line.split(['\n', '\r']))
        .filter(|line| !line.is_empty());
    Ok(lines.map(|line| format!("// {line}\n")).collect())
}
