//! Guards the places where a `usize` of 32 bits would lose bits that no overflow check sees: a cast,
//! a shift, and a method that handles overflow itself. `stand-in/wasm/width.rs` has the checks.

use anyhow::Result;
use quote::{quote, ToTokens};
use syn::parse::{ParseStream, Parser};
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, BinOp, Expr, Token};

pub fn guard(rust: &str) -> Result<String> {
    let mut file: syn::File = syn::parse_str(rust)?;
    Guards.visit_file_mut(&mut file);
    Ok(prettyplease::unparse(&file))
}

struct Guards;

/// The check for a method such as `checked_mul`. `wrapping_add(!0)` subtracts 1 at any width.
fn check_of(method: &str) -> Option<syn::Ident> {
    let (manner, operation) = method.split_once('_')?;
    let is_guarded: bool = ["checked", "saturating", "overflowing", "wrapping"].contains(&manner)
        && ["add", "mul", "pow", "shl"].contains(&operation)
        && method != "wrapping_add";
    is_guarded.then(|| quote::format_ident!("{operation}"))
}

/// `expression` with its guard, if it needs one. The operands keep their types and their order.
fn guarded(expression: &Expr) -> Option<Expr> {
    let width = quote!(crate::generated_c_width);
    Some(match expression {
        // The compiler itself refuses a literal that is too large.
        Expr::Cast(syn::ExprCast { expr, ty, .. }) if !matches!(**expr, Expr::Lit(_)) => {
            let syn::Type::Path(_) = **ty else {
                return None;
            };
            parse_quote!((#width::cast::<#ty, _>(#expr) as #ty))
        }
        Expr::Binary(syn::ExprBinary {
            left, op, right, ..
        }) => match op {
            BinOp::Shl(_)
                if !matches!(**right, Expr::Lit(_)) || !matches!(**left, Expr::Lit(_)) =>
            {
                parse_quote!((match (#left, #right) { (a, b) => { #width::shl(&a, &b); a << b } }))
            }
            BinOp::ShlAssign(_) => parse_quote!(
                (match (#right, &mut #left) { (b, a) => { #width::shl(&*a, &b); *a <<= b } })
            ),
            _ => return None,
        },
        Expr::MethodCall(syn::ExprMethodCall {
            receiver,
            method,
            args,
            ..
        }) if args.len() == 1 => {
            let (check, other) = (check_of(&method.to_string())?, &args[0]);
            parse_quote!(
                (match (#receiver, #other) { (a, b) => { #width::#check(&a, &b); a.#method(b) } })
            )
        }
        _ => return None,
    })
}

/// A guard cannot run while compiling, so constants, types and patterns are left alone.
impl VisitMut for Guards {
    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        match expression {
            Expr::Const(_) => {}
            Expr::Repeat(array) => self.visit_expr_mut(&mut array.expr),
            _ => visit_mut::visit_expr_mut(self, expression),
        }
        if let Some(guarded) = guarded(expression) {
            *expression = guarded;
        }
    }

    /// Most macros take expressions, between commas or, as `vec!` does, a semicolon.
    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        let arguments = |input: ParseStream| {
            let mut tokens = proc_macro2::TokenStream::new();
            while !input.is_empty() {
                let mut argument: Expr = input.parse()?;
                self.visit_expr_mut(&mut argument);
                argument.to_tokens(&mut tokens);
                input.parse::<Option<Token![,]>>()?.to_tokens(&mut tokens);
                input.parse::<Option<Token![;]>>()?.to_tokens(&mut tokens);
            }
            Ok(tokens)
        };
        if let Ok(tokens) = arguments.parse2(call.tokens.clone()) {
            call.tokens = tokens;
        }
    }

    fn visit_item_mut(&mut self, item: &mut syn::Item) {
        match item {
            syn::Item::Fn(function) if function.sig.constness.is_some() => {}
            syn::Item::Fn(_) | syn::Item::Impl(_) | syn::Item::Mod(_) | syn::Item::Trait(_) => {
                visit_mut::visit_item_mut(self, item);
            }
            _ => {}
        }
    }

    fn visit_impl_item_mut(&mut self, item: &mut syn::ImplItem) {
        if matches!(item, syn::ImplItem::Fn(function) if function.sig.constness.is_none()) {
            visit_mut::visit_impl_item_mut(self, item);
        }
    }

    fn visit_trait_item_const_mut(&mut self, _: &mut syn::TraitItemConst) {}

    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}

    fn visit_type_mut(&mut self, _: &mut syn::Type) {}
}
