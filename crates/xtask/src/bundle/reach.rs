//! Which items the solution reaches.
//!
//! Paths are resolved exactly. Methods cannot be without types, so a method is kept when its
//! type is reached and reached code calls some method of that name.

use super::index::{Id, Index, Kind, Node, TOP};
use std::collections::BTreeSet;

/// What a solution needs.
pub struct Reach<'a> {
    index: &'a Index,
    pub live: BTreeSet<Id>,
    /// The trait impls, imports and methods among those that are live only because they might be used.
    pub guessed: BTreeSet<Id>,
    /// The member names that live code mentions, each with the module that does.
    members: BTreeSet<(&'a str, Id)>,
    associated: BTreeSet<&'a str>,
}

impl<'a> Reach<'a> {
    /// Everything needed by the nodes that lie outside the `libraries`, without guessing at
    /// the `needless` ones.
    pub fn from_solution(index: &'a Index, libraries: &[Id], needless: &BTreeSet<Id>) -> Self {
        let mut reach = Reach {
            index,
            live: BTreeSet::new(),
            members: BTreeSet::new(),
            associated: BTreeSet::new(),
            guessed: BTreeSet::new(),
        };
        let mut solution = index.nodes[TOP].children.clone();
        solution.retain(|id| !libraries.contains(id));
        while let Some(id) = solution.pop() {
            reach.mark(id);
            solution.extend(&index.nodes[id].children);
        }
        // What is implied depends on what is live, so repeat until nothing is added.
        loop {
            let before = reach.live.len();
            for (id, node) in index.nodes.iter().enumerate() {
                if !reach.live.contains(&id) && !needless.contains(&id) && reach.is_implied(node) {
                    reach.guessed.extend(reach.is_guess(node).then_some(id));
                    reach.mark(id);
                }
                reach.keep_trait_in_scope(node);
                reach.keep_for_macro_callers(node);
            }
            if reach.live.len() == before {
                return reach;
            }
        }
    }

    fn mark(&mut self, id: Id) {
        if !self.live.insert(id) {
            return;
        }
        let node: &'a Node = &self.index.nodes[id];
        let module = self.index.module_of(node.parent);
        self.mark(node.parent);
        let (members, associated) = (node.mentions.members.iter(), &node.mentions.associated);
        self.members.extend(members.map(|it| (&**it, module)));
        self.associated.extend(associated.iter().map(|it| &**it));
        if let Kind::Import(path) = &node.kind {
            self.mark_path(module, path, true);
        }
        for path in &node.mentions.paths {
            self.mark_path(module, path, false);
        }
    }

    fn mark_path(&mut self, module: Id, path: &[String], is_import: bool) {
        let route = self.index.resolve(module, path);
        let is_module = |&id: &Id| matches!(self.index.nodes[id].kind, Kind::Module);
        // Only an import can end at a module. Elsewhere, this is a variable with a module's name.
        if is_import || route.ends.is_empty() || !route.ends.iter().all(is_module) {
            for id in route.through.into_iter().chain(route.ends) {
                self.mark(id);
            }
        }
    }

    /// The modules whose live code mentions a member called `name`.
    fn callers(&self, name: &'a str) -> impl Iterator<Item = Id> + '_ {
        self.members
            .range((name, TOP)..=(name, Id::MAX))
            .map(|&(_, module)| module)
    }

    /// Whether `node` is needed although no path names it.
    fn is_implied(&self, node: &'a Node) -> bool {
        let (parent, name) = (&self.index.nodes[node.parent], node.name.as_deref());
        let is_called = |name: &'a str| self.callers(name).next().is_some();
        match &node.kind {
            Kind::Impl(_) => node.children.is_empty() && self.subjects_are_live(node),
            Kind::Member { is_method } => {
                let is_used = |it| self.associated.contains(it) || *is_method && is_called(it);
                name.is_none_or(is_used) && self.subjects_are_live(parent)
            }
            Kind::Macro if name.is_some() => name.is_some_and(is_called),
            Kind::Import(path) => {
                self.live.contains(&node.parent) && self.may_bring_trait(node, path)
            }
            // A macro call or a `const _` may hold an `impl` that the whole crate relies on.
            _ => node.name.is_none() && self.live.contains(&self.index.top_item(node.parent)),
        }
    }

    /// Whether an implied `node` may be needless, and the compiler would tell. It would not miss a
    /// `Drop`. A member's name in a path or a macro may be another's, as `list` is for two types.
    fn is_guess(&self, node: &Node) -> bool {
        match &node.kind {
            Kind::Impl(subjects) => !subjects.iter().flatten().any(|name| name == "Drop"),
            Kind::Import(_) => true,
            Kind::Member { .. } => node.name.iter().any(|it| self.associated.contains(&**it)),
            _ => false,
        }
    }

    /// Whether every type and trait of ours that an `impl` is about is live.
    fn subjects_are_live(&self, block: &Node) -> bool {
        let nodes: &[Node] = &self.index.nodes;
        let Kind::Impl(subjects) = &block.kind else {
            return false;
        };
        // An alias may be unused while the type behind it is live.
        let counts = |id: &Id| self.live.contains(id) || matches!(nodes[*id].kind, Kind::Alias);
        subjects.iter().all(|path| {
            let mut ends: Vec<Id> = self.index.resolve(block.parent, path).ends;
            ends.retain(|&id| !matches!(nodes[id].kind, Kind::Macro));
            ends.is_empty() || ends.iter().any(counts)
        })
    }

    /// Whether an import that nothing names may still be what makes a method call work.
    fn may_bring_trait(&self, import: &Node, path: &[String]) -> bool {
        let (module, nodes) = (import.parent, &self.index.nodes);
        if let Some(&end) = self.index.resolve(module, path).ends.first() {
            let is_called = |item: &String| self.members.contains(&(item, module));
            return matches!(&nodes[end].kind, Kind::Trait(items) if items.iter().any(is_called));
        }
        // Of the standard library's names, only convention and their use tell which are traits.
        let Some(name) = &import.name else {
            return true;
        };
        let is_here = |node: &Node| self.index.module_of(node.parent) == module;
        let names_it = |node: &Node| node.mentions.types.contains(name);
        let is_type: bool = nodes.iter().any(|node| names_it(node) && is_here(node));
        !is_type && !name.starts_with(char::is_lowercase)
    }

    /// A glob can bring a trait of ours to a module that only calls its methods.
    fn keep_trait_in_scope(&mut self, node: &'a Node) {
        let (Kind::Trait(items), Some(name)) = (&node.kind, &node.name) else {
            return;
        };
        let callers: Vec<Id> = items.iter().flat_map(|item| self.callers(item)).collect();
        for module in callers {
            for imported_as in [name, "_"] {
                self.mark_path(module, &[imported_as.to_owned()], false);
            }
        }
    }

    /// The paths in a macro's body mean what they mean where it is called.
    fn keep_for_macro_callers(&mut self, node: &'a Node) {
        let (Kind::Macro, Some(name)) = (&node.kind, &node.name) else {
            return;
        };
        for module in self.callers(name).collect::<Vec<Id>>() {
            for path in &node.mentions.paths {
                self.mark_path(module, path, false);
            }
        }
    }
}
