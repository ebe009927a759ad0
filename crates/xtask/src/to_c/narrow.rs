//! Guards the places where a `usize` of 32 bits would give another number, and no overflow check
//! would see it: a cast, a shift, a division, and a method that counts bits or handles overflow
//! itself. `stand-in/wasm/width.rs` has the checks.

use crate::tokens::{hide_dollars, map_groups, show_dollars};
use anyhow::{bail, Result};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote, ToTokens};
use syn::parse::{ParseStream, Parser};
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, BinOp, Expr, Lit, Token};

pub fn guard(rust: &str) -> Result<String> {
    let mut file: syn::File = syn::parse_str(rust)?;
    let mut guards = Guards::default();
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
    /// Some code that needs a guard and cannot have one.
    unguarded: Option<TokenStream>,
}

/// The exact operation behind a method such as `checked_mul`.
fn operation_of(method: &Ident) -> Option<Ident> {
    let operation: &str = match method.to_string().split_once('_')? {
        ("wrapping" | "overflowing", "sub") => "minus",
        ("checked" | "saturating" | "overflowing" | "wrapping", operation) => match operation {
            "add" | "add_signed" => "plus",
            "mul" => "times",
            "pow" => "power",
            "shl" => "shifted",
            _ => return None,
        },
        _ => return None,
    };
    Some(format_ident!("{operation}"))
}

fn counts_zeros(method: &Ident) -> bool {
    method == "leading_zeros" || method == "count_zeros"
}

fn is_narrow(name: &Ident) -> bool {
    name == "usize" || name == "isize"
}

/// The compiler itself refuses one that is too large.
fn is_bare_integer(expression: &Expr) -> bool {
    matches!(expression, Expr::Lit(syn::ExprLit { lit: Lit::Int(it), .. }) if it.suffix().is_empty())
}

impl Guards {
    /// `expression` with its guard, if it needs one. The operands keep their types and their order.
    fn guarded(&self, expression: &Expr) -> Option<Expr> {
        let width = quote!(crate::generated_c_width);
        let exact = |it: TokenStream| {
            if self.is_const {
                quote!(#width::exact_const(&#it, #it as i128))
            } else {
                quote!(#width::exact(&#it))
            }
        };
        let (a, b, at_a) = (exact(quote!(a)), exact(quote!(b)), exact(quote!(*a)));
        let fits: Ident = format_ident!("assert_fits{}", if self.is_const { "_const" } else { "" });
        let guarded: TokenStream = match expression {
            Expr::Cast(syn::ExprCast { expr, ty, .. }) if !is_bare_integer(expr) => match **ty {
                // It is meant as a marker.
                _ if expr.to_token_stream().to_string() == "u32 :: MAX" => return None,
                syn::Type::Path(_) if self.is_const => quote!({
                    #width::Exact(<#ty as #width::Primitive>::KIND, (#expr) as i128).#fits();
                    #expression
                }),
                syn::Type::Path(_) | syn::Type::Infer(_) if !self.is_const => {
                    quote!(match (#expr) { a => #width::cast(#a, a as #ty) })
                }
                _ => return None,
            },
            Expr::Binary(syn::ExprBinary {
                left, op, right, ..
            }) => match op {
                BinOp::Shl(_) => {
                    quote!(match (#left, #right) { (a, b) => { #a.shifted(#b).#fits(); a << b } })
                }
                BinOp::ShlAssign(_) => quote!(match (#right, &mut #left) {
                    (b, a) => { #at_a.shifted(#b).#fits(); *a <<= b }
                }),
                BinOp::Div(_) | BinOp::Rem(_) | BinOp::Shr(_) if !is_bare_integer(left) => {
                    quote!((match (#left) { a => { #a.assert_no_marker(); a } }) #op (#right))
                }
                _ => return None,
            },
            Expr::MethodCall(syn::ExprMethodCall {
                receiver,
                method,
                args,
                ..
            }) => match args.first() {
                Some(other) if args.len() == 1 => {
                    let operation: Ident = operation_of(method)?;
                    quote!(match (#receiver, #other) {
                        (a, b) => { #a.#operation(#b).#fits(); a.#method(b) }
                    })
                }
                None if counts_zeros(method) => {
                    quote!(match &(#receiver) { a => a.#method() + #at_a.missing_zeros() })
                }
                None if method == "count_ones" => {
                    quote!(match &(#receiver) { a => { #at_a.assert_no_marker(); a.#method() } })
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(parse_quote!((#guarded)))
    }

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
        let needs_guard = |pair: &[TokenTree]| match pair {
            [TokenTree::Ident(word), TokenTree::Ident(name)] => word == "as" && is_narrow(name),
            [TokenTree::Punct(a), TokenTree::Punct(b)] => [a.as_char(), b.as_char()] == ['<'; 2],
            [_, TokenTree::Ident(name)] => operation_of(name).is_some() || counts_zeros(name),
            _ => false,
        };
        if trees.windows(2).any(needs_guard) {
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
        if let Some(guarded) = self.guarded(expression) {
            *expression = guarded;
        }
    }

    /// `usize::BITS` matches the counts of zeros, which are those of 64 bits.
    fn visit_expr_path_mut(&mut self, path: &mut syn::ExprPath) {
        let names: Vec<&Ident> = path.path.segments.iter().map(|it| &it.ident).collect();
        match names[..] {
            [owner, item] if is_narrow(owner) && item == "BITS" => *path = parse_quote!(u64::BITS),
            [owner, item] if is_narrow(owner) => {
                if operation_of(item).is_some() || counts_zeros(item) {
                    self.unguarded = Some(path.to_token_stream());
                }
            }
            _ => {}
        }
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        call.tokens = self.guard_tokens(call.tokens.clone());
    }

    fn visit_item_mut(&mut self, item: &mut syn::Item) {
        let is_const: bool = match item {
            syn::Item::Macro(syn::ItemMacro { mac, .. }) if mac.path.is_ident("macro_rules") => {
                let rules: TokenStream = hide_dollars(mac.tokens.clone());
                return self.within(false, |it| {
                    mac.tokens = show_dollars(it.guard_tokens(rules))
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
