//! Habits from C, Rust and Python, which show in the tokens and not in the tree.

use super::Slip;
use crate::syntax::tree::{Form, Node, Tree};
use crate::syntax::Mark;
use itertools::Itertools;
use rhai::Token;

const DIVISION: &str = "`//` starts a comment; divide with `/`";

/// Words of other languages, and what to write instead.
#[rustfmt::skip]
const FOREIGN: [(&[&str], &str); 7] = [
    (&["def", "elif", "void", "function"], "a script looks like this: fn moves(n) { if n > 0 { to(n - 1) } }"),
    (&["++", "--"], "count with `k += 1`, and loop with `for k in 0..n { ... }`"),
    (&["mut"], "every variable can change, so leave out `mut`"),
    (&["int", "long", "auto", "bool", "i32", "i64", "u32", "u64", "usize"], "Rhai has no types, so write `fn moves(n)` and `let k = 1;`"),
    (&["and", "or", "not"], "write `&&`, `||` and `!`"),
    (&["?"], "choose with `if a > b { a } else { b }`"),
    (&["；", "，", "（", "）", "｛", "｝"], "write punctuation in its ASCII form"),
];

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// What to write instead, after a semicolon, for a syntax error on `line`.
pub fn remedy(text: &str, marks: &[Mark], line: usize) -> String {
    if let Some((line, _)) = divisions(text, marks).last() {
        return format!("; on line {line}, {DIVISION}");
    }
    let written: &str = text.lines().nth(line - 1).unwrap_or("");
    let code: &str = written.split("//").next().unwrap_or("");
    let has = |word: &&str| {
        if word.starts_with(is_in_word) {
            code.split(|c: char| !is_in_word(c)).contains(word)
        } else {
            code.contains(word)
        }
    };
    let foreign = FOREIGN.iter().find(|(words, _)| words.iter().any(has));
    foreign.map_or_else(String::new, |(_, remedy)| format!("; {remedy}"))
}

/// Comments that follow an operand, and read as the rest of its arithmetic.
pub fn divisions(text: &str, marks: &[Mark]) -> Vec<Slip> {
    let lines: Vec<&str> = text.lines().collect();
    let doubt = |end: usize| {
        let (before, next): (&[Mark], &Mark) = (&marks[..end], &marks[end]);
        let (line, column) = before.last()?.place;
        if next.place.0 == line && next.token != Token::EOF || !ends_an_operand(before) {
            return None;
        }
        let rest = String::from_iter(lines.get(line.checked_sub(1)?)?.chars().skip(column));
        is_divisor(rest.split("//").nth(1)?, before).then(|| (line, DIVISION.to_owned()))
    };
    (0..marks.len()).filter_map(doubt).collect()
}

/// Whether `comment` is arithmetic on numbers, and on the variables that are known after `marks`.
fn is_divisor(comment: &str, marks: &[Mark]) -> bool {
    let keyword: Option<usize> = marks.iter().rposition(|mark| mark.token == Token::Fn);
    let in_function = marks.iter().skip(keyword.map_or(1, |at| at + 2));
    let declared = marks.windows(2).filter(|it| it[0].token == Token::Const);
    let known = in_function.chain(declared.map(|pair| &pair[1]));
    let variables: Vec<&str> = known.filter_map(Mark::name).collect();
    let mut open: usize = 0;
    let ends = |c: char| {
        open = (open + usize::from("([".contains(c))).wrapping_sub(usize::from(")]".contains(c)));
        open == usize::MAX || ";{}#&|".contains(c)
    };
    let divisor: &str = comment.split(ends).next().unwrap_or("").trim();
    let is_sign = |c: char| "+-*/%[".contains(c) || "(,".contains(c) && divisor.contains('(');
    let is_operand = |term: &str| {
        let (is_call, term) = (term.ends_with('('), term.trim_end_matches(is_sign));
        let word: &str = term.trim_matches([' ', '\t', ')', ']']);
        let whole: &str = word.split('.').next().filter(|_| is_call).unwrap_or(word);
        word.parse::<u64>().is_ok()
            || variables.contains(&whole)
            || ["", "min", "max"].contains(&word) && (is_call || term.contains(')'))
    };
    !divisor.is_empty() && divisor.split_inclusive(is_sign).all(is_operand)
}

/// Whether the last of `marks` can end a number.
fn ends_an_operand(marks: &[Mark]) -> bool {
    const STATEMENTS: [&str; 5] = ["to", "split", "gain", "finish", "print"];
    let Some((last, before)) = marks.split_last() else {
        return false;
    };
    match last.token {
        Token::Identifier(_) | Token::IntegerConstant(_) | Token::RightBracket => true,
        // `()` is one token, and counts where it ends a method's call.
        Token::Unit => matches!(before, [.., dot, _] if dot.token == Token::Period),
        Token::RightParen => {
            let callee: Option<&Mark> = before.iter().rfind(|mark| mark.depth <= last.depth);
            !STATEMENTS.contains(&callee.and_then(Mark::name).unwrap_or(""))
        }
        _ => false,
    }
}

/// `4^k`, `10^9` and `k^2`. With spaces, it takes an exponent that counts or a base of 10.
pub fn powers(tree: &Tree, marks: &[Mark]) -> Vec<Slip> {
    let counts = |name: &str, node: &Node| match (&node.form, &node.parts[..]) {
        (Form::For(names), _) => names[0] == name,
        (Form::Assign(Some(sign)), [target, step]) => {
            sign == "+" && step.form == Form::Number(1) && target.variable() == Some(name)
        }
        _ => false,
    };
    // Nobody raises a number to the power 1.
    let flips_a_bit: bool = marks
        .windows(2)
        .any(|pair| pair[0].token == Token::XOr && pair[1].token == Token::IntegerConstant(1));
    let doubt = |(base, sign, exponent): (&Mark, &Mark, &Mark)| {
        if sign.token != Token::XOr {
            return None;
        }
        let is_tight: bool = exponent.place == (sign.place.0, sign.place.1 + 1);
        let is_power: bool = match (&base.token, &exponent.token) {
            (Token::Identifier(base), Token::Identifier(name)) => {
                tree.globals().any(|global| global == base.as_str())
                    && tree.all().any(|node| counts(name, node))
            }
            (Token::IntegerConstant(10), Token::IntegerConstant(_)) => true,
            (Token::IntegerConstant(2..), Token::Identifier(name)) if !is_tight => {
                tree.all().any(|node| counts(name, node))
            }
            (Token::IntegerConstant(2..), _) => is_tight,
            (_, Token::IntegerConstant(2 | 3)) => is_tight && !flips_a_bit,
            _ => false,
        };
        let doubt: &str = "`^` is xor; write `**` for a power, or `x ^ 4` with spaces and the number last for an xor";
        is_power.then(|| (sign.place.0, doubt.to_owned()))
    };
    marks.iter().tuple_windows().filter_map(doubt).collect()
}
