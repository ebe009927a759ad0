//! The last pass: ASCII only, and nothing that needs cargo or other files.

use super::Edits;
use anyhow::{anyhow, bail, Result};
use proc_macro2::{TokenStream, TokenTree};

const NEEDS_SURROUNDINGS: [&str; 5] = [
    "include",
    "include_str",
    "include_bytes",
    "env",
    "option_env",
];

/// Writes every other character as `\u{..}`, which means the same in a literal and loses nothing
/// in a comment. Judges recode or reject bytes that are not ASCII.
pub fn make_portable(text: &str) -> Result<String> {
    let mut edits = Edits::default();
    let tokens: TokenStream = text.parse().map_err(|error| anyhow!("{error}"))?;
    inspect(tokens, text, &mut edits)?;
    let escape = |c: char| match c.is_ascii() {
        true => c.to_string(),
        false => c.escape_unicode().to_string(),
    };
    Ok(edits.apply(text).chars().map(escape).collect())
}

fn inspect(tokens: TokenStream, text: &str, edits: &mut Edits) -> Result<()> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let range = token.span().byte_range();
        let written = &text[range.clone()];
        match token {
            TokenTree::Group(group) => inspect(group.stream(), text, edits)?,
            TokenTree::Ident(name) if !name.to_string().is_ascii() => {
                bail!("the name {name} is not ASCII; rename it")
            }
            TokenTree::Ident(name) if name == "macro_export" => {
                bail!("a #[macro_export] macro cannot be inlined")
            }
            TokenTree::Ident(name) if NEEDS_SURROUNDINGS.contains(&written) => {
                if let [TokenTree::Punct(mark), TokenTree::Group(_), ..] = &tokens[at + 1..] {
                    if mark.as_char() == '!' {
                        bail!("{name}! cannot be inlined: a judge has only the one file");
                    }
                }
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
    Ok(())
}
