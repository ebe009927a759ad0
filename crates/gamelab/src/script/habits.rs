//! Habits from C, Rust and Python that Rhai refuses, or reads in another way.

use super::source::{is_in_word, tokens, Token};
use itertools::Itertools;

const ARITHMETIC: [&str; 6] = ["+", "-", "*", "/", "%", "**"];
const SHIFTS: [&str; 2] = ["<<", ">>"];
const ORDERS: [&str; 4] = ["<", "<=", ">", ">="];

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

/// What to write instead, for a line with a syntax error.
pub fn remedy(line: &str) -> Option<&'static str> {
    let tokens: Vec<Token> = tokens(line);
    let has_any = |words: &[&str]| tokens.iter().any(|token| words.contains(&token.text));
    let (_, remedy) = FOREIGN.iter().find(|(words, _)| has_any(words))?;
    Some(remedy)
}

/// Warnings for a script that compiles, but probably does not say what was meant.
pub fn doubts(tokens: &[Token]) -> impl Iterator<Item = String> {
    let on_lines = [precedence(tokens), power(tokens), misnamed(tokens)];
    let on_lines = on_lines.into_iter().flatten().unique();
    let has_moves: bool = tokens
        .iter()
        .any(|token| ["to", "split"].contains(&token.text));
    let no_moves: Option<String> = (!has_moves)
        .then(|| "no position has a move, since nothing calls to(...) or split([...])".to_owned());
    on_lines
        .map(|(line, doubt)| format!("line {line}: {doubt}"))
        .chain(no_moves)
}

/// The last operators within one pair of brackets.
#[derive(Default)]
struct Level<'a> {
    last: &'a str,
    /// The last that is neither arithmetic nor a shift.
    loose: &'a str,
}

/// Operators that Rhai groups otherwise than their author will expect.
fn precedence(tokens: &[Token]) -> Vec<(usize, String)> {
    let mut doubts: Vec<(usize, String)> = Vec::new();
    let mut level = Level::default();
    let mut outer: Vec<Level> = Vec::new();
    for (before, &Token { text, line, .. }) in tokens.iter().tuple_windows() {
        let is_sign: bool = text == "-" && !before.text.ends_with(ends_an_operand);
        match text {
            "(" | "[" => outer.push(std::mem::take(&mut level)),
            ")" | "]" => level = outer.pop().unwrap_or_default(),
            _ if is_sign || text == "." || text.starts_with(is_in_word) => {}
            _ => {
                doubts.extend(grouping(&level, text).map(|doubt| (line, doubt)));
                level.last = text;
                if !ARITHMETIC.contains(&text) && !SHIFTS.contains(&text) {
                    level.loose = text;
                }
            }
        }
    }
    doubts
}

fn ends_an_operand(c: char) -> bool {
    is_in_word(c) || c == ')' || c == ']'
}

fn grouping(&Level { last, loose }: &Level, next: &str) -> Option<String> {
    let reading: String = if SHIFTS.contains(&last) && ARITHMETIC.contains(&next) {
        format!("`a {last} b {next} c` as `(a {last} b) {next} c`")
    } else if ARITHMETIC.contains(&last) && SHIFTS.contains(&next) {
        format!("`a {last} b {next} c` as `a {last} (b {next} c)`")
    } else if (loose, next) == ("|", "^") {
        "`a | b ^ c` as `(a | b) ^ c`".to_owned()
    } else {
        let is_chain: bool =
            ORDERS.contains(&loose) && ORDERS.contains(&next) || (loose, next) == ("==", "==");
        return is_chain.then(|| {
            format!("`a {loose} b {next} c` does not compare b with c; write `a {loose} b && b {next} c`")
        });
    };
    Some(format!(
        "unlike C and Rust, Rhai reads {reading}; add parentheses to say which you mean"
    ))
}

/// `2^k`, `10^9` and `k^2`.
fn power(tokens: &[Token]) -> Vec<(usize, String)> {
    let doubt = |(base, sign, exponent): (&Token, &Token, &Token)| {
        let is_tight: bool = base.start + base.text.len() + 1 == exponent.start;
        let is_usual: bool = ["2", "3", "10"].contains(&base.text) || exponent.text == "2";
        let doubt: &str = "`^` is xor; write `**` for a power, or put spaces round `^`";
        (sign.text == "^" && is_tight && is_usual).then(|| (sign.line, doubt.to_owned()))
    };
    tokens.iter().tuple_windows().filter_map(doubt).collect()
}

/// A function such as `is_valid`, which nothing calls.
fn misnamed(tokens: &[Token]) -> Vec<(usize, String)> {
    let doubt = |(keyword, name): (&Token, &Token)| {
        let is_like =
            |known: &&str| keyword.text == "fn" && name.text.to_lowercase().contains(known);
        let meant: &str = ["valid", "start"].into_iter().find(is_like)?;
        let mut uses = tokens.iter().filter(|token| token.text == name.text);
        (name.text != meant && uses.nth(1).is_none()).then(|| {
            let doubt = format!(
                "nothing calls `fn {}`; gamelab looks for `fn {meant}`",
                name.text
            );
            (name.line, doubt)
        })
    };
    tokens.iter().tuple_windows().filter_map(doubt).collect()
}
