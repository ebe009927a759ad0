//! Rewrites a crate's paths for a file in which every library is a top-level module.

use super::edits::{place, Edits};
use crate::tokens::{has_colons, sequences_of};
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{ItemExternCrate, ItemMod, ItemUse, UseTree};

pub struct Roots {
    /// The module that this crate becomes; `None` for the solution, which stays at the top.
    pub own_module: Option<String>,
    /// The module of each library, by the name that this crate has for it.
    pub libraries: BTreeMap<String, String>,
}

/// The edits for a `file` that lies so many modules below its crate's root.
pub fn reroot(file: &syn::File, roots: &Roots, depth: usize) -> Edits {
    let mut rewriter = Rewriter {
        roots,
        depth: depth + usize::from(roots.own_module.is_some()),
        edits: Edits::default(),
    };
    rewriter.visit_file(file);
    rewriter.edits
}

struct Rewriter<'a> {
    roots: &'a Roots,
    /// How many modules down from the top of the bundle.
    depth: usize,
    edits: Edits,
}

impl Rewriter<'_> {
    /// Rewrites the first name of a path, with the `::` before it if that starts at `colons`.
    fn rewrite(&mut self, first: &syn::Ident, colons: Option<usize>) {
        let name = first.to_string();
        let module = match &*name {
            "crate" => self.roots.own_module.as_ref(),
            _ => self.roots.libraries.get(&name),
        };
        let Some(module) = module else { return };
        // At the top the name already means the module, and the solution should stay as written.
        if self.depth > 0 || colons.is_some() || name != *module {
            let range = colons.unwrap_or(place(first).start)..place(first).end;
            self.edits.replace(range, format!("crate::{module}"));
        }
    }

    /// Rewrites the roots of `tree`. Returns false if all it does is import a library under its
    /// own name, which would now clash with the module.
    fn rewrite_use(&mut self, tree: &UseTree, library: Option<&syn::Ident>, at_root: bool) -> bool {
        let is_library =
            |name: &syn::Ident| at_root && self.roots.libraries.contains_key(&name.to_string());
        match tree {
            UseTree::Name(leaf) => {
                !(is_library(&leaf.ident) || leaf.ident == "self" && library.is_some())
            }
            UseTree::Glob(_) => true,
            UseTree::Rename(leaf) => {
                at_root.then(|| self.rewrite(&leaf.ident, None));
                true
            }
            UseTree::Path(path) => {
                let library = Some(&path.ident).filter(|name| is_library(name));
                at_root.then(|| self.rewrite(&path.ident, None));
                self.rewrite_use(&path.tree, library, false)
            }
            UseTree::Group(group) => {
                let mut imports = group.items.is_empty();
                for pair in group.items.pairs() {
                    if self.rewrite_use(pair.value(), library, at_root) {
                        imports = true;
                    } else {
                        self.edits.cut(place(&pair));
                    }
                }
                imports
            }
        }
    }
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.depth += 1;
        visit::visit_item_mod(self, module);
        self.depth -= 1;
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        // At the top it would now cover the libraries, and only `deny` lets them differ.
        let is_inner: bool = matches!(attribute.style, syn::AttrStyle::Inner(_));
        if self.depth == 0 && is_inner && attribute.path().is_ident("forbid") {
            self.edits.replace(place(attribute.path()), "deny");
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is a variable, even if a library is called the same.
        if path.segments.len() > 1 {
            let colons: Option<usize> = path.leading_colon.map(|it| place(&it).start);
            self.rewrite(&path.segments[0].ident, colons);
        }
        visit::visit_path(self, path);
    }

    /// Macro arguments have no syntax tree, so their paths are found by their `::`.
    fn visit_macro(&mut self, call: &syn::Macro) {
        for tokens in sequences_of(call.to_token_stream()) {
            for (at, token) in tokens.iter().enumerate() {
                let TokenTree::Ident(name) = token else {
                    continue;
                };
                let colons = at.checked_sub(2).filter(|&it| has_colons(&tokens[it..]));
                let follows_name = at >= 3 && matches!(tokens[at - 3], TokenTree::Ident(_));
                if has_colons(&tokens[at + 1..]) && (colons.is_none() || !follows_name) {
                    self.rewrite(name, colons.map(|it| place(&tokens[it]).start));
                }
            }
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.visit_visibility(&item.vis);
        let first = item.tree.to_token_stream().into_iter().next();
        if first.is_some_and(|first| self.roots.libraries.contains_key(&first.to_string())) {
            item.leading_colon.inspect(|it| self.edits.cut(place(it)));
        }
        if !self.rewrite_use(&item.tree, None, true) {
            self.edits.cut(place(item));
        }
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if let Some(module) = self.roots.libraries.get(&item.ident.to_string()) {
            let import = |(_, alias): &(_, _)| format!("use crate::{module} as {alias};");
            let import: Option<String> = item.rename.as_ref().map(import);
            self.edits.replace(place(item), import.unwrap_or_default());
        }
    }
}
