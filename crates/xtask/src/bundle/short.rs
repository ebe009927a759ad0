//! Lays a short file out for a reader: comments kept, and formatted as usual.

use super::compiler::compiles;
use super::hoist::hoist_private_modules;
use super::prune::{with_comments, Pruner};
use super::{Edits, Style};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::process::Command;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{AttrStyle, Attribute, Item, Meta};

/// `top`, which is the header and the solution, and then the libraries.
pub fn lay_out(top: &str, pruner: &Pruner) -> Result<String> {
    let nested = tidy(&pruner.needed(Style::Short)?)?;
    let flat = hoist_private_modules(&nested)?;
    let libraries = if compiles(&format!("{top}{}", with_lint("deny", &flat)?))? {
        flat
    } else {
        // Pruning goes by items, so a field may be left unused. And hoisting can make names meet.
        let can_hoist = compiles(&format!("{top}{flat}"))?;
        with_lint("allow", if can_hoist { &flat } else { &nested })?
    };
    Ok(format!("{top}{}", rustfmt(&libraries)?))
}

/// Gives each library this `level` for unused code.
fn with_lint(level: &str, libraries: &str) -> Result<String> {
    let mut edits = Edits::default();
    for library in syn::parse_file(libraries)?.items {
        let start = library.span().byte_range().start;
        edits.replace(start..start, format!("#[{level}(unused)]\n"));
    }
    Ok(edits.apply(libraries))
}

/// Drops what serves only a library: examples, its front page, and hints across crates.
fn tidy(libraries: &str) -> Result<String> {
    let file: syn::File = syn::parse_str(libraries)?;
    let mut tidier = Tidier {
        text: libraries,
        edits: Edits::default(),
        block: Block::None,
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
        "edition = \"2021\"\nnewline_style = \"Unix\"\n",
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
