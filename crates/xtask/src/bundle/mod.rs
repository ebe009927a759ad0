//! `cargo xtask bundle`: a problem as one self-contained file.
//!
//! `flatten` turns each crate into one text whose paths work inside a single crate. `index` and
//! `reach` find the library items that the solution needs, `prune` prints just those, and
//! `portable` makes the whole fit for a judge.

mod flatten;
mod index;
mod mentions;
mod portable;
mod prune;
mod reach;
mod reroot;

use crate::workspace::{Problem, Workspace};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Package, Target};
use itertools::Itertools;
use reroot::Roots;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo xtask bundle cses1730 > main.rs\n  cargo xtask bundle --all --out bundles"
)]
pub struct Options {
    /// The problem
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    id: Option<String>,
    /// Bundle every problem
    #[arg(long, requires = "out")]
    all: bool,
    /// Write DIR/<id>.rs instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let problems = match &options.id {
        Some(id) => vec![workspace.problem(id)?],
        None => workspace.problems()?,
    };
    for problem in &problems {
        let (id, text) = (problem.id, bundle(workspace, problem)?);
        match &options.out {
            Some(folder) => {
                let path = folder.join(format!("{id}.rs"));
                std::fs::create_dir_all(folder)
                    .and_then(|()| std::fs::write(&path, text))
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            None => std::io::stdout().write_all(text.as_bytes())?,
        }
        if let Some(judge) = problem.judge.filter(|judge| !judge.takes_rust) {
            let verb = if problem.twin().is_some() {
                "submit"
            } else {
                "write and submit"
            };
            eprintln!(
                "note: {} takes no Rust: {verb} problems/{id}/{id}.c",
                judge.name
            );
        }
    }
    Ok(())
}

/// The text to paste.
pub fn bundle(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let text =
        assemble(workspace, problem).with_context(|| format!("cannot bundle {}", problem.id))?;
    if let Some((judge, limit)) = problem
        .judge
        .and_then(|judge| Some((judge, judge.source_limit?)))
    {
        let (id, size, judge) = (problem.id, text.len(), &judge.name);
        ensure!(
            size <= limit,
            "the bundle of {id} has {size} bytes, past {judge}'s source limit of {limit}"
        );
    }
    Ok(text)
}

fn assemble(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let mut libraries = BTreeMap::new();
    let main = problem
        .package
        .targets
        .iter()
        .find(|target| target.is_bin());
    let main = main.context("it has no binary")?;
    let solution = gather(workspace, problem.package, main, &mut libraries)?;
    let modules = libraries
        .iter()
        .map(|(name, text)| format!("mod {name} {{\n{text}\n}}\n"));
    let file = syn::parse_file(&format!("{solution}\n{}", modules.format("")))?;
    let library = prune::libraries(&file, libraries.len());
    let text = format!(
        "{}\n{}\n\n// The library code that the solution uses.\n\n{library}",
        header(problem),
        solution.trim()
    );
    let text = portable::make_portable(&text)?;
    check_compiles(&text)?;
    Ok(text)
}

/// Better an error here than a compile error at the judge.
fn check_compiles(text: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("bundle.rs"), text)?;
    let checked = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([
            "--edition=2021",
            "--emit=metadata",
            "--cap-lints=allow",
            "bundle.rs",
        ])
        .current_dir(&folder)
        .output()
        .context("cannot run rustc")?;
    let errors = String::from_utf8_lossy(&checked.stderr);
    ensure!(
        checked.status.success(),
        "it does not compile as one file:\n{}",
        errors.trim_end()
    );
    Ok(())
}

fn header(problem: &Problem) -> String {
    let (id, facts) = (problem.id, &problem.facts);
    let time = facts.time_limit_ms.map(|ms| format!("{ms} ms"));
    let memory = facts.memory_limit_kb.map(|kb| format!("{kb} KB"));
    let lines = [
        format!("{id}: {}", facts.title),
        facts.url.iter().chain(&time).chain(&memory).join(", "),
        format!("Made by `cargo xtask bundle {id}`."),
    ];
    // Split again, so that a line break in a title cannot end the comment.
    let lines = lines
        .iter()
        .flat_map(|line| line.split(['\n', '\r']))
        .filter(|line| !line.is_empty());
    lines.map(|line| format!("// {line}\n")).collect()
}

/// The flat text of `target`, after adding that of every library it needs to `libraries`.
fn gather(
    workspace: &Workspace,
    package: &Package,
    target: &Target,
    libraries: &mut BTreeMap<String, String>,
) -> Result<String> {
    let name = &package.name;
    let has_build_script = package.targets.iter().any(Target::is_custom_build);
    ensure!(
        !has_build_script,
        "{name} has a build script, which cannot be inlined"
    );
    ensure!(
        package.features.is_empty(),
        "{name} has cargo features, which cannot be inlined"
    );
    let mut needed = Vec::new();
    if target.is_bin() {
        needed.extend(
            package
                .targets
                .iter()
                .any(Target::is_lib)
                .then_some((package, None)),
        );
    }
    for dependency in package
        .dependencies
        .iter()
        .filter(|it| it.kind == DependencyKind::Normal)
    {
        let is_it = |other: &&Package| dependency.path.as_deref() == other.manifest_path.parent();
        let Some(library) = workspace.packages().iter().find(is_it) else {
            bail!(
                "{name} depends on {}, which cannot be inlined: it is not in this workspace",
                dependency.name
            );
        };
        needed.push((library, dependency.rename.as_ref()));
    }
    let mut roots = Roots {
        own_module: (!target.is_bin()).then(|| target.name.clone()),
        libraries: BTreeMap::new(),
    };
    for (library, rename) in needed {
        let root = library.targets.iter().find(|target| target.is_lib());
        let root = root.with_context(|| {
            format!(
                "{} cannot be inlined: it is not a plain library",
                library.name
            )
        })?;
        if !libraries.contains_key(&root.name) {
            // Taking the place first ends a cycle of dependencies.
            libraries.insert(root.name.clone(), String::new());
            let text = gather(workspace, library, root, libraries)?;
            libraries.insert(root.name.clone(), text);
        }
        roots.libraries.insert(
            rename.unwrap_or(&root.name).replace('-', "_"),
            root.name.clone(),
        );
    }
    reroot::reroot(&flatten::flatten(target.src_path.as_std_path())?, &roots)
}

/// Replacements in a text. One that lies within another is dropped.
#[derive(Default)]
struct Edits(Vec<(std::ops::Range<usize>, String)>);

impl Edits {
    fn replace(&mut self, range: std::ops::Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    fn apply(mut self, text: &str) -> String {
        self.0
            .sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut edited, mut done) = (String::new(), 0);
        for (range, replacement) in &self.0 {
            if range.start >= done {
                edited.extend([&text[done..range.start], replacement]);
                done = range.end;
            }
        }
        edited + &text[done..]
    }
}
