//! Prints the libraries with only their live items, and no docs.

use super::index::{leaves, Id, Index, TOP};
use super::reach::Reach;
use itertools::Itertools;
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
        let file = parse_quote!(#[allow(dead_code, unused_imports, unused_macros)] #library);
        format!("\n{}", prettyplease::unparse(&file))
    };
    items.into_iter().tail(live_libraries).map(print).collect()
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

/// Keeps the names for which `keep`, asked in the order of [`leaves`], says so.
fn prune_tree(tree: &mut UseTree, keep: &mut dyn FnMut() -> bool) -> bool {
    match tree {
        UseTree::Path(path) => prune_tree(&mut path.tree, keep),
        UseTree::Group(group) => {
            let branches = std::mem::take(&mut group.items).into_iter();
            group.items = branches
                .filter_map(|mut it| prune_tree(&mut it, keep).then_some(it))
                .collect();
            !leaves(tree, &[]).is_empty()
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
