//! From the name that a user gives a problem to its id and its judge.

use crate::bench::PARTS;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use itertools::Itertools;

/// Names that cargo, Rust, Windows or the tests give a meaning of their own.
const RESERVED: &str = "build deps examples incremental test std core alloc proc_macro \
    con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9 problem rules";

fn is_id(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(is_plain)
        && name.len() <= 40
}

/// The id for `name`, and the key of its judge, unless that is neither `named` nor evident.
pub fn choose<'a>(
    workspace: &'a Workspace,
    name: &str,
    named: Option<&'a str>,
) -> Result<(String, Option<&'a str>)> {
    let judges = &workspace.judges;
    let with_judge: String = format!("{}{name}", named.unwrap_or_default());
    let spelt = judges.recognise(&with_judge)?.or(judges.recognise(name)?);
    let id: String = match &spelt {
        Some((_, id)) if !is_id(name) => id.clone(),
        _ => name.to_ascii_lowercase().replace(' ', "_"),
    };
    ensure!(
        is_id(&id),
        "{name:?} is not an id: give the judge's name for it, as in P1247 or HDU1847, a number \
         with --judge, or up to 40 of a-z, 0-9, _ and -, starting with a letter"
    );
    check_is_free(workspace, &id)?;
    let judge = named
        .or(spelt.map(|(key, _)| key))
        .or(judges.prefix_of(&id));
    Ok((id, judge))
}

fn check_is_free(workspace: &Workspace, id: &str) -> Result<()> {
    let crate_name = id.replace('-', "_");
    let is_keyword = syn::parse_str::<syn::Ident>(&crate_name).is_err();
    let mut reserved = RESERVED.split(' ').chain(PARTS.map(|(name, _)| name));
    ensure!(
        !is_keyword && !reserved.contains(&*crate_name),
        "the id {id} is reserved"
    );
    // The lock file names the dependencies too, with which `cargo run -p` would be ambiguous.
    let lock = std::fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let locked = lock
        .split("[[package]]")
        .filter(|it| it.contains("source = "));
    let locked = locked.filter_map(|entry| entry.split('"').nth(1));
    let own = workspace.packages().iter().map(|it| it.name.as_str());
    let mut names = own.chain(locked);
    ensure!(
        !names.any(|name| name.replace('-', "_") == crate_name),
        "the id {id} is taken by another package"
    );
    Ok(())
}
