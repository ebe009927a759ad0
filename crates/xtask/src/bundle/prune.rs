//! Cuts the items that a solution does not reach out of the libraries' text.

use super::compiler::compiles;
use super::edits::{with_comments, Edits};
use super::index::{Id, Index, Kind, TOP};
use super::reach::Reach;
use super::sources::{Sources, STOOD_IN_FOR};
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};

pub struct Pruner {
    /// The solution, then from `libraries_start` the libraries.
    text: String,
    libraries_start: usize,
    index: Index,
    libraries: Vec<Id>,
}

impl Pruner {
    pub fn new(sources: &Sources) -> Result<Pruner> {
        let mut text: String = format!("{}\n", sources.solution);
        for (name, library) in &sources.libraries {
            text += &format!("\nmod {name} {{\n{library}\n}}\n");
        }
        let index = Index::new(&syn::parse_str(&text)?);
        let top_items = index.nodes[TOP].children.iter().copied();
        Ok(Pruner {
            libraries: top_items.tail(sources.libraries.len()).collect(),
            libraries_start: sources.solution.len() + 1,
            text,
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
        let group: Vec<Id> = all.iter().copied().filter(|id| !is_member(id)).collect();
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

    fn needs(&self, needless: &BTreeSet<Id>) -> Reach<'_> {
        Reach::from_solution(&self.index, &self.libraries, needless)
    }

    fn keep(&self, live: &BTreeSet<Id>) -> String {
        let (mut edits, nodes) = (Edits::default(), &self.index.nodes);
        edits.cut(0..self.libraries_start);
        let needed: HashSet<_> = live.iter().flat_map(|&id| &nodes[id].pieces).collect();
        let pieces = nodes.iter().flat_map(|node| &node.pieces);
        for piece in pieces.filter(|piece| !needed.contains(piece)) {
            // The blank lines above the first library are the solution's, and cut already.
            let lines = with_comments(&self.text, piece.clone());
            edits.cut(lines.start.max(self.libraries_start)..lines.end);
        }
        edits.apply(&self.text)
    }
}
