//! The names on one line of a graph file.

use crate::terminal::is_unprintable;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::borrow::Cow;

/// Only a name that was in quotes is owned.
pub type Name<'a> = Cow<'a, str>;

/// Of two that start alike, the longer comes first.
const ARROWS: [&str; 7] = ["-->", "->", "==>", "=>", "→", "⟶", "⇒"];
/// What spreadsheets put between cells.
pub const DELIMITERS: [char; 5] = [',', ';', '\t', '，', '；'];
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\x1a'];

/// How a file's lines are cut into names.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Every line is two words. Whatever those contain, they are names.
    Pairs,
    /// A line may also be a single node, or have arrows.
    Words,
    /// The same, but names may have spaces, so only delimiters part them.
    Cells,
    /// Every line is `a: b`, `(a, b),` or networkx's `a b {}`.
    Decorated,
}

impl Style {
    pub fn of<'a>(mut lines: impl Iterator<Item = &'a str> + Clone, as_written: bool) -> Style {
        let needs_cells = |line: &str| match chain(line) {
            Some(names) => matches!(names[0], Cow::Borrowed(from) if from.contains(' ')),
            None => has_spaced_names(line),
        };
        if !as_written && lines.clone().all(|line| decorated_pair(line).is_some()) {
            Style::Decorated
        } else if lines.clone().all(|line| names_on(line).count() == 2) {
            Style::Pairs
        } else if lines.any(needs_cells) {
            Style::Cells
        } else {
            Style::Words
        }
    }

    /// The nodes on `line`, each with a move to the next.
    pub fn path(self, line: &str) -> Result<Vec<Name<'_>>> {
        let (names, most): (Vec<Name>, usize) = match self {
            Style::Pairs => (names_on(line).collect(), 2),
            Style::Decorated => (decorated_pair(line).unwrap_or_default(), 2),
            _ if chain(line).is_some() => (chain(line).unwrap_or_default(), usize::MAX),
            Style::Words => (names_on(line).collect(), 2),
            Style::Cells => (cells(line).collect(), 2),
        };
        let is_bad = |name: &Name| name.is_empty() || name.contains(is_unprintable);
        ensure!(
            names.len() <= most && !names.iter().any(is_bad),
            "write one move on each line, as in `a b`, `a -> b` or `old town,b`, \
             without weights, other columns or code"
        );
        Ok(names)
    }
}

fn decorated_pair(line: &str) -> Option<Vec<Name<'_>>> {
    let mut words = names_on(line);
    let (from, to) = match (words.next()?, words.next()?, words.next(), words.next()) {
        (from, to, Some(Cow::Borrowed("{}")), None) => return Some(vec![from, to]),
        (Cow::Borrowed(from), Cow::Borrowed(to), None, _) => (from, to),
        _ => return None,
    };
    let (opening, closing) = (['(', '[', '{'], [')', ']', '}']);
    let is_bracketed: bool = from.starts_with(opening) && to.ends_with(closing);
    let pair: [&str; 2] = match from.strip_suffix(':') {
        Some(from) => [from, to],
        None if is_bracketed => [
            from.trim_start_matches(opening),
            to.trim_end_matches(closing),
        ],
        None => return None,
    };
    Some(
        pair.map(|name| name.trim_matches(['\'', '"']).into())
            .into(),
    )
}

pub fn has_names(line: &str) -> bool {
    line.trim_start_matches(is_separator)
        .starts_with(|c| c != '#')
}

pub fn has_spaced_names(line: &str) -> bool {
    names_on(line).nth(2).is_some() && cells(line).count() == 2
}

/// The words on a line, up to its comment.
pub fn names_on(line: &str) -> impl Iterator<Item = Name<'_>> {
    cut(line, |text| text.strip_prefix(is_separator)).filter(is_filled)
}

pub fn cells(line: &str) -> impl Iterator<Item = Name<'_>> {
    cut(line, |text| text.strip_prefix(DELIMITERS)).filter(is_filled)
}

fn chain(line: &str) -> Option<Vec<Name<'_>>> {
    line.find(['>', '→', '⟶', '⇒'])?;
    let names = cut(line, |text| {
        ARROWS.iter().find_map(|arrow| text.strip_prefix(arrow))
    });
    Some(names.collect_vec()).filter(|names| names.len() > 1)
}

fn is_filled(name: &Name) -> bool {
    !matches!(name, Cow::Borrowed(""))
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() || DELIMITERS.contains(&c) || INVISIBLE.contains(&c))
}

/// The pieces of a line up to its comment. `after_mark` strips what parts them from a text's start.
fn cut(line: &str, after_mark: impl Fn(&str) -> Option<&str>) -> impl Iterator<Item = Name<'_>> {
    let mut left: Option<&str> = Some(line);
    std::iter::from_fn(move || {
        let text: &str = left?.trim_start_matches(is_separator);
        let end_from = |start: usize| {
            let mut signs = text[start..].match_indices(|c: char| !c.is_alphanumeric());
            let end =
                signs.find(|&(at, sign)| sign == "#" || after_mark(&text[start + at..]).is_some());
            end.map_or(text.len(), |(at, _)| start + at)
        };
        let quoted =
            in_quotes(text).filter(|&(_, at)| text[at..end_from(at)].chars().all(is_separator));
        let end: usize = end_from(quoted.as_ref().map_or(0, |&(_, at)| at));
        left = after_mark(&text[end..]);
        let bare = || text[..end].trim_end_matches(is_separator).into();
        Some(quoted.map_or_else(bare, |(name, _)| name.into()))
    })
}

/// The name in double quotes with which `text` starts, as spreadsheets write it, and its end.
fn in_quotes(text: &str) -> Option<(String, usize)> {
    let mut rest: &str = text;
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"')?.1;
    }
    let end: usize = text.len() - rest.len();
    (end > 0).then(|| (text[1..end - 1].replace("\"\"", "\""), end))
}

/// `name` as a file would have it.
pub fn written(name: &str) -> String {
    if names_on(name).exactly_one().is_ok_and(|word| word == name) {
        return name.to_owned();
    }
    format!("\"{}\"", name.replace('"', "\"\""))
}
