//! How a graph file may mean something other than it says: a name has syntax in it, a line is no
//! move, or two names are one node.

use super::line::{cells, Name, Style, DELIMITERS};
use super::names::{is_number, Names};
use super::EdgeList;
use itertools::Itertools;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

const SYNTAX: &str = "()[]{}<>=:;,*%|`\"‘’“”•←→↔⟶⇒";
const EMPTY_CELLS: [&str; 8] = ["NaN", "nan", "NA", "N/A", "n/a", "NULL", "null", "None"];
const HEADINGS_IN_LETTERS: [&str; 4] = ["u v", "x y", "i j", "s t"];

/// Whether the `names` on `line` can be nothing but names, and one each.
pub fn are_plain(line: &str, names: &[Name], style: Style) -> bool {
    let is_lone: bool = names.len() == 1;
    let is_plain = |name: &str| {
        // `a-b` may be a move, `old town` too, and `room #1,b` is cut off by its comment.
        let is_word: bool = name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let is_cell: bool = !is_lone || line.trim_end_matches(' ').ends_with(DELIMITERS);
        let is_cut_off: bool =
            is_lone && style == Style::Cells && line.contains('#') && line.contains(DELIMITERS);
        let is_phrase: bool = style == Style::Cells && name.contains(char::is_alphabetic);
        let is_one: bool = is_word || is_cell && (is_phrase || !name.contains(' '));
        is_one && !is_cut_off && !name.split(' ').any(has_syntax)
    };
    // `,b` and `old town,` are rows that lack a cell.
    let is_row: bool = line.starts_with([',', ';']) || line.ends_with(',') && !is_lone;
    let is_short: bool = is_row && !line.contains('>') && cells(line).count() == 1;
    !is_short
        && names
            .iter()
            .all(|name| matches!(name, Name::Owned(_)) || is_plain(name))
}

fn has_syntax(word: &str) -> bool {
    if word.chars().all(char::is_alphanumeric) {
        return EMPTY_CELLS.contains(&word);
    }
    let is_sign = |c: char| !c.is_alphanumeric() && c.nfkc().any(|c| SYNTAX.contains(c));
    let is_bullet: bool = word.ends_with(['.', '-', '+']) && is_number(&word[..word.len() - 1]);
    let is_mark: bool = word.starts_with('\'') || word.starts_with("//") || word == "--";
    is_bullet || is_mark || word.contains(is_sign) || EMPTY_CELLS.contains(&word)
}

/// Whether a first line of these numbers may count the nodes and the `later` moves. A judge's
/// input may go on after its `pairs`, with tokens or queries.
pub fn may_be_counts(
    numbers: &[usize],
    later: &[(usize, usize)],
    pairs: usize,
    names: &Names,
) -> bool {
    let &[nodes, moves] = numbers else {
        return true;
    };
    let ends = later.iter().take(moves).flat_map(|&(from, to)| [from, to]);
    let is_beyond = |node: usize| names.name(node).parse().is_ok_and(|n: usize| n > nodes);
    let are_counted = || ends.clone().unique().count() <= nodes && !ends.clone().any(is_beyond);
    // If more pairs follow, the line must be unlike the moves: `5 4`, `5 3`, `4 3` is a plain list.
    let number = |node: usize| names.name(node).parse::<usize>().ok();
    let all_rise = || ends.clone().tuples().all(|(a, b)| number(a) < number(b));
    let is_unlike = || moves >= nodes || moves + 1 == nodes && all_rise();
    let goes_on: bool = (2..later.len()).contains(&moves) && is_unlike();
    moves > 0 && (goes_on || [later.len(), pairs].contains(&moves)) && are_counted()
}

/// In any language, a heading names nothing that the `later` moves do, nor anything like it.
pub fn may_be_heading(first: &[Name], later: &[(usize, usize)], names: &Names) -> bool {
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

/// A word that no move joins to the graph's numbers, such as `END`.
pub fn remark(list: &EdgeList) -> Option<usize> {
    let has_digit = |name: &str| name.contains(char::is_numeric);
    let numbered: Vec<bool> = list.names.all().map(has_digit).collect();
    let are_apart: bool = list.edges.iter().all(|&(a, b)| numbered[a] == numbered[b]);
    let word: usize = numbered.iter().position(|is_numbered| !is_numbered)?;
    (are_apart && numbered.contains(&true)).then_some(word)
}

/// Two nodes whose names differ only in punctuation, case or the spelling of a number.
pub fn twins(names: &Names) -> Option<[usize; 2]> {
    let mut seen: HashMap<String, usize> = HashMap::new();
    let mut words = names.all().enumerate().filter(|(_, name)| !is_number(name));
    words.find_map(|(node, name)| {
        let plain: String = Some(plain_form(name)).filter(|x| x != name && !x.is_empty())?;
        let twin: usize = names.find(&plain).or_else(|| seen.insert(plain, node))?;
        // Boards such as `x.o` and `xo.` have the same characters.
        let is_board: bool = names.name(twin).chars().sorted().eq(name.chars().sorted());
        (!is_board).then_some([node.max(twin), node.min(twin)])
    })
}

fn plain_form(name: &str) -> String {
    let padded: String = format!(" {name} ").nfkc().collect();
    let is_grouped: bool = name.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    if let (Ok(number), true) = (padded.replace([',', ' '], "").parse::<f64>(), is_grouped) {
        return number.to_string();
    }
    // `1_23` and `12_3` are coordinates, `a'` follows `a`, and `a` and `A` are commonly two nodes.
    let kept = |(before, c, after): (char, char, char)| {
        let is_in_numbers: bool = after.is_numeric() && !before.is_alphabetic();
        (c.is_alphanumeric() || "'+".contains(c) || is_in_numbers).then_some(c)
    };
    match padded
        .chars()
        .tuple_windows()
        .filter_map(kept)
        .collect::<String>()
    {
        plain if plain.len() > 1 => plain.to_lowercase(),
        letter => letter,
    }
}
