//! Reading a graph file: a move, `from to`, on each line.

mod doubts;
mod faults;
mod first_line;
mod line;
mod names;

use first_line::FirstLine;
pub use line::{names_on, written, Style};
pub use names::Names;

use crate::terminal::{quote, read_text, source_name, tell, Progress};
use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::Itertools;
use line::Name;

/// Only titles and comments come before a heading, so it is among this many lines.
const NEAR_THE_TOP: usize = 20;

/// The flags that say how a graph file is read.
#[derive(Clone, Copy, clap::Args)]
#[group(id = "graph_file")]
pub struct Flags {
    /// What a graph file's first line is: a judge's `n m`, the columns' names, or like the others
    #[arg(long, value_name = "KIND")]
    first_line: Option<FirstLine>,
}

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// What a graph file says.
#[derive(Default)]
pub struct EdgeList {
    /// In order of first appearance, or of size if all are numbers.
    pub names: Names,
    pub edges: Vec<(usize, usize)>,
}

impl EdgeList {
    /// Reads a file, and warns where it probably does not say what was meant.
    pub fn read(path: &str, flags: Flags) -> Result<EdgeList> {
        let (text, file) = (read_text(path)?, source_name(path));
        let warn = |doubt: String| tell(format_args!("warning: {file}: {doubt}\n"));
        parse(&text, flags.first_line, warn).with_context(|| file.to_owned())
    }

    fn from_lines(lines: &[Line], style: Style, may_skip_first: bool) -> Result<EdgeList> {
        const LINES_BETWEEN_REPORTS: u64 = 4096;
        let mut list = EdgeList::default();
        let mut progress = Progress::new(lines.len() as u64, "lines");
        for (done, line) in (0u64..).zip(lines) {
            if done.is_multiple_of(LINES_BETWEEN_REPORTS) {
                progress.set(done);
            }
            let path: Vec<Name> = style.path(line.text).map_err(|cause| {
                let remedy: &str = if done == 0 && may_skip_first {
                    first_line::remedy(lines)
                } else {
                    ""
                };
                anyhow!("line {}: {cause}{remedy}", line.number)
            })?;
            let nodes = path.iter().map(|name| list.names.add(name, line.number));
            list.edges.extend(nodes.tuple_windows::<(usize, usize)>());
        }
        Ok(list)
    }
}

fn parse(text: &str, first_line: Option<FirstLine>, warn: impl Fn(String)) -> Result<EdgeList> {
    let lines = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line { number, text });
    let lines: Vec<Line> = lines
        .filter(|line| names_on(line.text).next().is_some())
        .collect();
    let Some((&first, rest)) = lines.split_first() else {
        bail!("there are no moves; write one on each line, as in `a b`");
    };
    let kind: FirstLine = first_line.unwrap_or_else(|| first_line::recognise(first, rest));
    let moves: &[Line] = if kind == FirstLine::Move {
        &lines
    } else {
        rest
    };
    let style = Style::of(moves.iter().map(|line| line.text));
    if style != Style::Pairs {
        refuse_other_formats(&lines)?;
    }
    let mut list: EdgeList = EdgeList::from_lines(moves, style, kind == FirstLine::Move)?;
    // Lines such as `a-b` would all pass for lone nodes.
    let Line { number, text } = *moves.first().unwrap_or(&first);
    ensure!(
        !list.edges.is_empty() || kind == FirstLine::Counts && first_line::counts_no_moves(first),
        "there are no moves, not even {} on line {number}; write one on each line, as in `a b` or `a -> b`",
        quote(text)
    );
    match kind {
        FirstLine::Counts => first_line::apply_counts(first, &mut list)?,
        FirstLine::Heading => first_line::check_heading(first, first_line.is_none())?,
        FirstLine::Move if first_line.is_some() => {}
        FirstLine::Move => first_line::doubt(first, rest, style, &list)
            .into_iter()
            .for_each(&warn),
    }
    first_line::late_heading(&lines).into_iter().for_each(&warn);
    doubts::find(moves, style, &list).for_each(&warn);
    if let Some(renumbered) = list.names.sort_if_numbers() {
        for edge in &mut list.edges {
            *edge = (renumbered[edge.0], renumbered[edge.1]);
        }
    }
    list.edges.sort_unstable();
    list.edges.dedup();
    Ok(list)
}

fn refuse_other_formats(lines: &[Line]) -> Result<()> {
    let starts_dot = |line: &&Line| {
        let text: String = line.text.trim_start().to_lowercase();
        let is_plain_graph: bool = text.starts_with("graph") && text.contains('{');
        is_plain_graph
            || ["digraph ", "digraph{", "strict digraph"]
                .iter()
                .any(|start| text.starts_with(start))
    };
    if let Some(line) = lines.iter().take(NEAR_THE_TOP).find(starts_dot) {
        bail!(
            "line {}: {} starts a Graphviz DOT file, which is not read; keep only its `a -> b` lines, without attributes",
            line.number,
            quote(line.text)
        );
    }
    Ok(())
}
