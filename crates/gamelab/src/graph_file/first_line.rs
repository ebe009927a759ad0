//! A graph file's first line, which may be a heading or a judge's counts.

use super::line::{cells, names_on, Name, Style};
use super::names::is_number;
use super::{EdgeList, Line, NEAR_THE_TOP};
use crate::terminal::{quote, tell};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

const MOST_COUNTED_NODES: usize = 10_000_000;

const HEADINGS: [&str; 2] = ["from to", "source target"];
const SWAPPED_HEADINGS: [&str; 2] = ["to from", "target source"];
const HEADING_WORDS: &str =
    "from to source target src dst dest destination start end parent child \
    tail head u v node node1 node2 vertex state next position before after 起点 终点 从 到 源 目标";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum FirstLine {
    Counts,
    Heading,
    Move,
}

/// The flag to suggest when the first of `lines` cannot be read, but the next few can.
pub(super) fn remedy(lines: &[Line]) -> &'static str {
    let next = lines.iter().skip(1).take(NEAR_THE_TOP);
    let next = next.map(|line| line.text);
    let style = Style::of(next.clone());
    if lines.len() == 1 || next.clone().any(|text| style.path(text).is_err()) {
        ""
    } else if counts(lines[0]).is_some() {
        "; if those are a judge's counts, give --first-line counts"
    } else {
        "; if that is a heading, --first-line heading skips it"
    }
}

/// A warning for a usual heading that has a title or the like above it.
pub(super) fn late_heading(lines: &[Line]) -> Option<String> {
    let line: &Line = lines
        .iter()
        .take(NEAR_THE_TOP)
        .skip(1)
        .find(|line| is_usual_heading(**line))?;
    Some(format!(
        "line {}: {} was read as a move; if it is a heading, remove the lines above it",
        line.number,
        quote(line.text)
    ))
}

/// In either order of its columns.
fn is_usual_heading(line: Line) -> bool {
    let mut usual = HEADINGS.iter().chain(&SWAPPED_HEADINGS);
    usual.contains(&&*in_lower_case(line))
}

fn in_lower_case(line: Line) -> String {
    names_on(line.text).join(" ").to_lowercase()
}

/// Only the two usual headings are taken for one unasked, and only if no move uses their names.
pub(super) fn recognise(first: Line, rest: &[Line]) -> FirstLine {
    let names: Vec<Name> = names_on(first.text).collect();
    let uses_them = |line: &Line| {
        let is_spaced: bool = names_on(line.text).nth(2).is_some() && cells(line.text).len() == 2;
        !is_spaced && names_on(line.text).any(|name| names.contains(&name))
    };
    if is_usual_heading(first) && !rest.is_empty() && !rest.iter().any(uses_them) {
        FirstLine::Heading
    } else {
        FirstLine::Move
    }
}

pub(super) fn check_heading(first: Line, was_recognised: bool) -> Result<()> {
    let heading: String = names_on(first.text).join(" ");
    ensure!(
        !SWAPPED_HEADINGS.contains(&&*in_lower_case(first)),
        "the heading is `{heading}`, but a move is `from to`; swap the columns"
    );
    if was_recognised {
        tell(format_args!(
            "note: took `{heading}` for a heading, not a move\n"
        ));
    }
    Ok(())
}

fn counts(line: Line) -> Option<Vec<usize>> {
    names_on(line.text).map(|word| word.parse().ok()).collect()
}

pub(super) fn counts_no_moves(first: Line) -> bool {
    matches!(counts(first).as_deref(), Some(&[nodes, 0, ..]) if nodes > 0)
}

/// Holds the moves against the counts, and adds the nodes that no move names.
pub(super) fn apply_counts(first: Line, list: &mut EdgeList) -> Result<()> {
    let (nodes, moves) = match counts(first).as_deref() {
        // One number may count either, so it is only skipped.
        Some([_]) => return Ok(()),
        Some(&[nodes, moves, ..]) => (nodes, moves),
        _ => bail!(
            "line {}: expected counts, as in `4 3`, found {}",
            first.number,
            quote(first.text)
        ),
    };
    let (number, found) = (first.number, list.edges.len());
    ensure!(
        moves == found,
        "line {number} counts {moves} moves, but the file has {found}; keep only the graph, with a move on each line"
    );
    if !list.names.keys().all(is_number) {
        return Ok(());
    }
    ensure!(
        nodes <= MOST_COUNTED_NODES,
        "line {number} counts {nodes} nodes, but the limit is {MOST_COUNTED_NODES}"
    );
    let least: usize = usize::from(list.names.find("0").is_none());
    for (node, key) in list.names.keys().enumerate() {
        key.parse().ok().filter(|&value: &usize| value < least + nodes).with_context(|| {
            let line: usize = list.names.line(node);
            format!("line {line}: there is no node {}, as line {number} counts {nodes} nodes from {least}", quote(key))
        })?;
    }
    for node in least..least + nodes {
        list.names.add(&node.to_string(), number);
    }
    Ok(())
}

/// A warning, if the first line was read like the others but looks like counts or a heading.
pub(super) fn doubt(first: Line, rest: &[Line], style: Style, list: &EdgeList) -> Option<String> {
    let names: Vec<Name> = style.path(first.text).ok()?;
    let later: &[(usize, usize)] = &list.edges[names.len() - 1..];
    // A judge's input may go on with a count of tokens or queries.
    let is_pair = |line: &&Line| names_on(line.text).count() == 2;
    let fits = |nodes: usize, moves: usize| {
        let is_counted: bool =
            moves == later.len() || moves == rest.iter().take_while(is_pair).count();
        let counted = later.iter().take(moves).flat_map(|&(from, to)| [from, to]);
        moves > 0 && is_counted && nodes >= counted.unique().count()
    };
    let (looks_like, flag) = match counts(first).as_deref() {
        _ if later.is_empty() => return None,
        Some([_]) => ("a judge's count", "counts"),
        Some(&[nodes, moves]) if fits(nodes, moves) => {
            ("a judge's counts of nodes and moves", "counts")
        }
        None if is_like_a_heading(first, &names, later, list) => ("a heading", "heading"),
        Some(_) | None => return None,
    };
    let read_as: &str = if names.len() == 1 { "a node" } else { "a move" };
    Some(format!(
        "line {}: {} was read as {read_as}, but it looks like {looks_like}; \
         give --first-line {flag} if it is, or --first-line move if not",
        first.number,
        quote(first.text)
    ))
}

fn is_like_a_heading(
    first: Line,
    names: &[Name],
    later: &[(usize, usize)],
    list: &EdgeList,
) -> bool {
    let words: String = in_lower_case(first);
    if HEADINGS.contains(&&*words) {
        return true;
    }
    // The first line's names are the first nodes.
    let own: usize = names.iter().unique().count();
    if names.len() > 2 || later.iter().any(|&(from, to)| from.min(to) < own) {
        return false;
    }
    let is_usual = |word: &str| HEADING_WORDS.split(' ').contains(word);
    let mut uses: Vec<u8> = vec![0; list.names.count()];
    for node in later.iter().flat_map(|&(from, to)| [from, to]) {
        uses[node] = uses[node].saturating_add(1);
    }
    let is_the_only_island: bool = later
        .iter()
        .all(|&(from, to)| uses[from] > 1 || uses[to] > 1);
    let is_a_title: bool = names.len() == 1 && names[0].contains([' ', '=', ':', '`']);
    is_a_title
        || words.split([' ', '_']).any(is_usual)
        || list.names.keys().skip(own).all(is_number)
        || is_the_only_island && names.iter().all(|name| name.len() > 1)
}
