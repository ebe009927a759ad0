//! Syntax that came after Rust 1.75. A newer compiler takes it, and clippy does not see it.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Each use of it: the minor version that brought it, its name, and its line.
pub fn find(file: &syn::File) -> Vec<(u32, &'static str, usize)> {
    let mut found = NewSyntax(Vec::new());
    found.visit_file(file);
    found.0
}

struct NewSyntax(Vec<(u32, &'static str, usize)>);

impl NewSyntax {
    fn add(&mut self, since: u32, what: &'static str, node: &impl Spanned) {
        self.0.push((since, what, node.span().start().line));
    }
}

impl Visit<'_> for NewSyntax {
    fn visit_expr(&mut self, expression: &syn::Expr) {
        match expression {
            syn::Expr::Const(_) => self.add(79, "a `const` block", expression),
            syn::Expr::RawAddr(_) => self.add(82, "`&raw`", expression),
            _ => {}
        }
        visit::visit_expr(self, expression);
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
        if call.path.is_ident("matches") {
            call.parse_body_with(arguments)
                .iter()
                .for_each(|pattern| self.visit_pat(pattern));
        }
        // Most macros take expressions, as in `println!(a, b)` and `vec![a; b]`.
        let expressions = |input: syn::parse::ParseStream| {
            let mut found: Vec<syn::Expr> = Vec::new();
            while !input.is_empty() {
                found.push(input.parse()?);
                input.parse::<Option<proc_macro2::Punct>>()?;
            }
            Ok(found)
        };
        for expression in call.parse_body_with(expressions).unwrap_or_default() {
            self.visit_expr(&expression);
        }
    }
}
