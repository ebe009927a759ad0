//! Every item of the joined file, and what a path means in a module.

use super::edits::place;
use super::mentions::{Mentions, Path};
use std::ops::Range;
use syn::visit::Visit;
use syn::{ImplItem, Item, UseTree};

/// A position in [`Index::nodes`].
pub type Id = usize;
/// The file itself.
pub const TOP: Id = 0;

#[derive(Default)]
pub enum Kind {
    #[default]
    Module,
    /// One name of a `use`, or its glob if the node has no name.
    Import(Path),
    /// A trait, with the names of its items.
    Trait(Vec<String>),
    /// An enum, with the names of its variants.
    Enum(Vec<String>),
    /// An `impl`, with the paths in its type and its trait. An inherent one has members.
    Impl(Vec<Path>),
    /// An item of an inherent `impl`. A method is one that takes `self`.
    Member {
        is_method: bool,
    },
    /// A `macro_rules!` macro, which is in scope by its place in the text; without a name, a call.
    Macro,
    Alias,
    Other,
}

#[derive(Default)]
pub struct Node {
    pub kind: Kind,
    pub name: Option<String>,
    pub parent: Id,
    pub children: Vec<Id>,
    pub mentions: Mentions,
    /// The parts of the text that it needs. The names of a `use` share some.
    pub pieces: Vec<Range<usize>>,
}

/// The nodes that a path passes through, and those that it ends at.
#[derive(Default)]
pub struct Route {
    pub through: Vec<Id>,
    pub ends: Vec<Id>,
}

pub struct Index {
    pub nodes: Vec<Node>,
}

/// What a `use` imports: a path, its name unless it is a glob, and the branches that lead to it.
#[derive(Clone, Default)]
pub struct Leaf {
    pub path: Path,
    pub name: Option<String>,
    branches: Vec<Range<usize>>,
}

/// All that `tree` imports, where it grows from `stem`.
pub fn leaves(tree: &UseTree, mut stem: Leaf) -> Vec<Leaf> {
    let (last, rename) = match tree {
        UseTree::Path(path) => {
            stem.path.push(path.ident.to_string());
            return leaves(&path.tree, stem);
        }
        UseTree::Group(group) if group.items.is_empty() => {
            // Nothing can mention this name, so the import is cut.
            stem.name = Some("{}".to_owned());
            return vec![stem];
        }
        UseTree::Group(group) => {
            let branches = group.items.pairs().flat_map(|branch| {
                let mut stem: Leaf = stem.clone();
                stem.branches.push(place(&branch));
                leaves(branch.value(), stem)
            });
            return branches.collect();
        }
        UseTree::Glob(_) => return vec![stem],
        UseTree::Name(leaf) => (&leaf.ident, None),
        UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
    };
    if last != "self" || stem.path.is_empty() {
        stem.path.push(last.to_string());
    }
    stem.name = rename.or(stem.path.last().cloned());
    vec![stem]
}

/// Finding a place costs as much as printing, so this leaves the module's items out.
fn place_of_module(module: &syn::ItemMod) -> Range<usize> {
    let (first, vis, word) = (module.attrs.first(), &module.vis, module.mod_token);
    let first = first.filter(|it| matches!(it.style, syn::AttrStyle::Outer));
    let end = module.content.as_ref().map(|it| place(&it.0.span.close()));
    place(&quote::quote!(#first #vis #word)).start..end.unwrap_or(place(&module.semi)).end
}

impl Index {
    pub fn new(file: &syn::File) -> Index {
        let nodes: Vec<Node> = vec![Node::default()];
        let mut index = Index { nodes };
        file.items.iter().for_each(|it| index.add_item(it, TOP));
        index
    }

    fn add(&mut self, kind: Kind, name: Option<impl ToString>, parent: Id) -> Id {
        let id: Id = self.nodes.len();
        self.nodes[parent].children.push(id);
        self.nodes.push(Node {
            kind,
            name: name.map(|it| it.to_string()),
            parent,
            ..Node::default()
        });
        id
    }

    /// Gives a node its `code`, and what `walk` finds in that.
    fn fill(&mut self, id: Id, code: Range<usize>, walk: impl FnOnce(&mut Mentions)) {
        let mut mentions = Mentions::of(walk);
        // An import in a body is treated as the module's. That can only keep too much.
        for import in std::mem::take(&mut mentions.imports) {
            for Leaf { path, name, .. } in leaves(&import.tree, Leaf::default()) {
                // The extra name makes this a path through the module, which keeps the module.
                mentions.paths.push([&path[..], &[String::new()]].concat());
                self.add(Kind::Import(path), name, self.module_of(id));
            }
        }
        (self.nodes[id].mentions, self.nodes[id].pieces) = (mentions, vec![code]);
    }

    fn add_item(&mut self, item: &Item, module: Id) {
        let (kind, name) = match item {
            Item::Use(import) => {
                for leaf in leaves(&import.tree, Leaf::default()) {
                    let id: Id = self.add(Kind::Import(leaf.path), leaf.name, module);
                    self.nodes[id].pieces = [leaf.branches, vec![place(item)]].concat();
                }
                return;
            }
            Item::Mod(inner) => {
                let id: Id = self.add(Kind::Module, Some(&inner.ident), module);
                self.nodes[id].pieces.push(place_of_module(inner));
                let items = inner.content.iter().flat_map(|content| &content.1);
                return items.for_each(|it| self.add_item(it, id));
            }
            Item::Impl(block) => return self.add_impl(block, module),
            Item::Trait(it) => {
                let names = it.items.iter().filter_map(|item| match item {
                    syn::TraitItem::Fn(method) => Some(method.sig.ident.to_string()),
                    syn::TraitItem::Const(constant) => Some(constant.ident.to_string()),
                    _ => None,
                });
                (Kind::Trait(names.collect()), Some(&it.ident))
            }
            Item::Enum(it) => {
                let variants = it.variants.iter().map(|variant| variant.ident.to_string());
                (Kind::Enum(variants.collect()), Some(&it.ident))
            }
            Item::Macro(it) => (Kind::Macro, it.ident.as_ref()),
            Item::Type(it) => (Kind::Alias, Some(&it.ident)),
            Item::Const(it) => (Kind::Other, Some(&it.ident).filter(|name| *name != "_")),
            Item::Fn(it) => (Kind::Other, Some(&it.sig.ident)),
            Item::Static(it) => (Kind::Other, Some(&it.ident)),
            Item::Struct(it) => (Kind::Other, Some(&it.ident)),
            Item::Union(it) => (Kind::Other, Some(&it.ident)),
            _ => (Kind::Other, None),
        };
        let id: Id = self.add(kind, name, module);
        self.fill(id, place(item), |found| found.visit_item(item));
    }

    fn add_impl(&mut self, block: &syn::ItemImpl, module: Id) {
        let mut subjects = Mentions::of(|found| found.visit_type(&block.self_ty));
        let (mut header, mut members) = (block.clone(), Vec::new());
        match &block.trait_ {
            Some((_, path, _)) => subjects.visit_path(path),
            None => members = std::mem::take(&mut header.items),
        }
        let parent: Id = self.add(Kind::Impl(subjects.paths), None::<&str>, module);
        self.fill(parent, place(block), |found| found.visit_item_impl(&header));
        for member in &members {
            let (name, is_method) = match member {
                ImplItem::Fn(it) => (Some(&it.sig.ident), it.sig.receiver().is_some()),
                ImplItem::Const(it) => (Some(&it.ident), false),
                _ => (None, false),
            };
            let id: Id = self.add(Kind::Member { is_method }, name, parent);
            self.fill(id, place(member), |found| found.visit_impl_item(member));
        }
    }

    /// The nearest module at or above `id`.
    pub fn module_of(&self, id: Id) -> Id {
        match self.nodes[id].kind {
            Kind::Module => id,
            _ => self.module_of(self.nodes[id].parent),
        }
    }

    /// The item of the file itself that holds `id`.
    pub fn top_item(&self, id: Id) -> Id {
        match self.nodes[id].parent {
            TOP => id,
            parent => self.top_item(parent),
        }
    }

    /// Everything that `path` may mean in `module`. Nothing, if it leads out of the file.
    pub fn resolve(&self, module: Id, path: &[String]) -> Route {
        self.follow(module, path, &mut Vec::new())
    }

    /// `open` holds the imports being followed, since they may form a cycle.
    fn follow(&self, module: Id, path: &[String], open: &mut Vec<Id>) -> Route {
        let mut route = Route::default();
        route.ends.push(module);
        for name in path {
            for scope in std::mem::take(&mut route.ends) {
                route.through.push(scope);
                match (&self.nodes[scope].kind, &**name) {
                    (Kind::Module, "crate") => route.ends.push(TOP),
                    (Kind::Module, "self") => route.ends.push(scope),
                    (Kind::Module, "super") => route.ends.push(self.nodes[scope].parent),
                    _ => self.look_up(scope, name, open, &mut route),
                }
            }
        }
        route
    }

    fn look_up(&self, scope: Id, name: &String, open: &mut Vec<Id>, route: &mut Route) {
        let children = match &self.nodes[scope].kind {
            Kind::Module => &self.nodes[scope].children,
            Kind::Enum(variants) if variants.contains(name) => return route.ends.push(scope),
            _ => return,
        };
        for &id in children {
            let node = &self.nodes[id];
            let is_named = node.name.as_ref() == Some(name);
            let Kind::Import(path) = &node.kind else {
                // A macro call may define any name.
                let is_call = matches!(node.kind, Kind::Macro) && node.name.is_none();
                route.ends.extend((is_named || is_call).then_some(id));
                continue;
            };
            if open.contains(&id) || !(is_named || node.name.is_none()) {
                continue;
            }
            let glob_name = (!is_named).then(|| name.clone());
            let path: Path = path.iter().cloned().chain(glob_name).collect();
            open.push(id);
            let target = self.follow(scope, &path, open);
            open.pop();
            if is_named || !target.ends.is_empty() {
                route.through.push(id);
                route.through.extend(target.through);
                route.ends.extend(target.ends);
            }
        }
    }
}
