//! The nodes' names.

use crate::terminal::{first_few, quote};
use anyhow::{Context, Result};
use indexmap::IndexMap;

struct Node {
    /// How many zeros its key lacks, as it was first written.
    zeros: usize,
    line: usize,
}

/// The nodes, numbered from 0, by their keys.
#[derive(Default)]
pub struct Names(IndexMap<Box<str>, Node, ahash::RandomState>);

pub fn is_number(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}

/// What makes two names the same node: `007` is `7`.
fn key(name: &str) -> &str {
    match name.trim_start_matches('0') {
        "" if !name.is_empty() => "0",
        digits if is_number(digits) => digits,
        _ => name,
    }
}

impl Names {
    /// The number of the node that `line` calls `name`, which may be new.
    pub(super) fn add(&mut self, name: &str, line: usize) -> usize {
        self.find(name).unwrap_or_else(|| {
            let zeros: usize = name.len() - key(name).len();
            self.0.insert_full(key(name).into(), Node { zeros, line }).0
        })
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.get_index_of(key(name))
    }

    /// The node that a user asks for.
    pub fn node(&self, name: &str) -> Result<usize> {
        self.find(name).with_context(|| {
            let some: String = first_few((0..self.count()).map(|node| self.name(node)), 10);
            format!(
                "the graph has no node {}; its nodes are {some}",
                quote(name)
            )
        })
    }

    pub fn name(&self, node: usize) -> String {
        let (key, node) = self.0.get_index(node).expect("the node exists");
        format!("{}{key}", "0".repeat(node.zeros))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.keys().map(|key| &**key)
    }

    /// The line that first names `node`.
    pub(super) fn line(&self, node: usize) -> usize {
        self.0[node].line
    }

    /// Sorts the names by size if all are numbers, and then gives each node's new number.
    pub(super) fn sort_if_numbers(&mut self) -> Option<Vec<usize>> {
        if !self.keys().all(is_number) {
            return None;
        }
        let mut by_size: Vec<(usize, &str, usize)> = self
            .keys()
            .enumerate()
            .map(|(old, key)| (key.len(), key, old))
            .collect();
        by_size.sort_unstable();
        let mut renumbered: Vec<usize> = vec![0; by_size.len()];
        for (new, &(_, _, old)) in by_size.iter().enumerate() {
            renumbered[old] = new;
        }
        self.0
            .sort_unstable_by(|a, _, b, _| (a.len(), a).cmp(&(b.len(), b)));
        Some(renumbered)
    }
}
