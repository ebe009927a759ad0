//! Lays a short file out for a reader: the theorem, the code that applies it, and the input last.

use super::compiler::compiles;
use super::edits::Edits;
use super::merge::{Merger, Part};
use super::prune::with_comments;
use super::sources::STOOD_IN_FOR;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use regex_lite::Regex;
use std::process::Command;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Item, ItemMod, Meta};

/// Ends the stand-in's lines that count the cases, which pruning by items cannot leave out.
const CASE_MARK: &str = " // Only for `case`.";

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
    let front_end = attributes.last().map(|it| with_comments(solution, it).end);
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
        let mut modules = theory
            .iter()
            .map(|it| attribute.to_owned() + &text[it.span().byte_range()]);
        rustfmt(&modules.join("\n\n")).map(|theory| join(&theory, solution))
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
        (!heading(part).contains("// Theorem"), !is_named)
    });
    let solution: String = merger.solution(solution)?;
    let mut pieces: Vec<String> = Vec::new();
    for part in parts {
        pieces.extend([heading(&part), part.code]);
    }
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

/// A module's docs as a plain comment.
fn heading(part: &Part) -> String {
    let line = |line: String| match line.strip_prefix("# ") {
        Some(title) => format!("// {title}:\n"),
        None => format!("// {line}\n"),
    };
    part.heading.iter().filter_map(doc_line).map(line).collect()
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

/// Drops what serves only a library: examples, links, its front page, and hints across crates.
fn tidy(libraries: &str) -> Result<String> {
    let file: syn::File = syn::parse_str(libraries)?;
    let mut tidier = Tidier {
        text: libraries,
        edits: Edits::default(),
        block: Block::None,
        link: Regex::new(r"\[(`[^`]*`)\](\([^)]*\))?")?,
    };
    for item in &file.items {
        let Item::Mod(library) = item else { continue };
        let front_page = library
            .attrs
            .iter()
            .skip_while(|line| doc_line(line).is_some_and(|it| !it.is_empty()));
        front_page.for_each(|line| tidier.cut(line));
    }
    tidier.visit_file(&file);
    let text = tidier.edits.apply(libraries);
    // A comment whose example is gone may now end with an empty line.
    let lines = text
        .lines()
        .chain([""])
        .tuple_windows()
        .filter(|(line, next)| {
            let marker = line.trim();
            !["///", "//!"].contains(&marker)
                || next.trim().starts_with(marker) && next.trim() != marker
        });
    Ok(lines.map(|(line, _)| format!("{line}\n")).collect())
}

fn doc_line(attribute: &Attribute) -> Option<String> {
    let Meta::NameValue(pair) = &attribute.meta else {
        return None;
    };
    let syn::Expr::Lit(syn::ExprLit {
        lit: syn::Lit::Str(text),
        ..
    }) = &pair.value
    else {
        return None;
    };
    pair.path
        .is_ident("doc")
        .then(|| text.value().trim().to_owned())
}

struct Tidier<'a> {
    text: &'a str,
    edits: Edits,
    block: Block,
    link: Regex,
}

/// The fenced block of a doc comment that is open.
#[derive(Clone, Copy, PartialEq)]
enum Block {
    None,
    Text,
    Example,
}

impl Tidier<'_> {
    fn cut(&mut self, attribute: &Attribute) {
        let (own, lines) = (
            attribute.span().byte_range(),
            with_comments(self.text, attribute),
        );
        // What stands above an attribute is its item's.
        self.edits.replace(own.start..lines.end, "");
    }
}

impl Visit<'_> for Tidier<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        // What follows a module's example points to other modules.
        let lines = module.attrs.iter().filter(|it| doc_line(it).is_some());
        let rest = lines.skip_while(|it| doc_line(it).as_deref() != Some("# Example"));
        rest.for_each(|line| self.cut(line));
        visit::visit_item_mod(self, module);
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let is_needless = match doc_line(attribute).as_deref() {
            Some(line) if line.starts_with("```") => {
                let before = self.block;
                self.block = match before {
                    Block::None if line == "```text" => Block::Text,
                    Block::None => Block::Example,
                    _ => Block::None,
                };
                [before, self.block].contains(&Block::Example)
            }
            Some(line) => {
                self.block == Block::Example || ["# Example", "# Examples"].contains(&line)
            }
            None => {
                matches!(attribute.style, AttrStyle::Outer) && attribute.path().is_ident("inline")
            }
        };
        if is_needless {
            self.cut(attribute);
        } else if doc_line(attribute).is_some() {
            let range = attribute.span().byte_range();
            let unlinked = self.link.replace_all(&self.text[range.clone()], "$1");
            self.edits.replace(range, unlinked);
        }
    }
}

fn rustfmt(text: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("libraries.rs");
    std::fs::write(&path, text)?;
    // A settings file beside it keeps the user's own from changing the result.
    std::fs::write(
        folder.path().join("rustfmt.toml"),
        "edition = \"2021\"\nnewline_style = \"Unix\"\nuse_small_heuristics = \"Max\"\n",
    )?;
    let advice = "a short file needs rustfmt: rustup component add rustfmt";
    let run = Command::new("rustfmt")
        .arg(&path)
        .output()
        .context(advice)?;
    ensure!(
        run.status.success(),
        "{advice}\n{}",
        String::from_utf8_lossy(&run.stderr)
    );
    Ok(std::fs::read_to_string(path)?.trim_start().to_owned())
}
