//! Reading a graph file: a move, `from to`, on each line.

use crate::terminal::{first_few, is_unprintable, quote, tell, Progress};
use anyhow::{anyhow, bail, ensure, Context, Result};
use gamecore::graph::Graph;
use itertools::Itertools;
use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;

/// More than this is no list of moves that fits in memory, and may be a device without end.
const MOST_BYTES: u64 = 1 << 30;

pub struct NamedGraph {
    pub graph: Graph,
    /// In order of first appearance, or of size if all are numbers.
    pub names: Vec<String>,
}

impl NamedGraph {
    pub fn read(path: &str) -> Result<NamedGraph> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| anyhow!("cannot read {path:?}: {error}"))?;
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "{path} is larger than 1 GiB"
        );
        decode(bytes)
            .and_then(|text| parse(&text))
            .with_context(|| path.to_owned())
    }

    pub fn node(&self, name: &str) -> Result<usize> {
        self.names
            .iter()
            .position(|known| key(known) == key(name))
            .with_context(|| {
                let some = first_few(self.names.iter(), 10);
                format!(
                    "the graph has no node {}; its nodes are {some}",
                    quote(name)
                )
            })
    }
}

fn is_number(name: &str) -> bool {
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

/// The text, with LF for every line break.
fn decode(bytes: Vec<u8>) -> Result<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes
            .iter()
            .copied()
            .tuples()
            .map(|(a, b)| unit([a, b]))
            .collect_vec();
        let text = String::from_utf16(&units)
            .ok()
            .filter(|_| bytes.len().is_multiple_of(2));
        text.context("the file starts as UTF-16 but is damaged; save it as UTF-8")
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes)?,
        _ if bytes.contains(&0) => {
            bail!("the file is binary, or UTF-16 without a BOM; save it as UTF-8")
        }
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid =
                String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            let line = unify_line_breaks(&valid).split('\n').count();
            anyhow!("line {line} is not UTF-8; save the file as UTF-8")
        })?,
    };
    Ok(unify_line_breaks(&text))
}

fn unify_line_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;，；\u{feff}\u{200b}\x1a".contains(c)
}

/// The names on a line, up to its comment. Only one that was in quotes is owned.
pub fn names_on(mut line: &str) -> impl Iterator<Item = Cow<'_, str>> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_separator);
        if let Some((name, rest)) = quoted(line) {
            line = rest;
            return Some(name.into());
        }
        let (name, rest) = line.split_at(
            line.find(|c| is_separator(c) || c == '#')
                .unwrap_or(line.len()),
        );
        line = rest;
        (!name.is_empty()).then_some(name.into())
    })
}

/// A name in double quotes, as spreadsheets write it, and the text after it.
fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut name, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        name += part;
        match after.chars().next() {
            Some('"') => (name, rest) = (name + "\"", &after[1..]),
            Some(c) if !is_separator(c) && c != '#' => return None,
            _ => return Some((name, after)),
        }
    }
}

fn parse(text: &str) -> Result<NamedGraph> {
    let (mut names, mut edges) = (Vec::<String>::new(), Vec::new());
    let mut nodes: HashMap<String, usize> = HashMap::new();
    let mut progress = Progress::new(text.lines().count() as u64, "lines");
    for (number, line) in (1u64..).zip(text.lines()) {
        if number % 4096 == 0 {
            progress.set(number);
        }
        let found = names_on(line).take(3).collect_vec();
        let is_unfit = |name: &str| name.is_empty() || name.contains(is_unprintable);
        let [from, to] = match &found[..] {
            [] => continue,
            names if names.iter().any(|name| matches!(name, Cow::Borrowed(bare) if bare.starts_with('"') && !bare[1..].contains('"'))) => {
                bail!("line {number}: a quote is not closed in {}", quote(line))
            }
            [from, to] if !is_unfit(from) && !is_unfit(to) => [from, to],
            _ => bail!(
                "line {number}: expected a move, two names as in `a b` or `\"old town\" b`, found {}",
                quote(line)
            ),
        };
        let mut node = |name: &str| {
            nodes.get(key(name)).copied().unwrap_or_else(|| {
                nodes.insert(key(name).to_owned(), names.len());
                names.push(name.to_owned());
                names.len() - 1
            })
        };
        edges.push((node(from), node(to)));
    }
    drop_heading(&mut names, &mut edges)?;
    ensure!(
        !edges.is_empty(),
        "there are no moves; write one on each line, as in `a b`"
    );
    sort_numbers(&mut names, &mut edges);
    edges.sort_unstable();
    edges.dedup();
    Ok(NamedGraph {
        graph: Graph::new(names.len(), &edges)?,
        names,
    })
}

/// Drops a first line that names the columns, unless other moves use those names.
fn drop_heading(names: &mut Vec<String>, edges: &mut Vec<(usize, usize)>) -> Result<()> {
    if edges.len() < 2 || edges[1..].iter().any(|&(from, to)| from.min(to) < 2) {
        return Ok(());
    }
    let first_two = names.iter().take(2).join(" ");
    match &*first_two.to_lowercase() {
        "from to" | "source target" => {
            tell(format_args!(
                "note: took `{first_two}` for a heading, not a move\n"
            ));
            names.drain(..2);
            *edges = edges[1..]
                .iter()
                .map(|&(from, to)| (from - 2, to - 2))
                .collect();
        }
        "to from" | "target source" => {
            bail!("the heading is `{first_two}`, but a move is `from to`; swap the columns")
        }
        _ => {}
    }
    Ok(())
}

fn sort_numbers(names: &mut Vec<String>, edges: &mut [(usize, usize)]) {
    if !names.iter().all(|name| is_number(name)) {
        return;
    }
    let mut sorted = names.drain(..).enumerate().collect_vec();
    sorted.sort_by_cached_key(|(_, name)| (key(name).len(), key(name).to_owned()));
    let mut renumbered = vec![0; sorted.len()];
    for (old, name) in sorted {
        renumbered[old] = names.len();
        names.push(name);
    }
    edges
        .iter_mut()
        .for_each(|edge| *edge = (renumbered[edge.0], renumbered[edge.1]));
}
