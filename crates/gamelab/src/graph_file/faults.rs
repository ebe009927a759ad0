//! Why a line of a graph file cannot be read.

use super::line::{bare, cells, names_on, Name, Style, ARROWS, DELIMITERS};
use crate::terminal::is_unprintable;

const OTHER_LINKS: [&str; 5] = ["<-", "←", "↔", "<=", "--"];

const NO_MOVE: &str = "expected a move, two names as in `a b`, `a -> b` or `old town,b`";
const ONE_WAY: &str = "a move goes one way, so write `a -> b`, and `b -> a` too if that is a move";
const ONE_MOVE: &str = "write one move on each line, without weights, and put double quotes round a name with separators";
const COMMENT: &str = "`#` starts a comment, so put double quotes round a name that has one";
const NAME_OR_MOVE: &str =
    "other lines have names with spaces, so write a move as `a,b` and a lone node as `old town,`";
const LIST: &str = "a list's numbers and bullets are not read, so remove them";
const COLUMNS: &str = "there are more than two columns; keep only `from` and `to`";
const MATRIX: &str = "an adjacency matrix cannot be read; write one move on each line, as in `1 2`";
const WEIGHTS: &str =
    "the third column looks like weights, which a game does not have; keep only `from` and `to`";

/// The cause and the remedy, if the `names` cut from `line` are no node, move or chain of moves.
pub fn find(style: Style, line: &str, names: &[Name], is_chain: bool) -> Option<&'static str> {
    if names
        .iter()
        .any(|name| name.is_empty() || name.contains(is_unprintable))
    {
        return Some(NO_MOVE);
    }
    if style == Style::Pairs {
        return None;
    }
    let has_link = |name: &str| name == "-" || OTHER_LINKS.iter().any(|link| name.contains(link));
    if bare(names).any(|name| has_link(name) || is_chain && name.ends_with('<')) {
        return Some(ONE_WAY);
    }
    if let Some(remedy) = bare(names).find_map(stray_mark) {
        return Some(remedy);
    }
    if is_chain && bare(&names[..1]).any(starts_a_list_item) {
        return Some(LIST);
    }
    // `a -> b c` may be two moves, or have a weight, unless the file has names with spaces.
    let is_several = |name: &str| {
        let are_numbers = || names_on(name).all(|word| is_numeric(&word));
        name.contains(' ') && (style == Style::Words || are_numbers())
    };
    if bare(names).any(|name| is_several(name) || has_delimiter(name)) {
        return Some(ONE_MOVE);
    }
    match names {
        [_] if style == Style::Cells => lone_cell(line, names),
        [_] | [_, _] => None,
        _ if is_chain => None,
        _ if names.iter().all(|name| name == "0" || name == "1") => Some(MATRIX),
        [_, _, last] if is_numeric(last) || last.to_lowercase().contains("weight") => Some(WEIGHTS),
        _ if cells(line).len() > 2 => Some(COLUMNS),
        _ => Some(NO_MOVE),
    }
}

/// `- a`, `* a` or `1. a`.
fn starts_a_list_item(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(mark, _)| {
        ["-", "*", "+", "•"].contains(&mark) || mark.strip_suffix('.').is_some_and(is_numeric)
    })
}

fn lone_cell(line: &str, names: &[Name]) -> Option<&'static str> {
    let name: &str = bare(names).next()?;
    let comment: &str = line.split_once('#').map_or("", |parts| parts.1);
    if has_delimiter(comment) {
        return Some(COMMENT);
    }
    (name.contains(' ') && !has_delimiter(line)).then_some(NAME_OR_MOVE)
}

fn has_delimiter(text: &str) -> bool {
    DELIMITERS.iter().any(|mark| text.contains(mark))
}

/// The remedy, if `name` has punctuation that is probably no part of it.
pub fn stray_mark(name: &str) -> Option<&'static str> {
    if name.chars().all(char::is_alphanumeric) {
        return None;
    }
    let is_unpaired =
        |(open, close): (char, char)| name.matches(open).count() != name.matches(close).count();
    if [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）')]
        .into_iter()
        .any(is_unpaired)
    {
        Some("brackets and other code are not read, so remove them and write one move on each line, as in `a b`")
    } else if name.ends_with([':', '：']) {
        Some("a list after a colon is not read, so write one move on each line, as in `a b`")
    } else if ARROWS.iter().any(|arrow| name.contains(arrow)) {
        Some("an arrow is read only with a space on both sides or on neither, as in `a -> b`")
    } else if name.starts_with("//") || name.starts_with("/*") || name == "%" || name == "--" {
        Some("only `#` starts a comment")
    } else if name.starts_with(['\'', '‘', '“']) && name.ends_with(['\'', '’', '”']) {
        Some("only straight double quotes go round a name, so remove the others")
    } else {
        None
    }
}

fn is_numeric(name: &str) -> bool {
    name.contains(|c: char| c.is_ascii_digit()) && name.parse::<f64>().is_ok()
}
