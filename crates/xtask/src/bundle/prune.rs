//! Cuts the items that a solution does not reach out of the libraries' text.

use super::compiler::compiles;
use super::edits::Edits;
use super::index::{Id, Index, Kind, TOP};
use super::reach::{Needs, Reach};
use super::sources::{Sources, STOOD_IN_FOR};
use anyhow::Result;
use itertools::Itertools;
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, UseTree};

pub struct Pruner {
    /// The solution, then from `libraries_start` the libraries.
    text: String,
    libraries_start: usize,
    file: syn::File,
    index: Index,
    libraries: Vec<Id>,
}

impl Pruner {
    pub fn new(sources: &Sources) -> Result<Pruner> {
        let modules = sources
            .libraries
            .iter()
            .map(|(name, text)| format!("\nmod {name} {{\n{text}\n}}\n"));
        let text = format!("{}\n{}", sources.solution, modules.format(""));
        let file: syn::File = syn::parse_str(&text)?;
        let index = Index::new(&file);
        let top_items = index.nodes[TOP].children.iter().copied();
        Ok(Pruner {
            libraries: top_items.tail(sources.libraries.len()).collect(),
            libraries_start: sources.solution.len() + 1,
            text,
            file,
            index,
        })
    }

    /// The libraries with all that the solution may need.
    pub fn reached(&self) -> String {
        self.keep(&self.needs(&BTreeSet::new()).live)
    }

    /// The same, less each trait impl and import that the whole file compiles without.
    pub fn needed(&self, is_short: bool) -> Result<String> {
        let (mut needless, solution) = (BTreeSet::new(), &self.text[..self.libraries_start]);
        let mut needs = self.needs(&needless);
        // Most solutions need none. Of the rest, later ones may rest on earlier, so they go first.
        let is_tried = |id: &Id| self.is_tried(*id, is_short);
        let all = needs.guessed.iter().copied().filter(is_tried).collect_vec();
        let singles = all.iter().rev().map(std::slice::from_ref);
        let is_member = |id: &Id| matches!(self.index.nodes[*id].kind, Kind::Member { .. });
        let group = all
            .iter()
            .copied()
            .filter(|id| !is_member(id))
            .collect_vec();
        for trial in [&group[..]].into_iter().chain(singles) {
            let without: BTreeSet<Id> = needless.iter().chain(trial).copied().collect();
            let fewer = self.needs(&without);
            if fewer.live == needs.live
                || compiles(&(solution.to_owned() + &self.keep(&fewer.live)))?
            {
                (needless, needs) = (without, fewer);
            }
        }
        Ok(self.keep(&needs.live))
    }

    /// Each try costs a run of the compiler. judgeio needs nearly all that it has, and its stand-in
    /// all its imports. In a plain bundle, an import may be needed only in edition 2018.
    fn is_tried(&self, id: Id, is_short: bool) -> bool {
        let library = self.index.nodes[self.index.top_item(id)].name.as_deref();
        let (node, is_io) = (&self.index.nodes[id], library == Some(STOOD_IN_FOR));
        match node.kind {
            Kind::Impl(_) => is_short || !is_io,
            Kind::Import(_) => is_short && !is_io,
            // Elsewhere, a trait's method could take the place of one that is left out.
            _ => is_short && is_io,
        }
    }

    fn needs(&self, needless: &BTreeSet<Id>) -> Needs {
        Reach::from_solution(&self.index, &self.libraries, needless)
    }

    fn keep(&self, live: &BTreeSet<Id>) -> String {
        let mut edits = Edits::default();
        edits.replace(0..self.libraries_start, "");
        self.cut_items(&self.file.items, TOP, live, &mut edits);
        edits.apply(&self.text)
    }

    fn cut_items(&self, items: &[Item], module: Id, live: &BTreeSet<Id>, edits: &mut Edits) {
        let nodes = &self.index.nodes;
        for (position, item) in items.iter().enumerate() {
            let live_node = |leaf: usize| {
                let mut children = nodes[module].children.iter().copied();
                children.find(|id| live.contains(id) && nodes[*id].source == Some((position, leaf)))
            };
            match (item, live_node(0)) {
                (Item::Use(import), _) => {
                    let (mut tree, mut leaves) = (import.tree.clone(), 0..);
                    if prune_tree(&mut tree, &mut || {
                        leaves.next().and_then(live_node).is_some()
                    }) {
                        edits.replace(
                            import.tree.span().byte_range(),
                            tree.to_token_stream().to_string().replace(" :: ", "::"),
                        );
                    } else {
                        edits.replace(with_comments(&self.text, item), "");
                    }
                }
                (_, None) => {
                    // The blank lines above the first library are the solution's, and cut already.
                    let lines: Range<usize> = with_comments(&self.text, item);
                    edits.replace(lines.start.max(self.libraries_start)..lines.end, "");
                }
                (Item::Mod(inner), Some(id)) => {
                    let items = inner.content.as_ref().map_or(&[][..], |content| &content.1);
                    self.cut_items(items, id, live, edits);
                }
                (Item::Impl(block), Some(id)) => {
                    for (member, id) in block.items.iter().zip(&nodes[id].children) {
                        if !live.contains(id) {
                            edits.replace(with_comments(&self.text, member), "");
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

/// Where `item` lies in `text`. If it has its lines to itself, that is those lines whole, with the
/// comments and blank lines above them.
pub fn with_comments(text: &str, item: &impl Spanned) -> Range<usize> {
    let range = item.span().byte_range();
    let is_remark = |line: &str| {
        let line = line.trim();
        line.is_empty()
            || line.starts_with("//") && !line.starts_with("//!") && !line.starts_with("///")
    };
    let mut above = text[..range.start].rsplit('\n');
    let indent = above.next().unwrap_or_default();
    let after = text[range.end..]
        .split_inclusive('\n')
        .next()
        .unwrap_or_default();
    if !indent.trim().is_empty() || !is_remark(after) {
        return range;
    }
    let remarks: usize = above
        .take_while(|line| is_remark(line))
        .map(|line| line.len() + 1)
        .sum();
    range.start - indent.len() - remarks..range.end + after.len()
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
