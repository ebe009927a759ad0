//! The names that a piece of code refers to.

use crate::tokens::expressions;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};

pub type Path = Vec<String>;

#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Path>,
    /// Names that may be methods, associated items or macros, which no module lookup finds.
    pub members: BTreeSet<String>,
    /// Those of them that stand somewhere other than after a dot.
    pub associated: BTreeSet<String>,
    /// The first names of paths that stand where only a type can.
    pub types: BTreeSet<String>,
    /// `use` inside function bodies.
    pub imports: Vec<syn::ItemUse>,
}

impl Mentions {
    pub fn of(walk: impl FnOnce(&mut Mentions)) -> Mentions {
        let mut mentions = Mentions::default();
        walk(&mut mentions);
        mentions
    }

    fn add_associated(&mut self, name: String) {
        self.members.insert(name.clone());
        self.associated.insert(name);
    }

    /// Macro arguments have no syntax tree, so every name in them may be anything.
    fn scan_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            match &token {
                TokenTree::Ident(name) => {
                    if colons != 2 {
                        self.paths.push(std::mem::take(&mut path));
                    }
                    path.push(name.to_string());
                    self.add_associated(name.to_string());
                }
                TokenTree::Group(group) => self.scan_tokens(group.stream()),
                // A format string can name a constant: "{LIMIT}", "{:WIDTH$}".
                TokenTree::Literal(text) => {
                    for hole in text.to_string().split('{').skip(1) {
                        let inside = hole.split('}').next().unwrap_or_default();
                        let words = inside.split(|c: char| !c.is_alphanumeric() && c != '_');
                        self.paths.extend(words.map(|word| vec![word.to_owned()]));
                    }
                }
                TokenTree::Punct(_) => {}
            }
            let is_colon = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':');
            colons = if is_colon { colons + 1 } else { 0 };
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for Mentions {
    fn visit_path(&mut self, path: &syn::Path) {
        let names = Path::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
        for name in names.iter().skip(1) {
            self.add_associated(name.clone());
        }
        self.paths.push(names);
        visit::visit_path(self, path);
    }

    fn visit_expr_path(&mut self, expression: &syn::ExprPath) {
        // In `<T>::name`, even the first name is a member.
        if expression.qself.is_some() {
            for part in &expression.path.segments {
                self.add_associated(part.ident.to_string());
            }
        }
        visit::visit_expr_path(self, expression);
    }

    fn visit_type_path(&mut self, path: &syn::TypePath) {
        if path.qself.is_none() {
            self.types.insert(path.path.segments[0].ident.to_string());
        }
        visit::visit_type_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.members.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // Only convention tells a constant or a variant from a new variable.
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.paths.push(vec![name]);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name: Option<String> = call.path.get_ident().map(ToString::to_string);
        self.members.extend(name);
        self.visit_path(&call.path);
        self.scan_tokens(call.tokens.clone());
        // Any `use` in an expression can be read properly.
        expressions(call).iter().for_each(|it| self.visit_expr(it));
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.imports.push(item.clone());
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}
