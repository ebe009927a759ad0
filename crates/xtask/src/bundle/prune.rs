//! Prints the libraries with only their live items, and no docs.

use super::index::{Id, Index, TOP};
use super::reach::Reach;
use super::Edits;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Attribute, Item, UseTree};

/// The last `count` items of `file`, which are the library modules, pruned and formatted.
pub fn libraries(file: &syn::File, count: usize) -> String {
    let index = Index::new(file);
    let ids = index.nodes[TOP]
        .children
        .iter()
        .copied()
        .tail(count)
        .collect_vec();
    let live = Reach::from_solution(&index, &ids);
    let mut items = file.items.clone();
    Pruner {
        index: &index,
        live: &live,
    }
    .prune(&mut items, TOP);
    let live_libraries = ids.iter().filter(|id| live.contains(id)).count();
    let print = |mut library: Item| {
        DropDocs.visit_item_mut(&mut library);
        // Pruning goes by items, so a field, a variant or a trait's import may be left unused.
        print_item(
            parse_quote!(#[allow(dead_code, unused_imports, unused_macros)] #library),
            0,
        )
    };
    items.into_iter().tail(live_libraries).map(print).join("\n")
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
    let mut tokens: Vec<TokenTree> = code
        .parse()
        .map_or(Vec::new(), |all: TokenStream| all.into_iter().collect());
    let mut literals = Vec::new();
    while let Some(token) = tokens.pop() {
        match token {
            TokenTree::Group(group) => tokens.extend(group.stream()),
            TokenTree::Literal(literal) => literals.push(literal.span().byte_range()),
            _ => {}
        }
    }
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

struct Pruner<'a> {
    index: &'a Index,
    live: &'a BTreeSet<Id>,
}

impl Pruner<'_> {
    fn prune(&self, items: &mut Vec<Item>, module: Id) {
        let mut positions = 0..;
        items.retain_mut(|item| {
            let position = positions.next();
            let live_node = |leaf: usize| {
                let children = self.index.nodes[module].children.iter().copied();
                children
                    .filter(|id| self.live.contains(id))
                    .find(|&id| self.index.nodes[id].source == position.zip(Some(leaf)))
            };
            if let Item::Use(import) = item {
                let mut leaf_numbers = 0..;
                return prune_tree(&mut import.tree, &mut || {
                    leaf_numbers.next().and_then(live_node).is_some()
                });
            }
            let Some(id) = live_node(0) else { return false };
            match item {
                Item::Mod(inner) => inner
                    .content
                    .iter_mut()
                    .for_each(|(_, items)| self.prune(items, id)),
                Item::Impl(block) => {
                    let mut members = self.index.nodes[id].children.iter();
                    block
                        .items
                        .retain(|_| members.next().is_none_or(|id| self.live.contains(id)));
                }
                _ => {}
            }
            true
        });
    }
}

/// Keeps the names for which `keep`, asked in the order of `index::leaves`, says so.
fn prune_tree(tree: &mut UseTree, keep: &mut dyn FnMut() -> bool) -> bool {
    match tree {
        UseTree::Path(path) => prune_tree(&mut path.tree, keep),
        UseTree::Group(group) => {
            let branches = std::mem::take(&mut group.items).into_iter();
            group.items = branches
                .filter_map(|mut it| prune_tree(&mut it, keep).then_some(it))
                .collect();
            !group.items.is_empty()
        }
        _ => keep(),
    }
}

struct DropDocs;

impl VisitMut for DropDocs {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }
}
