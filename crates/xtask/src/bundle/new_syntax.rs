//! Syntax that came after Rust 1.75. A newer compiler takes it, and clippy does not see it.

use crate::tokens::expressions;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Each use of it: the minor version that brought it, its name, and its line.
pub fn find(file: &syn::File) -> Vec<(u32, &'static str, usize)> {
    let mut search = NewSyntax::default();
    search.visit_file(file);
    if search.has_own_size_of {
        search.found.retain(|&(_, what, _)| what != BARE_SIZE_OF);
    }
    search.found
}

const BARE_SIZE_OF: &str = "`size_of` or `align_of` without `std::mem::`";

fn is_size_of(name: &syn::Ident) -> bool {
    let names = ["size_of", "size_of_val", "align_of", "align_of_val"];
    names.iter().any(|it| name == it)
}

fn calls_size_of(call: &syn::ExprCall) -> bool {
    matches!(&*call.func, syn::Expr::Path(it) if is_size_of(&it.path.segments[0].ident))
}

#[derive(Default)]
struct NewSyntax {
    found: Vec<(u32, &'static str, usize)>,
    /// Whether the file imports or defines such a function, and so does not need the prelude's.
    has_own_size_of: bool,
}

impl NewSyntax {
    fn add(&mut self, since: u32, what: &'static str, node: &impl Spanned) {
        self.found.push((since, what, node.span().start().line));
    }
}

impl Visit<'_> for NewSyntax {
    fn visit_expr(&mut self, expression: &syn::Expr) {
        match expression {
            syn::Expr::Const(_) => self.add(79, "a `const` block", expression),
            syn::Expr::RawAddr(_) => self.add(82, "`&raw`", expression),
            syn::Expr::Call(call) if calls_size_of(call) => self.add(80, BARE_SIZE_OF, expression),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        self.has_own_size_of |= match tree {
            syn::UseTree::Name(it) => is_size_of(&it.ident),
            syn::UseTree::Path(it) => {
                it.ident == "mem" && matches!(*it.tree, syn::UseTree::Glob(_))
            }
            _ => false,
        };
        visit::visit_use_tree(self, tree);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        self.has_own_size_of |= matches!(&local.pat, syn::Pat::Ident(it) if is_size_of(&it.ident));
        visit::visit_local(self, local);
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.has_own_size_of |= is_size_of(&signature.ident);
        let borrows_mutably = |argument: &syn::FnArg| {
            let of_type: &syn::Type = match argument {
                syn::FnArg::Receiver(it) => &it.ty,
                syn::FnArg::Typed(it) => &it.ty,
            };
            matches!(of_type, syn::Type::Reference(it) if it.mutability.is_some())
        };
        if signature.constness.is_some() && signature.inputs.iter().any(borrows_mutably) {
            self.add(83, "a `const fn` that takes `&mut`", signature);
        }
        visit::visit_signature(self, signature);
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        if let syn::Pat::Range(range) = pattern {
            if range.end.is_some() && matches!(range.limits, syn::RangeLimits::HalfOpen(_)) {
                self.add(80, "a pattern `a..b`", pattern);
            }
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_lit_cstr(&mut self, literal: &syn::LitCStr) {
        self.add(77, "a C string", literal);
    }

    fn visit_constraint(&mut self, bound: &syn::Constraint) {
        self.add(79, "a bound on an associated type", bound);
    }

    fn visit_precise_capture(&mut self, capture: &syn::PreciseCapture) {
        self.add(82, "`use<..>`", capture);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = |input: syn::parse::ParseStream| {
            input.parse::<syn::Expr>()?;
            input.parse::<syn::Token![,]>()?;
            let pattern = syn::Pat::parse_multi_with_leading_vert(input)?;
            input.parse::<proc_macro2::TokenStream>().map(|_| pattern)
        };
        match call.parse_body_with(arguments) {
            Ok(pattern) if call.path.is_ident("matches") => self.visit_pat(&pattern),
            _ => {}
        }
        expressions(call).iter().for_each(|it| self.visit_expr(it));
    }
}
