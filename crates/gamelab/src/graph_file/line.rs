//! The names on one line of a graph file.

use super::faults;
use crate::terminal::quote;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use std::borrow::Cow;

/// Only a name that was in quotes is owned.
pub type Name<'a> = Cow<'a, str>;

/// Of two that start alike, the longer comes first.
pub const ARROWS: [&str; 7] = ["-->", "->", "==>", "=>", "→", "⟶", "⇒"];
/// What spreadsheets put between cells.
pub const DELIMITERS: [&str; 5] = [",", ";", "\t", "，", "；"];

/// How a file's lines are cut into names.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Every line is two words. Whatever those contain, they are names.
    Pairs,
    /// A line may also be a single node, or have arrows.
    Words,
    /// The same, but names may have spaces, so only delimiters part them.
    Cells,
}

impl Style {
    pub fn of<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> Style {
        let needs_cells = |line: &str| {
            if has_arrow(line) {
                return bare(&cut(line, &ARROWS)[..1]).any(|from| from.contains(' '));
            }
            names_on(line).nth(2).is_some() && cells(line).len() == 2
        };
        if lines
            .clone()
            .all(|line| names_on(line).take(3).count() == 2)
        {
            Style::Pairs
        } else if lines.any(needs_cells) {
            Style::Cells
        } else {
            Style::Words
        }
    }

    /// The nodes on `line`, each with a move to the next.
    pub fn path(self, line: &str) -> Result<Vec<Name<'_>>> {
        let is_chain: bool = self != Style::Pairs && has_arrow(line);
        let names: Vec<Name> = match self {
            _ if is_chain => cut(line, &ARROWS),
            Style::Cells => cells(line),
            Style::Pairs | Style::Words => names_on(line).collect(),
        };
        let is_open = |bare: &str| bare.starts_with('"') && !bare[1..].contains('"');
        ensure!(
            !bare(&names).any(is_open),
            "a quote is not closed in {}",
            quote(line)
        );
        if let Some(cause) = faults::find(self, line, &names, is_chain) {
            bail!("{cause}, found {}", quote(line));
        }
        Ok(names)
    }
}

/// The names that were not in quotes.
pub fn bare<'a>(names: &'a [Name]) -> impl Iterator<Item = &'a str> {
    names.iter().filter_map(|name| match name {
        Cow::Borrowed(name) => Some(*name),
        Cow::Owned(_) => None,
    })
}

fn has_arrow(line: &str) -> bool {
    ARROWS.iter().any(|arrow| line.contains(arrow)) && cut(line, &ARROWS).len() > 1
}

/// The cells of a spreadsheet's row, but for empty ones.
pub fn cells(line: &str) -> Vec<Name<'_>> {
    let mut cells: Vec<Name> = cut(line, &DELIMITERS);
    cells.retain(|cell| !matches!(cell, Cow::Borrowed("")));
    cells
}

/// The pieces of a line between `marks`, up to its comment.
fn cut<'a>(mut line: &'a str, marks: &[&str]) -> Vec<Name<'a>> {
    let after_mark = |text: &'a str| marks.iter().find_map(|mark| text.strip_prefix(mark));
    let end_of_piece = |text: &'a str| {
        let mut places = text.char_indices();
        let end = places
            .find(|&(at, c)| c == '#' || !c.is_alphanumeric() && after_mark(&text[at..]).is_some());
        text.split_at(end.map_or(text.len(), |(at, _)| at))
    };
    let mut pieces: Vec<Name> = Vec::new();
    loop {
        line = line.trim_start_matches(is_separator);
        let whole = in_quotes(line).and_then(|(name, after)| {
            let (between, rest) = end_of_piece(after);
            between
                .chars()
                .all(is_separator)
                .then_some((name.into(), rest))
        });
        let (piece, rest) = whole.unwrap_or_else(|| {
            let (piece, rest) = end_of_piece(line);
            (piece.trim_end_matches(is_separator).into(), rest)
        });
        pieces.push(piece);
        match after_mark(rest) {
            Some(rest) => line = rest,
            None => return pieces,
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '，' | '；' | '\u{feff}' | '\u{200b}' | '\x1a'
        )
}

/// The words on a line, up to its comment.
pub fn names_on(mut line: &str) -> impl Iterator<Item = Name<'_>> {
    let ends_a_word = |c: char| is_separator(c) || c == '#';
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_separator);
        let is_word = |(_, rest): &(String, &str)| rest.chars().next().is_none_or(ends_a_word);
        if let Some((name, rest)) = in_quotes(line).filter(is_word) {
            line = rest;
            return Some(name.into());
        }
        let (name, rest) = line.split_at(line.find(ends_a_word).unwrap_or(line.len()));
        line = rest;
        (!name.is_empty()).then_some(name.into())
    })
}

/// A name in double quotes, as spreadsheets write it, and the text after it.
fn in_quotes(text: &str) -> Option<(String, &str)> {
    let (mut name, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        name += part;
        match after.strip_prefix('"') {
            Some(more) => (name, rest) = (name + "\"", more),
            None => return Some((name, after)),
        }
    }
}

/// `name` as a file would have it.
pub fn written(name: &str) -> String {
    if names_on(name).exactly_one().is_ok_and(|word| word == name) {
        return name.to_owned();
    }
    format!("\"{}\"", name.replace('"', "\"\""))
}
