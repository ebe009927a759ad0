//! Prints libraries in few bytes: without comments, and indented with tabs.

use anyhow::Result;
use itertools::Itertools;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Attribute, Item, ItemMod};

pub fn compact(libraries: &str) -> Result<String> {
    let mut file: syn::File = syn::parse_file(libraries)?;
    DropDocs.visit_file_mut(&mut file);
    // Pruning goes by items, so a field, a variant or a trait's import may be left unused.
    let allow: &str = "#[allow(dead_code, unused_imports, unused_macros)]";
    let printed = file.items.into_iter().map(|it| print_item(it, 0));
    printed.process_results(|all| all.map(|it| format!("{allow}\n{it}")).join("\n"))
}

/// Formats each item on its own, so that depth does not make its lines wrap.
fn print_item(mut item: Item, depth: usize) -> Result<String> {
    let inner: Vec<Item> = match &mut item {
        Item::Mod(ItemMod {
            content: Some((_, items)),
            ..
        }) => std::mem::take(items),
        _ => Vec::new(),
    };
    let code: String = indent_with_tabs(&prettyplease::unparse(&parse_quote!(#item)), depth)?;
    if inner.is_empty() {
        return Ok(code);
    }
    let opening: &str = code.trim_end().trim_end_matches('}').trim_end();
    let body: String = inner
        .into_iter()
        .map(|it| print_item(it, depth + 1))
        .try_collect()?;
    Ok(format!("{opening}\n{body}{}}}\n", "\t".repeat(depth)))
}

/// Nested modules would make spaces a third of the file, and judges limit its size.
fn indent_with_tabs(code: &str, depth: usize) -> Result<String> {
    let indent = |(line, is_literal): (&str, bool)| {
        let words: &str = line.trim_start_matches("    ");
        let margin: String = "\t".repeat(depth + (line.len() - words.len()) / 4);
        if is_literal {
            format!("{line}\n")
        } else {
            format!("{margin}{words}\n")
        }
    };
    Ok(crate::tokens::lines(code)?
        .into_iter()
        .map(indent)
        .collect())
}

struct DropDocs;

impl VisitMut for DropDocs {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }
}
