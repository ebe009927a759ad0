//! `cargo xtask new`: the folder for a new problem.

use crate::shape::Framing;
use crate::terminal::say;
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use clap::ValueEnum;
use std::fs;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask new hdu1847 --framing until-end")]
pub struct Options {
    /// The judge and its number for the problem, such as hdu1847
    id: String,
    /// How the input marks where its cases end
    #[arg(long, value_enum, default_value = "counted")]
    framing: Framing,
}

const TEMPLATES: [(&str, &str); 3] = [
    ("Cargo.toml", include_str!("../template/Cargo.toml.in")),
    ("README.md", include_str!("../template/README.md.in")),
    ("src/main.rs", include_str!("../template/main.rs.in")),
];

/// Names that cargo, Rust, Windows or the tests give a meaning of their own.
const RESERVED: &str = "build deps examples incremental test std core alloc proc_macro \
    con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9 problem rules";

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let id = &options.id;
    check_id(workspace, id)?;
    let folder = workspace.root().join("problems").join(id);
    // Creating the folder is also the test that it is new.
    fs::create_dir(&folder)
        .with_context(|| format!("the id {id} is taken: cannot create problems/{id}"))?;
    let write = || -> std::io::Result<()> {
        fs::create_dir(folder.join("src"))?;
        fs::create_dir(folder.join("samples"))?;
        let mut files = TEMPLATES.iter();
        files.try_for_each(|(name, text)| {
            fs::write(folder.join(name), fill(text, workspace, options))
        })
    };
    // Half a folder would stop cargo from loading the workspace at all.
    write()
        .inspect_err(|_| drop(fs::remove_dir_all(&folder)))
        .with_context(|| format!("cannot write problems/{id}"))?;
    say(format_args!(
        "Made problems/{id}, which plays Nim until you change it. Next, in that folder:\n\
         1. Put the statement's sample in samples/statement.in and samples/statement.out.\n\
         2. Write the solution in src/main.rs, and check it: cargo test -p {id}\n\
         3. Give the title, the address and the input's bounds in Cargo.toml, and fill in README.md.\n\
         4. Get the file to submit: cargo xtask bundle {id}"
    ))?;
    Ok(())
}

fn check_id(workspace: &Workspace, id: &str) -> Result<()> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
    ensure!(
        id.starts_with(|c: char| c.is_ascii_lowercase()) && id.chars().all(is_plain) && id.len() <= 40,
        "{id:?} is not an id: use up to 40 of a-z, 0-9, _ and -, starting with a letter, as in hdu1847"
    );
    let crate_name = id.replace('-', "_");
    let is_keyword = syn::parse_str::<syn::Ident>(&crate_name).is_err();
    ensure!(
        !is_keyword
            && !RESERVED
                .split(' ')
                .chain(crate::bench::PARTS.map(|(name, _)| name))
                .any(|word| word == crate_name),
        "the id {id} is reserved"
    );
    // The lock file names the dependencies too, with which `cargo run -p` would be ambiguous.
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let locked = lock
        .split("[[package]]")
        .filter(|entry| entry.contains("source = "));
    let locked = locked.filter_map(|entry| entry.split('"').nth(1));
    let mut names = workspace
        .packages()
        .iter()
        .map(|package| package.name.as_str())
        .chain(locked);
    ensure!(
        !names.any(|name| name.replace('-', "_") == crate_name),
        "the id {id} is taken by another package"
    );
    Ok(())
}

fn fill(template: &str, workspace: &Workspace, Options { id, framing }: &Options) -> String {
    let name = framing
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default();
    let read_count = "        let count: u64 = input.number(\"the number of piles\")?;\n";
    let (format, arguments, read_count) = match framing {
        Framing::Counted => (
            "the number of cases, then n and n piles for each",
            "input",
            read_count,
        ),
        Framing::UntilEnd => (
            "n and n piles for each case, up to the end of the input",
            "input",
            read_count,
        ),
        Framing::UntilZero => ("n and n piles for each case; 0 ends", "count, input", ""),
        Framing::UntilZeros => ("`a b` for each case; `0 0` ends", "[a, b], _", ""),
        Framing::Single => ("n, then n piles", "input", read_count),
    };
    let judge = match workspace.judges.keys().find(|judge| id.starts_with(*judge)) {
        Some(judge) => format!("judge = \"{judge}\""),
        None => "# judge = \"a name from [workspace.metadata.judges]\"".to_owned(),
    };
    let max_cases = if *framing == Framing::Counted {
        "max-cases = 100\n"
    } else {
        ""
    };
    let (numbers, list) = (
        "numbers = [[1, 1000], [1, 1000]]",
        "list = { length = [1, 100], values = [1, 1_000_000_000] }",
    );
    let (case, piles) = match framing {
        Framing::UntilZeros => (format!("{numbers}\n# {list}"), "[a, b]"),
        _ => (
            format!("# {numbers}\n{list}"),
            "input.numbers(count, \"a pile\")",
        ),
    };
    template
        .replace("\r\n", "\n")
        .replace("@case@", &case)
        .replace("@piles@", piles)
        .replace("@id@", id)
        .replace("@judge@", &judge)
        .replace("@framing@", &name)
        .replace("@function@", &name.replace('-', "_"))
        .replace("@format@", format)
        .replace("@arguments@", arguments)
        .replace("@read-count@\n", read_count)
        .replace("@max-cases@\n", max_cases)
}
