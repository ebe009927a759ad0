//! Finds what needs an operating system. On WebAssembly it would compile, and then do nothing.

use crate::tokens::is_mark;
use anyhow::{anyhow, bail, ensure, Result};
use proc_macro2::{Spacing, TokenStream, TokenTree};

/// The modules of `std` that do.
const SYSTEM: [&str; 9] = [
    "env", "fs", "io", "net", "os", "panic", "process", "thread", "time",
];

/// What is harmless in them.
const HARMLESS: [&str; 4] = ["ExitCode", "Termination", "abort", "Duration"];

const ADVICE: &str = "read with judgeio's `Input`, and return an `Answer`";

pub fn check(rust: &str) -> Result<()> {
    let tokens: TokenStream = rust.parse().map_err(|error| anyhow!("{error}"))?;
    check_tokens(&Vec::from_iter(tokens))
}

/// Tokens are searched, not syntax, so that the arguments of macros are too.
fn check_tokens(tokens: &[TokenTree]) -> Result<()> {
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => check_tokens(&Vec::from_iter(group.stream()))?,
            TokenTree::Ident(name) if name == "std" => {
                paths(&tokens[index..])
                    .iter()
                    .try_for_each(|it| check_path(it))?;
            }
            TokenTree::Ident(name) if name == "print" || name == "println" => {
                if matches!(tokens.get(index + 1), Some(TokenTree::Punct(it))
                    if it.as_char() == '!' && it.spacing() == Spacing::Alone)
                {
                    bail!("{name}! would print nothing in C: return an `Answer`");
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// The path that `tokens` start with, or each path of a list such as `std::{io, fmt::Write}`.
/// A new name for a path counts as a `*` after it, since it hides what follows likewise.
fn paths(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    match tokens {
        [TokenTree::Group(list), ..] => {
            let inside: Vec<TokenTree> = Vec::from_iter(list.stream());
            let entries = inside.split(|token| is_mark(Some(token), ','));
            entries.flat_map(paths).collect()
        }
        [TokenTree::Ident(name), first, second, rest @ ..]
            if is_mark(Some(first), ':') && is_mark(Some(second), ':') =>
        {
            let lengthen = |tail: Vec<String>| [vec![name.to_string()], tail].concat();
            paths(rest).into_iter().map(lengthen).collect()
        }
        [name, TokenTree::Ident(word), ..] if word == "as" => {
            vec![vec![name.to_string(), "*".to_owned()]]
        }
        [last, ..] => vec![vec![last.to_string()]],
        [] => Vec::new(),
    }
}

fn check_path(path: &[String]) -> Result<()> {
    let names: Vec<&str> = path
        .iter()
        .map(String::as_str)
        .filter(|&it| it != "self")
        .collect();
    let Some(&module) = names.get(1) else {
        return Ok(());
    };
    ensure!(
        module != "*",
        "`std::*` or another name for `std` hides what is used: import each module by its name"
    );
    if SYSTEM.contains(&module) && !names.get(2).is_some_and(|item| HARMLESS.contains(item)) {
        let advice: &str = match module {
            "io" | "fs" => ADVICE,
            "process" => "import `std::process::ExitCode` alone, and return from `main`",
            _ => "generated C has no system but its input and output",
        };
        bail!("{} cannot be carried over to C: {advice}", names.join("::"));
    }
    Ok(())
}
