//! Prints libraries in few bytes: without comments, and indented with tabs.

use super::edits::Edits;
use super::portable::tokens;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Attribute, Item};

pub fn compact(libraries: &str) -> Result<String> {
    let print = |mut library: Item| {
        DropDocs.visit_item_mut(&mut library);
        // Pruning goes by items, so a field, a variant or a trait's import may be left unused.
        print_item(
            parse_quote!(#[allow(dead_code, unused_imports, unused_macros)] #library),
            0,
        )
    };
    Ok(syn::parse_file(libraries)?
        .items
        .into_iter()
        .map(print)
        .join("\n"))
}

/// Formats each item on its own, so that depth does not make its lines wrap.
fn print_item(mut item: Item, depth: usize) -> String {
    let inner = match &mut item {
        Item::Mod(module) => module
            .content
            .as_mut()
            .map(|content| std::mem::take(&mut content.1)),
        _ => None,
    };
    let code = prettyplease::unparse(&parse_quote!(#item));
    let (code, margin) = (indent_with_tabs(code.trim_end(), depth), "\t".repeat(depth));
    let Some(inner) = inner else {
        return format!("{margin}{code}\n");
    };
    let opening = code.trim_end_matches('}').trim_end();
    let body = inner
        .into_iter()
        .map(|item| print_item(item, depth + 1))
        .join("");
    format!("{margin}{opening}\n{body}{margin}}}\n")
}

/// Nested modules would make spaces a third of the file, and judges limit its size.
fn indent_with_tabs(code: &str, depth: usize) -> String {
    let tokens = tokens(code).unwrap_or_default().into_iter();
    let literals = tokens.filter(|token| matches!(token, TokenTree::Literal(_)));
    let literals = literals
        .map(|literal| literal.span().byte_range())
        .collect_vec();
    let mut edits = Edits::default();
    for (at, _) in code.match_indices('\n') {
        if !literals.iter().any(|literal| literal.contains(&at)) {
            let levels = code[at + 1..]
                .bytes()
                .take_while(|&byte| byte == b' ')
                .count()
                / 4;
            edits.replace(at + 1..at + 1 + 4 * levels, "\t".repeat(depth + levels));
        }
    }
    edits.apply(code)
}

struct DropDocs;

impl VisitMut for DropDocs {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }
}
