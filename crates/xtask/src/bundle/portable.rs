//! What a judge can take: nothing that needs cargo or other files, and ASCII where that is asked.

use super::edits::Edits;
use anyhow::{anyhow, bail, ensure, Result};
use itertools::Itertools;
use proc_macro2::{Spacing, TokenStream, TokenTree};

const NEEDS_SURROUNDINGS: [&str; 5] = [
    "include",
    "include_str",
    "include_bytes",
    "env",
    "option_env",
];

/// Every token of `text`, those in brackets too, each group's in order.
pub fn tokens(text: &str) -> Result<Vec<TokenTree>> {
    let all: TokenStream = text.parse().map_err(|error| anyhow!("{error}"))?;
    let (mut tokens, mut done): (Vec<TokenTree>, usize) = (all.into_iter().collect(), 0);
    while let Some(token) = tokens.get(done) {
        if let TokenTree::Group(group) = token {
            tokens.extend(group.stream());
        }
        done += 1;
    }
    Ok(tokens)
}

/// Refuses what would mean something else, or nothing, in one file at a judge.
pub fn check_stands_alone(solution: &str, libraries: &str) -> Result<()> {
    for (text, is_library) in [(solution, false), (libraries, true)] {
        for (token, next) in tokens(text)?.iter().tuple_windows() {
            let TokenTree::Ident(name) = token else {
                continue;
            };
            let is_call = matches!(next, TokenTree::Punct(mark) if mark.as_char() == '!' && mark.spacing() == Spacing::Alone);
            ensure!(
                !(is_call && NEEDS_SURROUNDINGS.iter().any(|word| name == word)),
                "{name}! cannot be inlined: a judge has only the one file"
            );
            ensure!(
                !(is_library && name == "macro_export"),
                "a library's #[macro_export] macro cannot be inlined"
            );
        }
    }
    Ok(())
}

/// Writes every other character as `\u{..}`, which means the same in a literal and loses nothing
/// in a comment. Judges may recode bytes that are not ASCII.
pub fn to_ascii(text: &str) -> Result<String> {
    let mut edits = Edits::default();
    for token in tokens(text)? {
        let range = token.span().byte_range();
        let written = &text[range.clone()];
        match token {
            TokenTree::Ident(name) if !name.to_string().is_ascii() => {
                bail!("the name {name} is not ASCII; rename it")
            }
            // A raw string has no escapes, so it becomes an ordinary one.
            TokenTree::Literal(_) if !written.is_ascii() && written.starts_with(['r', 'c']) => {
                let Ok(string) = syn::parse_str::<syn::LitStr>(written) else {
                    bail!("the literal {written} is not ASCII; write it with escapes");
                };
                edits.replace(range, format!("\"{}\"", string.value().escape_default()));
            }
            _ => {}
        }
    }
    let escape = |c: char| {
        if c.is_ascii() {
            c.to_string()
        } else {
            c.escape_unicode().to_string()
        }
    };
    Ok(edits.apply(text).chars().map(escape).collect())
}
