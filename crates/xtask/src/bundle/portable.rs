//! What a judge can take: nothing that needs cargo or other files, and ASCII where that is asked.

use super::edits::Edits;
use crate::tokens::{is_macro_call, sequences};
use anyhow::{bail, Result};
use proc_macro2::TokenTree;

const NEEDS_FILES: [&str; 3] = ["include", "include_str", "include_bytes"];
const NEEDS_CARGO: [&str; 2] = ["env", "option_env"];

/// Refuses what would mean something else, or nothing, in one file at a judge.
pub fn check_stands_alone(solution: &str, libraries: &str) -> Result<()> {
    for (text, is_library) in [(solution, false), (libraries, true)] {
        for tokens in sequences(text)? {
            for (at, token) in tokens.iter().enumerate() {
                let calls = |macros: &[&str]| is_macro_call(&tokens[at..], macros);
                if calls(&NEEDS_FILES) || calls(&NEEDS_CARGO) {
                    bail!("{token}! cannot be inlined: a judge has only the one file");
                } else if is_library
                    && matches!(token, TokenTree::Ident(it) if it == "macro_export")
                {
                    bail!("a library's #[macro_export] macro cannot be inlined");
                }
            }
        }
    }
    Ok(())
}

/// Writes every other character as `\u{..}`, which means the same in a literal and loses nothing
/// in a comment. Judges may recode bytes that are not ASCII.
pub fn to_ascii(text: &str) -> Result<String> {
    let mut edits = Edits::default();
    for token in sequences(text)?.concat() {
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
    let escape = |character: char| match character {
        '\0'..='\x7f' => character.to_string(),
        _ => character.escape_unicode().to_string(),
    };
    Ok(edits.apply(text).chars().map(escape).collect())
}
