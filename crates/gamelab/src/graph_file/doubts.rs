//! Signs that a graph file, which can be read, does not say what was meant.

use super::faults::stray_mark;
use super::line::{bare, cells, names_on, Name, Style};
use super::names::is_number;
use super::{EdgeList, Line, Names};
use crate::terminal::quote;
use itertools::Itertools;
use std::collections::HashMap;

/// A warning for the first line of each kind of doubt.
pub(super) fn find(lines: &[Line], style: Style, list: &EdgeList) -> impl Iterator<Item = String> {
    let on_lines = match style {
        Style::Pairs => [punctuation(lines), cell_read_as_a_move(lines)],
        Style::Words | Style::Cells => [
            move_read_as_a_node(lines, style, &list.names),
            half_a_row(lines, list),
        ],
    };
    on_lines
        .into_iter()
        .chain([
            twins(&list.names),
            missing_value(&list.names),
            end_mark(lines),
        ])
        .flatten()
}

fn punctuation(lines: &[Line]) -> Option<String> {
    lines.iter().find_map(|line| {
        let names: Vec<Name> = names_on(line.text).collect();
        let (name, remedy) = bare(&names).find_map(|name| Some((name, stray_mark(name)?)))?;
        Some(format!(
            "line {}: {} was read as a name, punctuation and all; {remedy}",
            line.number,
            quote(name)
        ))
    })
}

/// `old town,` among a spreadsheet's rows.
fn cell_read_as_a_move(lines: &[Line]) -> Option<String> {
    let is_one_cell = |line: &&Line| line.text.contains(',') && cells(line.text).len() == 1;
    let line: &Line = lines.iter().find(is_one_cell)?;
    lines
        .iter()
        .any(|line| cells(line.text).len() == 2)
        .then(|| {
            format!(
                "line {}: {} was read as a move; if it is one name, put double quotes round it",
                line.number,
                quote(line.text)
            )
        })
}

/// `a-b` alone on a line, where `a` or `b` is a node.
fn move_read_as_a_node(lines: &[Line], style: Style, nodes: &Names) -> Option<String> {
    lines.iter().find_map(|line| {
        let names: Vec<Name> = style.path(line.text).ok().filter(|names| names.len() == 1)?;
        let name: &str = bare(&names).next()?;
        let (from, to) = name.split_once(|c: char| !c.is_alphanumeric() && c != ' ')?;
        nodes.find(from).or(nodes.find(to))?;
        Some(format!(
            "line {}: {} was read as a lone node; write a move as `a b`, or put double quotes round the name",
            line.number,
            quote(name)
        ))
    })
}

/// A spreadsheet's row with one cell, unless that is a `from` without any move.
fn half_a_row(lines: &[Line], list: &EdgeList) -> Option<String> {
    let mut has_moves: Vec<bool> = vec![false; list.names.count()];
    list.edges
        .iter()
        .for_each(|&(from, _)| has_moves[from] = true);
    let is_half = |line: &&Line| {
        let Ok(name) = names_on(line.text).exactly_one() else {
            return false;
        };
        let has_moves = || list.names.find(&name).is_some_and(|node| has_moves[node]);
        line.text.starts_with([',', ';']) || line.text.ends_with([',', ';']) && has_moves()
    };
    let line: &Line = lines.iter().find(is_half)?;
    Some(format!(
        "line {}: {} has an empty cell, so it is no move; fill the cell, or remove the line",
        line.number,
        quote(line.text)
    ))
}

/// The `0 0` or `-1 -1` with which a judge's input ends.
fn end_mark(lines: &[Line]) -> Option<String> {
    let line: &Line = lines.last()?;
    let is_twice = |mark: &&str| names_on(line.text).eq([*mark, *mark]);
    let mark: &str = ["0", "-1"].into_iter().find(is_twice)?;
    Some(format!(
        "line {}: {} was read as a move from {mark} to itself; if it only marks the end, remove it",
        line.number,
        quote(line.text)
    ))
}

/// What programs write for an empty cell.
fn missing_value(names: &Names) -> Option<String> {
    let marks: [&str; 9] = [
        "NaN", "nan", "NA", "N/A", "n/a", "NULL", "null", "None", "-",
    ];
    let node: usize = marks.iter().find_map(|mark| names.find(mark))?;
    Some(format!(
        "line {}: {} was read as a node; if it stands for no node, remove it",
        names.line(node),
        quote(&names.name(node))
    ))
}

/// Two names that differ only in punctuation, case or the spelling of a number.
fn twins(names: &Names) -> Option<String> {
    let mut seen: HashMap<String, usize> = HashMap::new();
    names.keys().enumerate().find_map(|(node, name)| {
        if is_number(name) {
            return None;
        }
        let plain: String = plain_form(name);
        if plain == name || plain.is_empty() {
            return None;
        }
        let twin: usize = names.find(&plain).or_else(|| seen.insert(plain, node))?;
        let (first, second) = (node.min(twin), node.max(twin));
        Some(format!(
            "line {}: {} and {} on line {} were read as different nodes; if they are one, write them alike",
            names.line(second),
            quote(&names.name(second)),
            quote(&names.name(first)),
            names.line(first)
        ))
    })
}

fn plain_form(name: &str) -> String {
    let narrow: String = name.chars().map(to_half_width).collect();
    let unwrapped: &str = narrow.trim_matches(|c: char| !c.is_alphanumeric() && !"-.".contains(c));
    // Longer numbers are not exact as floats.
    const MOST_DIGITS: usize = 15;
    if let (Ok(number), true) = (unwrapped.parse::<f64>(), unwrapped.len() <= MOST_DIGITS) {
        if number.is_finite() {
            return number.to_string();
        }
    }
    let mut groups = unwrapped.split([',', ' ', '\u{a0}', '\u{202f}']);
    if groups.next().is_some_and(is_number)
        && groups.all(|group| group.len() == 3 && is_number(group))
    {
        return unwrapped.replace(|c: char| !c.is_ascii_digit(), "");
    }
    let chars: Vec<char> = unwrapped.chars().collect();
    // `1_23` and `12_3` are coordinates.
    let parts_digits = |at: usize| {
        let is_digit = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
        is_digit(at.wrapping_sub(1)) && is_digit(at + 1)
    };
    let kept = (0..chars.len()).filter(|&at| chars[at].is_alphanumeric() || parts_digits(at));
    let plain: String = kept.map(|at| chars[at]).collect();
    // `a` and `A` are commonly two nodes.
    if plain.chars().nth(1).is_some() {
        plain.to_lowercase()
    } else {
        plain
    }
}

fn to_half_width(c: char) -> char {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - DISTANCE) as u8),
        _ => c,
    }
}
