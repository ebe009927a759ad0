//! The guard of each kind of expression. `stand-in/wasm/width.rs` has the checks that it calls.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, ToTokens};
use syn::{parse_quote, BinOp, Expr, Lit, UnOp};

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

/// Whether a method gives wrong numbers so readily that it must not go without its guard.
pub fn needs_guard(method: &Ident) -> bool {
    operation_of(method).is_some() || counts_zeros(method)
}

/// The compiler itself refuses one that is too large.
fn is_bare_integer(expression: &Expr) -> bool {
    matches!(expression, Expr::Lit(syn::ExprLit { lit: Lit::Int(it), .. }) if it.suffix().is_empty())
}

/// It is no number, and cannot be moved into a guard.
fn is_slice(expression: &Expr) -> bool {
    matches!(expression, Expr::Index(it) if matches!(*it.index, Expr::Range(_)))
}

/// `expression` with its guard, if it needs one. The operands keep their types and their order.
pub fn guarded(expression: &Expr, is_const: bool) -> Option<Expr> {
    let width = quote!(crate::generated_c_width);
    let exact = |it: TokenStream| {
        if is_const {
            quote!(#width::exact_const(&#it, #it as i128))
        } else {
            quote!(#width::exact(&#it))
        }
    };
    let (a, b, at_a) = (exact(quote!(a)), exact(quote!(b)), exact(quote!(*a)));
    let fits: Ident = format_ident!("assert_fits{}", if is_const { "_const" } else { "" });
    let guarded: TokenStream = match expression {
        Expr::Cast(syn::ExprCast { expr, ty, .. }) if !is_bare_integer(expr) => match **ty {
            // It is meant as a marker.
            _ if expr.to_token_stream().to_string() == "u32 :: MAX" => return None,
            syn::Type::Path(_) if is_const => quote!({
                #width::Exact(<#ty as #width::Primitive>::KIND, (#expr) as i128).#fits();
                (#expression)
            }),
            syn::Type::Path(_) | syn::Type::Infer(_) if !is_const => {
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
            BinOp::DivAssign(_) | BinOp::RemAssign(_) | BinOp::ShrAssign(_) => {
                quote!(match (#right, &mut #left) {
                    (b, a) => { #at_a.assert_no_marker(); *a #op b }
                })
            }
            BinOp::Div(_) | BinOp::Rem(_) | BinOp::Shr(_) if !is_bare_integer(left) => {
                quote!((match (#left) { a => { #a.assert_no_marker(); a } }) #op (#right))
            }
            _ => return None,
        },
        Expr::Unary(syn::ExprUnary {
            op: UnOp::Not(_),
            expr,
            ..
        }) if !is_const => quote!(match (#expr) { a => { #a.inverted().#fits(); !a } }),
        Expr::Call(syn::ExprCall { func, args, .. }) if args.len() == 1 => {
            let (name, argument) = (func.to_token_stream().into_iter().last()?, &args[0]);
            match name.to_string().as_str() {
                "try_from" => quote!(match (#argument) { a => #width::converted(#a, #func(a)) }),
                "Wrapping" => quote!(match (#argument) { a => { #a.assert_wide(); #func(a) } }),
                _ => return None,
            }
        }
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
            None if method == "try_into" && !is_slice(receiver) => {
                quote!(match (#receiver) { a => #width::converted(#a, a.try_into()) })
            }
            None if method == "parse" => quote!(#width::parsed(#expression)),
            None if counts_zeros(method) => {
                quote!(match &(#receiver) { a => a.#method() + #at_a.missing_zeros() })
            }
            None if method == "trailing_zeros" => quote!(match &(#receiver) {
                a => a.#method() + if #at_a.1 == 0 { #at_a.missing_zeros() } else { 0 }
            }),
            None if method == "count_ones" => {
                quote!(match &(#receiver) { a => { #at_a.assert_no_marker(); a.#method() } })
            }
            _ => return None,
        },
        _ => return None,
    };

    Some(parse_quote!((#guarded)))
}
