//! Whether a graph file's first line is a move, a heading, or a judge's counts.

use super::line::{self, cite, names_on, Line, Name, Style};
use super::names::Names;
use anyhow::{bail, Result};
use itertools::Itertools;

const HEADINGS: [[&str; 2]; 2] = [["from", "to"], ["source", "target"]];
const HEADINGS_IN_LETTERS: [&str; 4] = ["u v", "x y", "i j", "s t"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum FirstLine {
    Counts,
    Heading,
    Move,
}

/// Whether these are a usual heading, in either order.
pub fn is_heading(names: &[Name]) -> bool {
    let has = |word: &str| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    names.len() == 2 && HEADINGS.iter().any(|usual| usual.iter().copied().all(has))
}

/// Only the usual headings are taken for one unasked, and only if no move uses their names.
pub fn recognise<'a>(first: &str, rest: impl Iterator<Item = Line<'a>>) -> FirstLine {
    let names: Vec<Name> = names_on(first).collect();
    let uses_them = |(_, text): Line| {
        names_on(text).any(|name| names.contains(&name)) && !line::has_spaced_names(text)
    };
    let mut rest = rest.peekable();
    if is_heading(&names) && rest.peek().is_some() && !rest.any(uses_them) {
        FirstLine::Heading
    } else {
        FirstLine::Move
    }
}

/// Refuses a `first` line that has been read as a move, but may be none. The next `pairs` lines
/// have two names each.
pub fn check(
    first: Line,
    pairs: usize,
    style: Style,
    names: &Names,
    edges: &[(usize, usize)],
) -> Result<()> {
    let own: Vec<Name> = style.path(first.1)?;
    let later: &[(usize, usize)] = &edges[own.len() - 1..];
    let kind: &str = match line::numbers(first.1).as_deref() {
        None if is_heading(&own) => "heading",
        _ if later.is_empty() || style == Style::Code => return Ok(()),
        Some([_]) => "counts",
        Some([_, _]) if may_be_counts(edges, pairs, names) => "counts",
        None if may_be_heading(&own, later, names) => "heading",
        _ => return Ok(()),
    };
    bail!("{}: this may be the file's {kind}; give --first-line {kind} if so, and --first-line move if not", cite(first))
}

/// Whether the first of `edges` may be a judge's `n m`: the next m moves keep to n nodes.
/// Queries or another graph may follow them, unless the whole is plainly one list.
fn may_be_counts(edges: &[(usize, usize)], pairs: usize, names: &Names) -> bool {
    let keep_to = |nodes: usize, moves: &[(usize, usize)]| {
        let ends = || moves.iter().flat_map(|&(from, to)| [from, to]);
        ends().all(|node| names.number(node) <= Some(nodes)) && ends().unique().count() <= nodes
    };
    // The numbers on a line, if they fit the moves after it.
    let counts_at = |at: usize| {
        let (nodes, moves) = (names.number(edges[at].0)?, names.number(edges[at].1)?);
        (moves > 0 && keep_to(nodes, edges[at + 1..].get(..moves)?)).then_some((nodes, moves))
    };
    match counts_at(0) {
        None => false,
        Some((_, moves)) if moves == pairs || moves == edges.len() - 1 => true,
        // One move fits too easily, so what follows must fit as well.
        Some((nodes, 1)) if !keep_to(nodes, &edges[2..]) && counts_at(2).is_none() => false,
        Some(_) => !runs_down(edges, names),
    }
}

/// Whether the moves are as a program lists them from the top: each goes down, the first comes
/// once, and they are sorted or else each starts at a node that is named above it.
fn runs_down(edges: &[(usize, usize)], names: &Names) -> bool {
    let (mut is_sorted, mut is_grown): (bool, bool) = (true, true);
    // Nodes are numbered in the order in which they are first named.
    let mut newest: usize = 0;
    for (&(above, its_end), &(from, to)) in edges.iter().tuple_windows() {
        newest = newest.max(above).max(its_end);
        is_grown &= from <= newest;
        is_sorted &= names.number(from) <= names.number(above);
        if names.number(from) <= names.number(to) || (from, to) == edges[0] {
            return false;
        }
    }
    names.number(edges[0].0) > names.number(edges[0].1) && (is_sorted || is_grown)
}

/// In any language, a heading names nothing that the `later` moves do, nor anything like it.
fn may_be_heading(first: &[Name], later: &[(usize, usize)], names: &Names) -> bool {
    // What `v1` and `v25` have in common, or `a` and `b`.
    let series = |name: &str| match name.replace(|c: char| !c.is_alphabetic(), "") {
        stem if name.contains(char::is_numeric) => Some(stem),
        _ => (name.len() == 1).then(|| "a letter".to_owned()),
    };
    let own: usize = first.iter().unique().count();
    let is_like_others = |name: &Name| {
        let mut others = names.all().skip(own).filter_map(series);
        series(name).is_some_and(|own| others.contains(&own))
    };
    let is_usual: bool = HEADINGS_IN_LETTERS.contains(&&*first.join(" ").to_lowercase());
    let is_apart: bool = later.iter().all(|&(from, to)| from.min(to) >= own);
    is_apart && (is_usual || !first.iter().all(is_like_others))
}
