//! The lines of code that compute a formula's features, and declare its lists.

use super::notation::{escaped, listed, Notation};
use crate::expr::Expr;
use crate::language::Style;
use crate::lists::{Fold, Picking, Series, View};
use crate::position::Kind;

pub const INDENT: &str = "    ";
const LIST_ITEMS_IN_A_LINE: usize = 24;

pub fn rust(notation: &Notation) -> Vec<String> {
    let scope = notation.scope;
    let mut lines: Vec<String> = Vec::new();
    for (series, name) in &scope.lists {
        let mut viewed: String = scope.parameters[series.parameter].name.clone();
        for &view in &series.views {
            let argument: String = argument(view, Style::Rust);
            viewed = format!("&{}({viewed}{argument})", view.declared().name);
        }
        lines.push(format!("let {name} = {};", &viewed[1..]));
    }
    for (node, name) in &scope.variables {
        let list: &str = node.series().map_or("", |series| scope.list(series));
        let value: String = match node {
            Expr::Lookup(_, values) => {
                let open: String = format!("const {name}: [u64; {}] = [", values.len());
                lines.extend(listing(open, values, "];"));
                continue;
            }
            Expr::Pick(pick, _) => {
                let Picking { code, fewest, .. } = pick.declared();
                let index: String = code.replace("{len}", &format!("{list}.len()"));
                format!("if {list}.len() >= {fewest} {{ {list}[{index}] }} else {{ 0 }}")
            }
            Expr::Fold(fold, series, mapping) => rust_fold(notation, *fold, series, mapping),
            Expr::Occurrences(word, letters) => format!(
                "{}.windows({}).filter(|&part| part == b\"{}\").count() as u64",
                scope.parameters[*word].name,
                letters.len(),
                escaped(letters, Style::Rust)
            ),
            _ => format!("{list}.len() as u64"),
        };
        lines.push(format!("let {name}: u64 = {value};"));
    }
    lines
}

fn rust_fold(notation: &Notation, fold: Fold, series: &Series, mapping: &Expr) -> String {
    let scope = notation.scope;
    let (x, list): (&str, &str) = (&scope.item, scope.list(series));
    let (numbered, item): (&str, String) = if mapping.nodes().contains(&&Expr::Place) {
        (".zip(0_u64..)", format!("(&{x}, {})", scope.place))
    } else {
        ("", format!("&{x}"))
    };
    let map: &str = if *mapping == Expr::Item {
        ".copied()"
    } else {
        ".map(|{item}| {x})"
    };
    let template: String = (fold.declared().rust.replace("{map}", map))
        .replace("{item}", &item)
        .replace("{all}", &scope.spare("all"));
    let item = Some((x, series));
    let folded: String = Notation { item, ..*notation }.fill(&template, mapping, None);
    format!("{list}.iter(){numbered}{folded}")
}

/// Declarations come first, as C89 needs. Views work in place, on a copy with room for `bit_counts`.
pub fn c(notation: &Notation) -> Vec<String> {
    let scope = notation.scope;
    let i: &str = &scope.place;
    let (mut lines, mut loops): (Vec<String>, Vec<String>) = (Vec::new(), Vec::new());
    for (series, name) in &scope.lists {
        let source: &str = &scope.parameters[series.parameter].name;
        let mut copy: String = format!("copy_of({source}, {source}_len)");
        let mut length: String = format!("{source}_len");
        for &view in &series.views {
            let argument: String = argument(view, Style::C);
            if let View::Letters(_) = view {
                copy = format!("letters({source}{argument})");
                length = format!("strlen({source})");
            } else {
                length = format!("{}({name}, {length}{argument})", view.declared().name);
            }
        }
        lines.push(format!("u64 *{name} = {copy};"));
        lines.push(format!("size_t {name}_len = {length};"));
    }
    let mut counters: Vec<String> = Vec::new();
    for (node, name) in &scope.variables {
        let list: &str = node.series().map_or("", |series| scope.list(series));
        match node {
            Expr::Lookup(_, values) => {
                let open: String = format!("static const u64 {name}[{}] = {{", values.len());
                lines.extend(listing(open, values, "};"));
            }
            Expr::Pick(pick, _) => {
                let Picking { code, fewest, .. } = pick.declared();
                let index: String = code.replace("{len}", &format!("{list}_len"));
                let value: String = format!("{list}_len >= {fewest} ? {list}[{index}] : 0");
                lines.push(format!("u64 {name} = {value};"));
            }
            Expr::Fold(fold, series, mapping) => {
                let text: String = format!("{list}[{i}]");
                let item = Some((text.as_str(), series));
                let template: String = fold.declared().c.replace("{all}", name).replace("{i}", i);
                let step: String = Notation { item, ..*notation }.fill(&template, mapping, None);
                counters.push(format!("{name} = 0"));
                loops.push(format!("for ({i} = 0; {i} < {list}_len; {i}++) {step}"));
            }
            Expr::Occurrences(word, letters) => {
                let word: &str = &scope.parameters[*word].name;
                let text: String = escaped(letters, Style::C);
                let test: String = match letters.len() {
                    1 => format!("{word}[{i}] == '{text}'"),
                    length => format!("strncmp({word} + {i}, \"{text}\", {length}) == 0"),
                };
                counters.push(format!("{name} = 0"));
                let step: String = format!("if ({test}) {name}++;");
                loops.push(format!("for ({i} = 0; {word}[{i}]; {i}++) {step}"));
            }
            Expr::Length(series)
                if series.views.is_empty()
                    && scope.parameters[series.parameter].kind == Kind::Word =>
            {
                lines.push(format!("u64 {name} = strlen({list});"));
            }
            _ => lines.push(format!("u64 {name} = {list}_len;")),
        }
    }
    if !loops.is_empty() {
        lines.push(format!("u64 {}, {i};", counters.join(", ")));
    }
    lines.extend(loops);
    lines.extend(scope.lists.iter().map(|list| format!("free({});", list.1)));
    lines
}

/// A view's own number, after a comma.
fn argument(view: View, style: Style) -> String {
    match (view, view.argument()) {
        (View::Letters(zero), _) => {
            let prefix: &str = if style == Style::Rust { "b" } else { "" };
            format!(", {prefix}'{}'", escaped(&[zero], style))
        }
        (_, Some(number)) => format!(", {number}"),
        (_, None) => String::new(),
    }
}

fn listing(open: String, values: &[u64], close: &str) -> Vec<String> {
    if values.len() <= LIST_ITEMS_IN_A_LINE {
        return vec![format!("{open}{}{close}", listed(values, ", "))];
    }
    let mut lines: Vec<String> = vec![open];
    for row in values.chunks(LIST_ITEMS_IN_A_LINE) {
        lines.push(format!("{INDENT}{},", listed(row, ", ")));
    }
    lines.push(close.to_owned());
    lines
}
