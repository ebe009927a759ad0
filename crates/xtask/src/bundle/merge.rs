//! Dissolves modules, so that a short file has their items without brackets, paths and re-exports.
//!
//! Whatever could change a name's meaning gives `None`. A clash of names is left to the compiler.

use super::edits::{place, with_comments, Edits};
use super::index::{leaves, Leaf};
use super::tidy::doc_line;
use crate::tokens::{has_colons, is_mark, sequences};
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeSet;
use syn::{Item, ItemMod, ItemUse, Visibility};

/// The items of one module.
pub struct Part {
    pub name: String,
    /// Its docs as a plain comment, if it is public. Those of a private one tell only of a file.
    pub heading: String,
    pub code: String,
}

pub struct Merger {
    /// The modules that are dissolved.
    modules: BTreeSet<String>,
    /// Whether the items stay in a module, and so need their `pub`.
    keeps_pub: bool,
    /// The first name of each path, and the rest of it.
    imports: BTreeSet<(String, String)>,
}

fn items(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |content| &content.1)
}

/// `module` and all the modules in it.
fn family(module: &ItemMod) -> Vec<&ItemMod> {
    let below = items(module).iter().flat_map(|item| match item {
        Item::Mod(inner) => family(inner),
        _ => Vec::new(),
    });
    below.chain([module]).collect()
}

/// The names of a piece of code that lose their path, and those that it may define or bind itself.
#[derive(Default)]
struct Names {
    shortened: BTreeSet<String>,
    own: BTreeSet<String>,
}

impl Merger {
    /// Dissolves `libraries`, which lie in `text`, and returns the parts that have any code.
    pub fn new(text: &str, libraries: &[&ItemMod], keeps_pub: bool) -> Option<(Merger, Vec<Part>)> {
        let modules: Vec<&ItemMod> = libraries.iter().flat_map(|it| family(it)).collect();
        let mut merger = Merger {
            modules: modules.iter().map(|it| it.ident.to_string()).collect(),
            keeps_pub,
            imports: BTreeSet::new(),
        };
        let parts = modules.iter().map(|module| merger.part(text, module));
        let mut parts: Vec<Part> = parts.collect::<Option<_>>()?;
        parts.retain(|part| !part.code.is_empty());
        Some((merger, parts))
    }

    fn part(&mut self, text: &str, module: &ItemMod) -> Option<Part> {
        if !module.attrs.iter().all(|it| it.path().is_ident("doc")) {
            return None;
        }
        let mut code = String::new();
        for item in items(module) {
            match item {
                Item::Mod(_) => {}
                Item::Use(import) => self.import(import)?,
                _ => code += &self.shorten(&text[with_comments(text, place(item))], true)?,
            }
        }
        let is_public: bool = matches!(module.vis, Visibility::Public(_));
        let docs = module.attrs.iter().filter(|_| is_public);
        let docs = docs.filter_map(|it| doc_line(&text[place(it)]));
        let comment = |(_, line): (&str, &str)| match line.strip_prefix("# ") {
            Some(title) => format!("// {title}:\n"),
            None => format!("// {line}\n"),
        };
        Some(Part {
            name: module.ident.to_string(),
            heading: docs.map(comment).collect(),
            code,
        })
    }

    /// `solution` with short paths, and without its first imports, which join the others.
    pub fn solution(&mut self, solution: &str) -> Option<String> {
        let (mut edits, mut is_at_top) = (Edits::default(), true);
        for item in syn::parse_file(solution).ok()?.items {
            let range = place(&item);
            match &item {
                Item::Mod(_) => return None,
                Item::Use(import) if is_at_top => {
                    self.import(import)?;
                    edits.cut(range);
                }
                Item::Use(_) => return None,
                _ => {
                    is_at_top = false;
                    edits.replace(range.clone(), self.shorten(&solution[range], false)?);
                }
            }
        }
        Some(edits.apply(solution))
    }

    /// One `use` for each first name.
    pub fn imports(&self) -> String {
        let groups = self.imports.iter().chunk_by(|(first, _)| first);
        let lines = groups.into_iter().map(|(first, group)| {
            format!("use {first}::{{{}}};\n", group.map(|it| &it.1).join(", "))
        });
        lines.collect()
    }

    /// How many names at the start of `path` only lead through dissolved modules.
    fn detour(&self, path: &[String]) -> usize {
        let is_relative = |name: &String| ["crate", "self", "super"].contains(&&**name);
        let leads_on = |name: &&String| is_relative(name) || self.modules.contains(*name);
        let way: Vec<&String> = path.iter().take_while(leads_on).collect();
        let is_inside: bool = way.iter().any(|name| *name != "crate");
        if is_inside {
            way.len()
        } else {
            0
        }
    }

    /// Notes what `import` still has to bring.
    fn import(&mut self, import: &ItemUse) -> Option<()> {
        import.attrs.is_empty().then_some(())?;
        for Leaf { path, name, .. } in leaves(&import.tree, Leaf::default()) {
            let name: String = name?;
            let rename = (path.last() != Some(&name)).then(|| format!(" as {name}"));
            let (first, rest): (&str, &[String]) = match &path[self.detour(&path)..] {
                [] | [_] if rename.is_none() => continue,
                [] => return None,
                [first, rest @ ..] if !rest.is_empty() => (first, rest),
                single => ("self", single),
            };
            let rest: String = rest.join("::") + &rename.unwrap_or_default();
            self.imports.insert((first.to_owned(), rest));
        }
        Some(())
    }

    /// One item's `code` without the paths through dissolved modules.
    fn shorten(&self, code: &str, is_library: bool) -> Option<String> {
        let (mut edits, mut names) = (Edits::default(), Names::default());
        for tokens in sequences(code).ok()? {
            self.cut_paths(&tokens, is_library, &mut edits, &mut names);
        }
        let keeps_meaning: bool = names.shortened.is_disjoint(&names.own);
        keeps_meaning.then(|| edits.apply(code))
    }

    /// Tokens are searched, not syntax, so that the arguments of macros are too.
    fn cut_paths(
        &self,
        tokens: &[TokenTree],
        is_library: bool,
        edits: &mut Edits,
        names: &mut Names,
    ) {
        let start = |at: usize| tokens[at].span().byte_range().start;
        let has_colons = |at: usize| tokens.get(at..).is_some_and(has_colons);
        let brackets = |at: usize| match tokens.get(at) {
            Some(TokenTree::Group(it)) if it.delimiter() == Delimiter::Parenthesis => Some(it),
            _ => None,
        };
        for (at, token) in tokens.iter().enumerate() {
            let name: String = match token {
                TokenTree::Ident(name) if at < 2 || !has_colons(at - 2) => name.to_string(),
                _ => continue,
            };
            if name == "pub" && is_library {
                let scope = brackets(at + 1).map(|it| it.stream().to_string());
                if matches!(scope.as_deref(), Some("crate" | "super")) {
                    edits.cut(start(at)..start(at + 2));
                } else if !self.keeps_pub {
                    edits.cut(start(at)..start(at + 1));
                }
            }
            let steps = (at..).step_by(3).take_while(|&step| {
                has_colons(step + 1) && matches!(tokens.get(step + 3), Some(TokenTree::Ident(_)))
            });
            let way: Vec<String> = steps.map(|step| tokens[step].to_string()).collect();
            let end: usize = at + 3 * self.detour(&way);
            let is_method: bool = at > 0 && is_mark(tokens.get(at - 1), '.');
            if end > at {
                edits.cut(start(at)..start(end));
                names.shortened.insert(tokens[end].to_string());
            } else if name.starts_with(char::is_uppercase)
                || brackets(at + 1).is_some() && !is_method
            {
                names.own.insert(name);
            }
        }
    }
}
