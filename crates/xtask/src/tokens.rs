//! Helpers for Rust as tokens, which is all that is known of the inside of a macro.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};

const DOLLAR: &str = "generated_c_dollar_";

pub fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(it)) if it.as_char() == mark)
}

/// `trees`, with what is inside each bracket changed.
pub fn map_groups(
    trees: Vec<TokenTree>,
    mut change: impl FnMut(TokenStream) -> TokenStream,
) -> TokenStream {
    let changed = |tree: TokenTree| match tree {
        TokenTree::Group(group) => Group::new(group.delimiter(), change(group.stream())).into(),
        other => other,
    };
    trees.into_iter().map(changed).collect()
}

/// Makes one name of each `$name`, so that a macro's body can be parsed.
pub fn hide_dollars(tokens: TokenStream) -> TokenStream {
    let mut trees: Vec<TokenTree> = Vec::new();
    for tree in tokens {
        match &tree {
            TokenTree::Ident(name) if is_mark(trees.last(), '$') => {
                trees.pop();
                trees.push(format_ident!("{DOLLAR}{}", name).into());
            }
            _ => trees.push(tree),
        }
    }
    map_groups(trees, hide_dollars)
}

/// Undoes [`hide_dollars`].
pub fn show_dollars(tokens: TokenStream) -> TokenStream {
    let shown = |tree: TokenTree| match &tree {
        TokenTree::Ident(name) if name.to_string().starts_with(DOLLAR) => {
            let name = Ident::new(&name.to_string()[DOLLAR.len()..], Span::call_site());
            quote!($#name)
        }
        _ => tree.into(),
    };
    map_groups(tokens.into_iter().flat_map(shown).collect(), show_dollars)
}
