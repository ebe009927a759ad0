//! A crate's files as one text: modules inlined, tests cut out, paths rerooted, all else as it was written.

use super::edits::{place, Edits};
use super::reroot::{reroot, Roots};
use anyhow::{anyhow, ensure, Context, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemMod, LitStr, Meta, Token};

pub fn flatten(root: &Path, roots: &Roots) -> Result<String> {
    flatten_file(root, root.with_file_name(""), 0, roots)
}

fn flatten_file(path: &Path, modules: PathBuf, depth: usize, roots: &Roots) -> Result<String> {
    let shown = path.display();
    ensure!(depth < 32, "{shown} includes itself as a module");
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {shown}"))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let file: syn::File = syn::parse_str(&text)
        .map_err(|error| anyhow!("{shown}:{}: {error}", error.span().start().line))?;
    let mut found = Found {
        path_folder: path.with_file_name(""),
        module_folder: modules,
        edits: reroot(&file, roots, depth),
        modules: Vec::new(),
    };
    found.visit_file(&file);
    for (semicolon, file, folder) in found.modules {
        let body: String = flatten_file(&file, folder, depth + 1, roots)?;
        let body: String = format!(" {{\n{}\n}}", body.trim_end());
        found.edits.replace(semicolon, body);
    }
    Ok(found.edits.apply(&text))
}

struct Found {
    /// Where `#[path]` starts from, and where `mod name;` looks.
    path_folder: PathBuf,
    module_folder: PathBuf,
    edits: Edits,
    /// For each `mod name;`: its semicolon, its file, and the folder of its own modules.
    modules: Vec<(std::ops::Range<usize>, PathBuf, PathBuf)>,
}

impl Found {
    /// Cuts `item` out if only tests compile it, and says whether it did.
    fn cut_if_test(&mut self, item: &impl ToTokens) -> bool {
        let leading = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<TokenStream>().map(|_| attributes)
        };
        let attributes = leading.parse2(item.to_token_stream()).unwrap_or_default();
        let is_test: bool = attributes.iter().any(is_for_tests);
        if is_test {
            self.edits.cut(place(item));
        }
        is_test
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let is_off = |condition: Meta| outside_tests(&condition) == Some(false);
    let name = attribute.path();
    name.is_ident("test") || name.is_ident("cfg") && attribute.parse_args().is_ok_and(is_off)
}

/// The value of a `cfg` condition outside tests, or `None` if it depends on something else.
fn outside_tests(condition: &Meta) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let Meta::List(list) = condition else {
        return matches!(&*name, "test" | "doctest" | "fuzzing").then_some(false);
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    let values: Vec<Option<bool>> = parts.ok()?.iter().map(outside_tests).collect();
    let decisive = match &*name {
        "not" => return values.first()?.map(|value| !value),
        "any" => true,
        "all" => false,
        _ => return None,
    };
    if values.contains(&Some(decisive)) {
        return Some(decisive);
    }
    (!values.contains(&None)).then_some(!decisive)
}

fn path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|it| it.path().is_ident("path"))?;
    let value = &attribute.meta.require_name_value().ok()?.value;
    Some(syn::parse2::<LitStr>(value.to_token_stream()).ok()?.value())
}

impl Visit<'_> for Found {
    fn visit_item(&mut self, item: &Item) {
        if !self.cut_if_test(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !self.cut_if_test(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let named = path_attribute(module).map(|path| self.path_folder.join(path));
        let name: String = syn::ext::IdentExt::unraw(&module.ident).to_string();
        let folder: PathBuf = self.module_folder.join(name);
        let Some(semicolon) = module.semi else {
            let folder = named.unwrap_or(folder);
            let outer = (self.path_folder.clone(), self.module_folder.clone());
            (self.path_folder, self.module_folder) = (folder.clone(), folder);
            visit::visit_item_mod(self, module);
            (self.path_folder, self.module_folder) = outer;
            return;
        };
        let (file, folder) = match named {
            Some(file) => (file.clone(), file.with_file_name("")),
            None if folder.join("mod.rs").exists() => (folder.join("mod.rs"), folder),
            None => (folder.with_extension("rs"), folder),
        };
        self.modules.push((place(&semicolon), file, folder));
    }
}
