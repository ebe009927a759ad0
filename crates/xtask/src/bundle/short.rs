//! Lays a short file out for a reader: the theorem, the code that applies it, and the input last.

use super::compiler::compiles;
use super::edits::{place, with_comments};
use super::merge::Merger;
use super::sources::STOOD_IN_FOR;
use super::tidy::tidy;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::process::Command;
use syn::{Attribute, Item, ItemMod};

/// Ends the stand-in's lines that count the cases, which pruning by items cannot leave out.
const CASE_MARK: &str = " // Only for `case`.";

const SETTINGS: &str = "edition = '2021'\nnewline_style = 'Unix'\nuse_small_heuristics = 'Max'";

const LEGEND: &str =
    "//\n// In a P position the player to move loses, and in an N position that player wins.\n";

/// The file, but for its header. The libraries keep their modules only where names would clash.
pub fn lay_out(solution: &str, libraries: &str) -> Result<String> {
    let text: String = tidy(libraries)?;
    let file: syn::File = syn::parse_str(&text)?;
    let modules = file.items.iter().filter_map(|item| match item {
        Item::Mod(module) => Some(module),
        _ => None,
    });
    let (stand_in, theory): (Vec<&ItemMod>, Vec<&ItemMod>) =
        modules.partition(|module| module.ident == STOOD_IN_FOR);
    let input: String = input_module(&text, &stand_in)?;
    // Inner attributes must stay at the top.
    let attributes: Vec<Attribute> = syn::parse_file(solution)?.attrs;
    let front_end = attributes
        .last()
        .map(|it| with_comments(solution, place(it)).end);
    let (front, solution) = solution.split_at(front_end.unwrap_or(0));
    let join = |theory: &str, solution: &str| {
        let pieces: [&str; 4] = [front, theory, solution, &input].map(str::trim);
        pieces.iter().filter(|it| !it.is_empty()).join("\n\n") + "\n"
    };
    if let Some((theory, solution)) = merged(&text, &theory, solution) {
        let flat: String = join(&theory, &solution);
        if compiles(&flat)? {
            return rustfmt(&flat);
        }
    }
    let nested = |attribute: &str| {
        let module = |it: &&ItemMod| format!("{attribute}{}", &text[place(it)]);
        rustfmt(&theory.iter().map(module).join("\n\n")).map(|theory| join(&theory, solution))
    };
    // Pruning goes by items, so a field may be left unused, which the solution may have denied.
    let plain: String = nested("")?;
    if compiles(&plain)? {
        Ok(plain)
    } else {
        nested("#[allow(unused)]\n")
    }
}

/// The `libraries` as plain items under their theorems, and the `solution` that suits them.
fn merged(text: &str, libraries: &[&ItemMod], solution: &str) -> Option<(String, String)> {
    let (mut merger, mut parts) = Merger::new(text, libraries, false)?;
    parts.sort_by_cached_key(|part| {
        let is_named: bool = solution.contains(&format!("{}::", part.name));
        (!part.heading.contains("// Theorem"), !is_named)
    });
    let solution: String = merger.solution(solution)?;
    let pieces = parts.into_iter().flat_map(|part| [part.heading, part.code]);
    let mut pieces: Vec<String> = pieces.collect();
    let speaks_of_p: bool = pieces
        .iter()
        .any(|it| it.contains(" P ") || it.contains(" N "));
    let legend: &str = if speaks_of_p { LEGEND } else { "" };
    match pieces.first_mut() {
        Some(theorem) => *theorem += &format!("{legend}\n{}", merger.imports()),
        None => pieces.push(merger.imports()),
    }
    Some((pieces.join("\n"), solution))
}

/// The stand-in as one module, if the solution uses it.
fn input_module(text: &str, stand_in: &[&ItemMod]) -> Result<String> {
    if stand_in.is_empty() {
        return Ok(String::new());
    }
    let (merger, parts) = Merger::new(text, stand_in, true).context("the stand-in is tangled")?;
    let code: String = parts.iter().map(|part| &part.code).join("\n");
    let counts_cases: bool = code.contains("fn case(");
    let mut lines = code
        .lines()
        .filter(|it| counts_cases || !it.ends_with(CASE_MARK));
    rustfmt(&format!(
        "/// Input and output.\nmod {STOOD_IN_FOR} {{\n{}\n{}\n}}\n",
        merger.imports(),
        lines.join("\n").replace(CASE_MARK, "")
    ))
}

fn rustfmt(text: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("libraries.rs");
    std::fs::write(&path, text)?;
    // A settings file beside it keeps the user's own from changing the result.
    std::fs::write(folder.path().join("rustfmt.toml"), SETTINGS)?;
    let run = judgekit::run_tool(Command::new("rustfmt").arg(&path));
    run.context("a short file needs rustfmt: rustup component add rustfmt")?;
    Ok(std::fs::read_to_string(path)?.trim_start().to_owned())
}
