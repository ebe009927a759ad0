//! Every item of the joined file, and what a path means in a module.

use super::mentions::{Mentions, Path};
use syn::visit::Visit;
use syn::{ImplItem, Item, UseTree};

/// A position in [`Index::nodes`].
pub type Id = usize;
/// The file itself.
pub const TOP: Id = 0;

pub enum Kind {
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

pub struct Node {
    pub kind: Kind,
    pub name: Option<String>,
    pub parent: Id,
    pub children: Vec<Id>,
    pub mentions: Mentions,
    /// For the nodes of a module's own item: which item, and which name of it if it is a `use`.
    pub source: Option<(usize, usize)>,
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

/// The paths that `tree` imports, each with its name; a glob has none.
pub fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<(Path, Option<String>)> {
    let extended = |name: &syn::Ident| match name.to_string() {
        name if name == "self" && !prefix.is_empty() => prefix.to_vec(),
        name => [prefix, &[name]].concat(),
    };
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &extended(&path.ident)),
        UseTree::Name(leaf) => vec![(extended(&leaf.ident), extended(&leaf.ident).pop())],
        UseTree::Rename(leaf) => vec![(extended(&leaf.ident), Some(leaf.rename.to_string()))],
        UseTree::Glob(_) => vec![(prefix.to_vec(), None)],
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|it| leaves(it, prefix))
            .collect(),
    }
}

impl Index {
    pub fn new(file: &syn::File) -> Index {
        let mut index = Index { nodes: Vec::new() };
        index.add(Kind::Module, None, TOP, Mentions::default());
        index.add_items(&file.items, TOP);
        index
    }

    fn add(&mut self, kind: Kind, name: Option<String>, parent: Id, mut mentions: Mentions) -> Id {
        // An import in a body is treated as the module's. That can only keep too much.
        for import in std::mem::take(&mut mentions.imports) {
            for (path, name) in leaves(&import.tree, &[]) {
                // The extra name makes this a path through the module, which keeps the module.
                mentions.paths.push([&path[..], &[String::new()]].concat());
                self.add(
                    Kind::Import(path),
                    name,
                    self.module_of(parent),
                    Mentions::default(),
                );
            }
        }
        let id = self.nodes.len();
        self.nodes.push(Node {
            kind,
            name,
            parent,
            children: Vec::new(),
            mentions,
            source: None,
        });
        if id != TOP {
            self.nodes[parent].children.push(id);
        }
        id
    }

    fn add_items(&mut self, items: &[Item], module: Id) {
        for (position, item) in items.iter().enumerate() {
            let ids: Vec<Id> = match item {
                Item::Use(import) => leaves(&import.tree, &[])
                    .into_iter()
                    .map(|(path, name)| {
                        self.add(Kind::Import(path), name, module, Mentions::default())
                    })
                    .collect(),
                _ => vec![self.add_item(item, module)],
            };
            for (leaf, id) in ids.into_iter().enumerate() {
                self.nodes[id].source = Some((position, leaf));
            }
        }
    }

    fn add_item(&mut self, item: &Item, module: Id) -> Id {
        let (kind, name) = match item {
            Item::Mod(inner) => {
                let id = self.add(
                    Kind::Module,
                    Some(inner.ident.to_string()),
                    module,
                    Mentions::default(),
                );
                self.add_items(inner.content.as_ref().map_or(&[], |content| &content.1), id);
                return id;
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
        let mentions = Mentions::of(|found| found.visit_item(item));
        self.add(kind, name.map(ToString::to_string), module, mentions)
    }

    fn add_impl(&mut self, block: &syn::ItemImpl, module: Id) -> Id {
        let subjects = Mentions::of(|found| {
            found.visit_type(&block.self_ty);
            block
                .trait_
                .iter()
                .for_each(|(_, path, _)| found.visit_path(path));
        });
        let mut header = block.clone();
        let members = match block.trait_ {
            Some(_) => Vec::new(),
            None => std::mem::take(&mut header.items),
        };
        let mentions = Mentions::of(|found| found.visit_item_impl(&header));
        let id = self.add(Kind::Impl(subjects.paths), None, module, mentions);
        for member in &members {
            let name = match member {
                ImplItem::Fn(method) => Some(method.sig.ident.to_string()),
                ImplItem::Const(constant) => Some(constant.ident.to_string()),
                _ => None,
            };
            let is_method = matches!(member, ImplItem::Fn(it) if it.sig.receiver().is_some());
            self.add(
                Kind::Member { is_method },
                name,
                id,
                Mentions::of(|found| found.visit_impl_item(member)),
            );
        }
        id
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
        let mut route = Route {
            through: Vec::new(),
            ends: vec![module],
        };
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
