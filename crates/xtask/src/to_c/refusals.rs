//! Finds what needs an operating system. On WebAssembly it would compile, and then do nothing.

use crate::tokens::{has_colons, is_macro_call, is_mark, sequences};
use anyhow::{bail, ensure, Result};
use proc_macro2::TokenTree;

/// The modules of `std` that do.
const SYSTEM: [&str; 9] = [
    "env", "fs", "io", "net", "os", "panic", "process", "thread", "time",
];

/// What is harmless in them.
const HARMLESS: [&str; 4] = ["ExitCode", "Termination", "abort", "Duration"];

const ADVICE: &str = "read with judgeio's `Input`, and return an `Answer`";

/// Tokens are searched, not syntax, so that the arguments of macros are too.
pub fn check(rust: &str) -> Result<()> {
    for tokens in sequences(rust)? {
        for (at, token) in tokens.iter().enumerate() {
            if is_macro_call(&tokens[at..], &["print", "println"]) {
                bail!("{token}! would print nothing in C: return an `Answer`");
            } else if matches!(token, TokenTree::Ident(name) if name == "std") {
                paths(&tokens[at..]).into_iter().try_for_each(check_path)?;
            }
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
        [TokenTree::Ident(name), _, _, rest @ ..] if has_colons(&tokens[1..]) => {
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

fn check_path(mut path: Vec<String>) -> Result<()> {
    path.retain(|name| name != "self");
    let names: Vec<&str> = path.iter().map(String::as_str).collect();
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
