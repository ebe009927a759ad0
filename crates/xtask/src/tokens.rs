//! Helpers for Rust as tokens, which is all that is known of the inside of a macro.

use anyhow::{anyhow, Result};
use proc_macro2::{Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};

const DOLLAR: &str = "generated_c_dollar_";

pub fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(it)) if it.as_char() == mark)
}

/// Whether `tokens` start with `::`.
pub fn has_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(a), b, ..]
        if a.as_char() == ':' && a.spacing() == Spacing::Joint && is_mark(Some(b), ':'))
}

/// Whether `tokens` start with a call of one of these macros.
pub fn is_macro_call(tokens: &[TokenTree], macros: &[&str]) -> bool {
    matches!(tokens, [TokenTree::Ident(name), TokenTree::Punct(mark), ..]
        if mark.as_char() == '!' && mark.spacing() == Spacing::Alone && macros.iter().any(|it| name == it))
}

/// The tokens of `text`, and then those within each pair of brackets.
pub fn sequences(text: &str) -> Result<Vec<Vec<TokenTree>>> {
    Ok(sequences_of(
        text.parse().map_err(|error| anyhow!("{error}"))?,
    ))
}

pub fn sequences_of(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut all: Vec<Vec<TokenTree>> = vec![tokens.clone().into_iter().collect()];
    for token in tokens {
        if let TokenTree::Group(group) = token {
            all.extend(sequences_of(group.stream()));
        }
    }
    all
}

/// The arguments of a macro that takes expressions, as most do: `println!(a, b)`, `vec![a; b]`.
pub fn expressions(call: &syn::Macro) -> Vec<syn::Expr> {
    let parse = |input: syn::parse::ParseStream| {
        let mut found: Vec<syn::Expr> = Vec::new();
        while !input.is_empty() {
            found.push(input.parse()?);
            input.parse::<Option<proc_macro2::Punct>>()?;
        }
        Ok(found)
    };
    call.parse_body_with(parse).unwrap_or_default()
}

/// Each line of `text`, and whether it goes on with a literal, so that it must stay as it is.
pub fn lines(text: &str) -> Result<Vec<(&str, bool)>> {
    let mut lines: Vec<(&str, bool)> = text.lines().map(|line| (line, false)).collect();
    for token in sequences(text)?.into_iter().flatten() {
        if let TokenTree::Literal(literal) = token {
            let (first, last) = (literal.span().start().line, literal.span().end().line);
            lines[first..last].iter_mut().for_each(|it| it.1 = true);
        }
    }
    Ok(lines)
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
