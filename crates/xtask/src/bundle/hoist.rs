//! Moves the items of a library's private modules up into the library, which spares a short file
//! their brackets, imports and re-exports.

use super::index::leaves;
use super::prune::with_comments;
use super::Edits;
use anyhow::Result;
use itertools::Itertools;
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::spanned::Spanned;
use syn::{AttrStyle, Item, ItemMod, ItemUse, Visibility};

pub fn hoist_private_modules(libraries: &str) -> Result<String> {
    let (mut edits, mut moved) = (Edits::default(), Vec::new());
    let file: syn::File = syn::parse_str(libraries)?;
    for library in modules(&file.items) {
        let hoisted = modules(items(library))
            .filter(|module| can_move(module))
            .collect_vec();
        let names = hoisted
            .iter()
            .map(|module| module.ident.to_string())
            .collect_vec();
        let mut imports = BTreeSet::new();
        for item in hoisted
            .iter()
            .chain([&library])
            .flat_map(|module| items(module))
        {
            match item {
                Item::Use(import) if import.attrs.is_empty() => {
                    imports.extend(outside_imports(import, library, &names));
                    edits.replace(with_comments(libraries, item), "");
                }
                _ => {}
            }
        }
        for module in hoisted {
            // Its heading tells of a file, which it no longer is.
            let heading_end = module.attrs.last().map(|line| line.span().byte_range().end);
            let Some((braces, _)) = &module.content else {
                continue;
            };
            let start = module.mod_token.span.byte_range().start;
            edits.replace(
                start..heading_end.unwrap_or(braces.span.open().byte_range().end),
                "\n",
            );
            edits.replace(braces.span.close().byte_range(), "");
        }
        if let Some(first) = items(library).first() {
            let start = with_comments(libraries, first).start;
            edits.replace(start..start, format!("\n{}\n", print(imports)));
        }
        moved.extend(
            names
                .iter()
                .map(|name| (library.ident.to_string(), name.clone())),
        );
    }
    let shorten = |text: String, (library, name): &(String, String)| {
        text.replace(
            &format!("crate::{library}::{name}::"),
            &format!("crate::{library}::"),
        )
    };
    Ok(moved.iter().fold(edits.apply(libraries), shorten))
}

fn items(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |content| &content.1)
}

fn modules(items: &[Item]) -> impl Iterator<Item = &ItemMod> {
    items.iter().filter_map(|item| match item {
        Item::Mod(module) => Some(module),
        _ => None,
    })
}

/// Whether moving the items of `module` up either keeps their meaning or fails to compile.
fn can_move(module: &ItemMod) -> bool {
    let code = module.to_token_stream().to_string();
    let is_heading = |line: &syn::Attribute| {
        line.path().is_ident("doc") && matches!(line.style, AttrStyle::Inner(_))
    };
    matches!(module.vis, Visibility::Inherited)
        && module.attrs.iter().all(is_heading)
        && !["super ::", ":: *", "macro_rules"]
            .iter()
            .any(|words| code.contains(words))
}

/// A visibility, the first name of a path, and the rest of it.
type Import = (String, String, String);

/// What `import` still has to bring into `library`, once the `hoisted` modules are part of it.
fn outside_imports(import: &ItemUse, library: &ItemMod, hoisted: &[String]) -> Vec<Import> {
    let own_root = ["crate".to_owned(), library.ident.to_string()];
    let rewrite = |(whole, name): (Vec<String>, Option<String>)| {
        let mut path = whole.strip_prefix(&own_root[..]).unwrap_or(&whole);
        if path.first().is_some_and(|first| hoisted.contains(first)) {
            path = &path[1..];
        }
        let ending = match name {
            None => "::*".to_owned(),
            Some(name) if path.last() != Some(&name) => format!(" as {name}"),
            Some(_) if path.len() == 1 => return None,
            Some(_) => String::new(),
        };
        let (first, rest) = match path {
            [first, rest @ ..] if !rest.is_empty() => (first.clone(), rest),
            _ => ("self".to_owned(), path),
        };
        Some((
            import.vis.to_token_stream().to_string(),
            first,
            rest.join("::") + &ending,
        ))
    };
    leaves(&import.tree, &[])
        .into_iter()
        .filter_map(rewrite)
        .collect()
}

/// One `use` for each first name.
fn print(imports: BTreeSet<Import>) -> String {
    let groups = imports
        .iter()
        .chunk_by(|(visibility, first, _)| (visibility, first));
    let lines = groups.into_iter().map(|((visibility, first), group)| {
        format!(
            "{visibility} use {first}::{{{}}};\n",
            group.map(|import| &import.2).join(", ")
        )
    });
    lines.collect()
}
