//! Rewrites a crate's paths for a file in which every library is a top-level module.

use super::edits::Edits;
use anyhow::Result;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ItemExternCrate, ItemMod, ItemUse, UseTree};

pub struct Roots {
    /// The module that this crate becomes; `None` for the solution, which stays at the top.
    pub own_module: Option<String>,
    /// The module of each library, by the name that this crate has for it.
    pub libraries: BTreeMap<String, String>,
}

pub fn reroot(text: &str, roots: &Roots) -> Result<String> {
    let mut rewriter = Rewriter {
        roots,
        depth: usize::from(roots.own_module.is_some()),
        edits: Edits::default(),
    };
    rewriter.visit_file(&syn::parse_str(text)?);
    Ok(rewriter.edits.apply(text))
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
            let range = first.span().byte_range();
            self.edits.replace(
                colons.unwrap_or(range.start)..range.end,
                format!("crate::{module}"),
            );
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
                        self.edits.replace(pair.span().byte_range(), "");
                    }
                }
                imports
            }
        }
    }

    /// Macro arguments have no syntax tree, so their paths are found by their `::`.
    fn rewrite_tokens(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let colons_at = |at: usize| {
            matches!(tokens.get(at..at + 2), Some([TokenTree::Punct(a), TokenTree::Punct(b)])
                if (a.as_char(), a.spacing(), b.as_char()) == (':', Spacing::Joint, ':'))
        };
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.rewrite_tokens(group.stream()),
                TokenTree::Ident(name) if colons_at(at + 1) => {
                    let colons = at.checked_sub(2).filter(|&start| colons_at(start));
                    let follows_name = at >= 3 && matches!(tokens[at - 3], TokenTree::Ident(_));
                    if colons.is_none() || !follows_name {
                        self.rewrite(
                            name,
                            colons.map(|start| tokens[start].span().byte_range().start),
                        );
                    }
                }
                _ => {}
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
        if self.depth == 0
            && matches!(attribute.style, syn::AttrStyle::Inner(_))
            && attribute.path().is_ident("forbid")
        {
            self.edits
                .replace(attribute.path().span().byte_range(), "deny");
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is a variable, even if a library is called the same.
        if path.segments.len() > 1 {
            let colons = path
                .leading_colon
                .map(|colons| colons.span().byte_range().start);
            self.rewrite(&path.segments[0].ident, colons);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.rewrite_tokens(call.to_token_stream());
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.visit_visibility(&item.vis);
        let first = item.tree.to_token_stream().into_iter().next();
        if first.is_some_and(|first| self.roots.libraries.contains_key(&first.to_string())) {
            item.leading_colon
                .inspect(|colons| self.edits.replace(colons.span().byte_range(), ""));
        }
        if !self.rewrite_use(&item.tree, None, true) {
            self.edits.replace(item.span().byte_range(), "");
        }
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if let Some(module) = self.roots.libraries.get(&item.ident.to_string()) {
            let import = item
                .rename
                .as_ref()
                .map(|(_, alias)| format!("use crate::{module} as {alias};"));
            self.edits
                .replace(item.span().byte_range(), import.unwrap_or_default());
        }
    }
}
