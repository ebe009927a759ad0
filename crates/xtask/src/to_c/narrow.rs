//! Guards the places where a `usize` of 32 bits would give another number, and no overflow check
//! would see it: a conversion, a shift, a division, and a method that counts bits or handles
//! overflow itself. This finds them, and `guards` rewrites them.

use super::guards::{guarded, needs_guard};
use crate::tokens::{hide_dollars, map_groups, show_dollars};
use anyhow::{bail, Result};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use std::collections::BTreeSet;
use syn::parse::{ParseStream, Parser};
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, Expr, Token};

pub fn guard(rust: &str) -> Result<String> {
    let mut file: syn::File = syn::parse_str(rust)?;
    let mut guards = Guards::default();
    // A macro's definition comes before the calls that show whether it must be `const`.
    guards.visit_file_mut(&mut file.clone());
    guards.visit_file_mut(&mut file);
    if let Some(code) = guards.unguarded {
        bail!(
            "usize has 32 bits in C, and `{}` cannot be checked for that: write it as a plain \
             cast, shift or method call, outside any macro",
            show_dollars(code).to_string().replace(" :: ", "::")
        );
    }
    Ok(prettyplease::unparse(&file))
}

#[derive(Default)]
struct Guards {
    /// The code at hand may run while compiling.
    is_const: bool,
    /// The macros that are called in such code.
    const_macros: BTreeSet<Ident>,
    /// Some code that needs a guard and cannot have one.
    unguarded: Option<TokenStream>,
}

fn is_narrow(name: &Ident) -> bool {
    name == "usize" || name == "isize"
}

impl Guards {
    /// The tokens of a macro. Most are statements or a list of expressions; in any others, each
    /// bracket is tried by itself, and what stands between them must need no guard.
    fn guard_tokens(&mut self, tokens: TokenStream) -> TokenStream {
        if let Ok(mut statements) = syn::Block::parse_within.parse2(tokens.clone()) {
            statements.iter_mut().for_each(|it| self.visit_stmt_mut(it));
            return quote!(#(#statements)*);
        }
        let list = |input: ParseStream| input.parse_terminated(|it| it.parse(), Token![,]);
        if let Ok(mut expressions) = list.parse2(tokens.clone()) {
            expressions
                .iter_mut()
                .for_each(|it| self.visit_expr_mut(it));
            return expressions.into_token_stream();
        }
        let trees: Vec<TokenTree> = tokens.clone().into_iter().collect();
        let is_at_risk = |pair: &[TokenTree]| match pair {
            [TokenTree::Ident(word), TokenTree::Ident(name)] => word == "as" && is_narrow(name),
            [TokenTree::Punct(a), TokenTree::Punct(b)] => [a.as_char(), b.as_char()] == ['<'; 2],
            [_, TokenTree::Ident(name)] => needs_guard(name),
            _ => false,
        };
        if trees.windows(2).any(is_at_risk) {
            self.unguarded = Some(tokens);
        }
        map_groups(trees, |inner| self.guard_tokens(inner))
    }

    fn within(&mut self, is_const: bool, visit: impl FnOnce(&mut Guards)) {
        let outer: bool = std::mem::replace(&mut self.is_const, is_const);
        visit(self);
        self.is_const = outer;
    }
}

impl VisitMut for Guards {
    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        match expression {
            Expr::Const(block) => self.within(true, |it| it.visit_expr_const_mut(block)),
            Expr::Closure(closure) => self.within(false, |it| it.visit_expr_closure_mut(closure)),
            Expr::Repeat(array) => self.visit_expr_mut(&mut array.expr),
            _ => visit_mut::visit_expr_mut(self, expression),
        }
        if let Some(guarded) = guarded(expression, self.is_const) {
            *expression = guarded;
        }
    }

    /// `usize::BITS` matches the counts of zeros, which are those of 64 bits.
    fn visit_expr_path_mut(&mut self, path: &mut syn::ExprPath) {
        let names: Vec<&Ident> = path.path.segments.iter().map(|it| &it.ident).collect();
        match names[..] {
            [owner, item] if is_narrow(owner) && item == "BITS" => *path = parse_quote!(u64::BITS),
            [owner, item] if is_narrow(owner) && needs_guard(item) => {
                self.unguarded = Some(path.to_token_stream());
            }
            _ => {}
        }
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        let name: Option<&Ident> = call.path.get_ident().filter(|_| self.is_const);
        self.const_macros.extend(name.cloned());
        call.tokens = self.guard_tokens(call.tokens.clone());
    }

    fn visit_item_mut(&mut self, item: &mut syn::Item) {
        let is_const: bool = match item {
            syn::Item::Macro(syn::ItemMacro {
                ident: Some(name),
                mac,
                ..
            }) => {
                let rules: TokenStream = hide_dollars(mac.tokens.clone());
                return self.within(self.const_macros.contains(name), |it| {
                    mac.tokens = show_dollars(it.guard_tokens(rules));
                });
            }
            syn::Item::Fn(function) => function.sig.constness.is_some(),
            syn::Item::Macro(_) => false,
            _ => true,
        };
        self.within(is_const, |it| visit_mut::visit_item_mut(it, item));
    }

    fn visit_impl_item_fn_mut(&mut self, function: &mut syn::ImplItemFn) {
        let is_const: bool = function.sig.constness.is_some();
        self.within(is_const, |it| it.visit_block_mut(&mut function.block));
    }

    fn visit_trait_item_fn_mut(&mut self, function: &mut syn::TraitItemFn) {
        self.within(false, |it| visit_mut::visit_trait_item_fn_mut(it, function));
    }

    fn visit_attribute_mut(&mut self, _: &mut syn::Attribute) {}

    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}

    fn visit_type_mut(&mut self, _: &mut syn::Type) {}
}
