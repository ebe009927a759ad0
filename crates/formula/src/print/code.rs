//! Formulas as functions to paste into a program.

use super::notation::{list_name, Notation, Style};
use crate::bounds::{is_exact, PROMISED};
use crate::expr::Expr;
use crate::{Formula, Guess};
use itertools::Itertools;

const INDENT: &str = "    ";
const LIST_ITEMS_IN_A_LINE: usize = 24;
/// Words that Rust, C or C++ keeps, or that the printed text gives a meaning.
const RESERVED: &str = "abstract alignas alignof and asm as async auto await become bitand bitor bool box break \
    case catch char class compl concept const constexpr continue crate decltype default delete do double dyn else \
    enum errno explicit export extern false final float fn for friend gen goto grundy if impl in inline int let linux \
    long loop losing macro match mod move mut mutable namespace new noexcept not nullptr operator or override phi \
    priv private protected pub public ref register requires restrict return self short signed sizeof static stderr \
    stdin stdout struct super switch template this throw trait true try type typedef typeid typename typeof u64 \
    union unix unsafe unsigned unsized use using virtual void volatile where while xor yield";

/// A language to print code in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    /// For Rust 1.75 and later.
    Rust,
    /// For C89 with `long long`, and for C++.
    C,
}

impl Language {
    /// Functions that formulas may call, each after those that it calls.
    fn helpers(self) -> Vec<(String, String)> {
        let text: &str = match self {
            Language::Rust => include_str!("helpers.rs.txt"),
            Language::C => include_str!("helpers.c.txt"),
        };
        let lines: String = text.lines().join("\n");
        let named = lines.split("\n\n").map(|helper| {
            let head = helper.lines().find(|line| !line.starts_with('/'));
            let name = head.and_then(|head| head.split('(').next()?.rsplit(' ').next());
            (name.unwrap_or_default().to_owned(), helper.to_owned())
        });
        named.collect()
    }

    /// `text`, which is one line, as a comment.
    pub fn comment(self, text: &str) -> String {
        match self {
            Language::Rust => format!("// {text}"),
            Language::C => format!("/* {text} */"),
        }
    }
}

/// `names` in lower case, if they are then distinct and safe in every language; else plain ones.
pub fn usable_names(names: &[String]) -> Vec<String> {
    let helpers: Vec<(String, String)> = Language::C.helpers();
    let is_usable = |name: &String| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !RESERVED.split_whitespace().contains(name.as_str())
            && helpers.iter().all(|helper| helper.0 != *name)
    };
    let lower: Vec<String> = names.iter().map(|name| name.to_ascii_lowercase()).collect();
    if lower.iter().all(is_usable) && lower.iter().all_unique() {
        return lower;
    }
    let plain: &[&str] = if names.len() == 1 {
        &["n"]
    } else {
        &["a", "b", "c"][..names.len()]
    };
    plain.iter().map(|&name| name.to_owned()).collect()
}

impl Guess {
    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.grundy.iter().chain(&self.losing)
    }

    /// The code's arithmetic is exact for numbers up to 10 to this power, which is 9 to 18.
    pub fn exact_digits(&self) -> u32 {
        let is_safe = |digits: &u32| {
            self.formulas()
                .all(|x| is_exact(&x.expr, 10_u64.pow(*digits)))
        };
        (PROMISED.ilog10()..=18)
            .rfind(is_safe)
            .unwrap_or(PROMISED.ilog10())
    }

    /// The functions `losing` and `grundy`, whichever were found, with all that they call.
    pub fn code(&self, language: Language) -> String {
        let mut parts: Vec<String> = self.formulas().map(|x| x.function(language)).collect();
        for (name, helper) in language.helpers().into_iter().rev() {
            if parts.iter().any(|part| calls(part, &name)) {
                parts.insert(0, helper);
            }
        }
        if language == Language::C && !parts.is_empty() {
            parts.insert(0, "typedef unsigned long long u64;".to_owned());
        }
        parts.iter().map(|part| format!("{part}\n")).join("\n")
    }
}

/// Whether `code` calls a function, and not a method, of this name.
fn calls(code: &str, name: &str) -> bool {
    let is_start =
        |at: usize| !code[..at].ends_with(|c: char| c == '.' || c == '_' || c.is_alphanumeric());
    code.match_indices(&format!("{name}("))
        .any(|(at, _)| is_start(at))
}

impl Formula {
    fn function(&self, language: Language) -> String {
        let own_name: &str = if self.is_condition {
            "losing"
        } else {
            "grundy"
        };
        let notation = Notation {
            style: if language == Language::C {
                Style::C
            } else {
                Style::Rust
            },
            names: &self.names,
            own_name,
        };
        let nodes: Vec<&Expr> = self.expr.nodes();
        let is_used = |index: usize| {
            let uses = |node: &&Expr| {
                matches!(node, Expr::Median | Expr::ValueIsZero(_)) || **node == Expr::Number(index)
            };
            nodes.iter().any(uses)
        };
        let mut body: Vec<String> = nodes.iter().flat_map(|node| list(node, language)).collect();
        let mut parameters: Vec<String> = Vec::new();
        for (index, name) in self.names.iter().enumerate() {
            parameters.push(match language {
                Language::Rust if is_used(index) => format!("{name}: u64"),
                Language::Rust => format!("_{name}: u64"),
                Language::C => format!("u64 {name}"),
            });
            if language == Language::C && !is_used(index) {
                body.push(format!("(void){name};"));
            }
        }
        body.extend(statements(&self.expr, &notation));
        let parameters: String = parameters.join(", ");
        let head: String = match (language, self.is_condition) {
            (Language::Rust, true) => format!("fn {own_name}({parameters}) -> bool"),
            (Language::Rust, false) => format!("fn {own_name}({parameters}) -> u64"),
            (Language::C, true) => format!("int {own_name}({parameters})"),
            (Language::C, false) => format!("u64 {own_name}({parameters})"),
        };
        format!("{head} {{\n{}\n}}", indented(body).format("\n"))
    }
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("{INDENT}{line}"))
}

/// The lines that declare a lookup's list; none for another node.
fn list(node: &Expr, language: Language) -> Vec<String> {
    let Expr::Lookup(key, values) = node else {
        return Vec::new();
    };
    let (name, length) = (list_name(key), values.len());
    let (open, close): (String, &str) = match language {
        Language::Rust => (format!("const {name}: [u64; {length}] = ["), "];"),
        Language::C => (format!("static const u64 {name}[{length}] = {{"), "};"),
    };
    if length <= LIST_ITEMS_IN_A_LINE {
        return vec![format!("{open}{}{close}", values.iter().format(", "))];
    }
    let rows = values
        .chunks(LIST_ITEMS_IN_A_LINE)
        .map(|row| format!("{INDENT}{},", row.iter().format(", ")));
    [open]
        .into_iter()
        .chain(rows)
        .chain([close.to_owned()])
        .collect()
}

fn statements(expr: &Expr, notation: &Notation) -> Vec<String> {
    let is_c: bool = notation.style == Style::C;
    if !matches!(expr, Expr::If(..)) {
        let value: String = notation.whole(expr);
        return vec![if is_c {
            format!("return {value};")
        } else {
            value
        }];
    }
    let mut lines: Vec<String> = Vec::new();
    let mut rest: &Expr = expr;
    while let Expr::If(test, yes, no) = rest {
        let (lead, test) = (
            if lines.is_empty() { "" } else { "} else " },
            notation.whole(test),
        );
        lines.push(if is_c {
            format!("{lead}if ({test}) {{")
        } else {
            format!("{lead}if {test} {{")
        });
        lines.extend(indented(statements(yes, notation)));
        rest = no;
    }
    lines.push("} else {".to_owned());
    lines.extend(indented(statements(rest, notation)));
    lines.push("}".to_owned());
    lines
}
