//! `cargo xtask new`: the folder for a new problem.

mod id;
mod template;

use crate::judges::Judge;
use crate::terminal::say;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::fs;
use template::Kind;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask new hdu1847 --framing until-end
  cargo xtask new P1288 --framing single
  cargo xtask new 1848 --judge hdu --framing until-zeros
  cargo xtask new 1147C --framing interactive")]
pub struct Options {
    /// The problem as its judge names it, such as hdu1847, P1288, 1451D or abc297_g
    id: String,
    /// How the input marks where its cases end, or that a judge plays against the solution
    #[arg(long, value_parser = template::kinds(), default_value = "counted")]
    framing: Kind,
    /// The judge, where the id does not tell: a key of [workspace.metadata.judges]
    #[arg(long)]
    judge: Option<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let as_key = |name: &String| name.to_lowercase().replace(' ', "-");
    let named: Option<String> = options.judge.as_ref().map(as_key);
    if let Some(key) = &named {
        workspace.judges.get(key)?;
    }
    let (id, key) = id::choose(workspace, &options.id, named.as_deref())?;
    let judge: Option<&Judge> = key.map(|key| workspace.judges.get(key)).transpose()?;
    let submit: String = match judge {
        Some(judge) if !judge.takes_rust => format!("cargo xtask bundle {id} --c"),
        _ => format!("cargo xtask bundle {id} --short"),
    };
    let folder = workspace.root().join("problems").join(&id);
    // Git leaves empty folders behind when it switches to a branch without the problem.
    if fs::read_dir(&folder).is_ok_and(|entries| entries.count() == 1) {
        let _ = fs::remove_dir(folder.join("samples")).and_then(|()| fs::remove_dir(&folder));
    }
    // Creating the folder is also the test that it is new.
    fs::create_dir(&folder)
        .with_context(|| format!("the id {id} is taken: cannot create problems/{id}"))?;
    let write = || -> std::io::Result<()> {
        fs::create_dir(folder.join("src"))?;
        fs::create_dir(folder.join("samples"))?;
        let mut files = template::files(&id, key, options.framing, &submit).into_iter();
        files.try_for_each(|(name, text)| fs::write(folder.join(name), text))
    };
    // Half a folder would stop cargo from loading the workspace at all.
    write()
        .inspect_err(|_| drop(fs::remove_dir_all(&folder)))
        .with_context(|| format!("cannot write problems/{id}"))?;
    let file: String = match judge {
        Some(judge) if judge.takes_rust => format!("Get the Rust file for {}", judge.name),
        Some(judge) => format!("{} takes no Rust, so get your solution as C", judge.name),
        None => "Name the judge in Cargo.toml, if it is a known one, and get the file".to_owned(),
    };
    let (samples, stress): (&str, &str) = match options.framing {
        Kind::Batch(_) => (
            "Put the statement's sample in samples/statement.in and samples/statement.out.",
            "put the input's bounds in Cargo.toml or add a generator",
        ),
        Kind::Interactive => (
            "Write the judge's side in interactor.rs, and what it starts from in samples/statement.in.",
            "put the bounds of that file in Cargo.toml or add a generator",
        ),
    };
    Ok(say(format_args!(
        "Made problems/{id}, which plays Nim until you change it. Next, in that folder:\n\
         1. {samples}\n\
         2. Write the solution in src/main.rs, and check it: cargo test -p {id}\n\
         3. {file}: {submit}\n\
         For stress tests, {stress}: see docs/new-problem.md."
    ))?)
}
